// Written by tools/generate from schema/. Do not edit.
#pragma once

/// Wave tiles that are summed, from the longest waves to the shortest.
#define UNDINE_CASCADE_COUNT 4
/// Samples along each side of a tile.
#define UNDINE_TILE_TEXELS 256
/// No wave of a tile repeats as often as this along either side.
#define UNDINE_TILE_HARMONICS 64
/// Steady seas whose mixture undine_modes describes while the weather changes.
#define UNDINE_MAX_MIXED_SEAS 4
/// Slow waves in each cascade's envelope of wave groups.
#define UNDINE_GROUP_WAVE_COUNT 3
/// The amplitude of each of those waves, about an envelope of one.
#define UNDINE_GROUP_DEPTH 0.16f
/// Where a crest would fold over, its Jacobian's smaller eigenvalue is held at this.
#define UNDINE_LEAST_STRETCH 0.25f
/// Waves round a lake's ragged outline.
#define UNDINE_OUTLINE_HARMONICS 24
/// Parts of a host's shadow map.
#define UNDINE_MAX_SHADOW_CASCADES 4
/// Planes that bound one exclusion.
#define UNDINE_MAX_EXCLUSION_PLANES 48
/// Lamps in one view.
#define UNDINE_MAX_LAMPS 32
/// Parts of the host's shadow map that those lamps use, together.
#define UNDINE_MAX_LAMP_SHADOWS 64
/// Zones in one water.
#define UNDINE_MAX_ZONES 16
/// In metres: the sharpest that a zone's edge can be.
#define UNDINE_LEAST_FALLOFF 0.01f
/// Listed waves in one water.
#define UNDINE_MAX_GERSTNER_WAVES 16
/// Frequencies at which a spectrum is told, from 0.02 to 5 Hz.
#define UNDINE_SPECTRUM_BANDS 128
/// A body leaves marks of churned water this often, and each stands for this long.
#define UNDINE_CHURN_SECONDS 0.125f
/// Trains of shore waves at one time: a wind sea and swells, before and after a change of weather.
#define UNDINE_MAX_TRAINS 4
/// The waves of a train, after which its sets repeat.
#define UNDINE_TRAIN_WAVES 4096.0f
/// Seconds for which a river carries each of the two copies of its ripples and foam.
#define UNDINE_FLOW_CYCLE 1.6f
