// Written by tools/generate from schema/. Do not edit.
#pragma once

/// Quads along each side of a patch of the drawn mesh.
#define UNDINE_PATCH_QUADS 16
/// Nested squares round the camera in which foam is remembered.
#define UNDINE_MAX_FOAM_LEVELS 5
/// Every cosmetic pattern repeats after this many metres, so that its coordinates stay small.
#define UNDINE_PATTERN_PERIOD 4096.0f
/// The mesh's outermost vertices lie this many times farther out, where they meet the horizon.
#define UNDINE_HORIZON_STRETCH 4096.0f
/// A patch serves from 1 to 2 times its spacing times distance_per_spacing. Here it starts to melt into its parent.
#define UNDINE_MELT_START 1.5f
/// Here it has its parent's shape.
#define UNDINE_MELT_END 1.98f
/// The depth, in metres, of a pixel that shows nothing.
#define UNDINE_NO_DEPTH 1000000000.0f
/// Fresh foam fades away in this long.
#define UNDINE_FRESH_FOAM_SECONDS 2.5f
/// The lace that it leaves does in this long.
#define UNDINE_LACE_SECONDS 9.5f
/// A water that mirrors only the sky.
#define UNDINE_MIRRORS_SKY 0
/// One that also mirrors what is on the screen.
#define UNDINE_MIRRORS_SCREEN 1
/// One that mirrors the host's picture from under it.
#define UNDINE_MIRRORS_PLANAR 2
/// Exclusions in one picture: those that look largest.
#define UNDINE_MAX_DRAWN_EXCLUSIONS 16
/// The planes of all of those. Past it, those that look smallest lose their least planes.
#define UNDINE_MAX_DRAWN_PLANES 384
/// Wake patches of one water in one picture: those that look largest.
#define UNDINE_MAX_DRAWN_WAKES 4
/// A trail outlasts its patch, so its foam is also drawn in a square this many times as wide.
#define UNDINE_WIDER_STAINS 5.0f
/// Stretches of river that one picture cuts out of the water that they join.
#define UNDINE_MAX_CUTS 24
/// Seconds after which the patterns that drift down a river repeat.
#define UNDINE_FLOW_PERIOD 256.0f
/// Waterfalls of one river that have mist in one picture: those that look largest.
#define UNDINE_MAX_DRAWN_FALLS 8
/// Of the spray over a river's white water.
#define UNDINE_PUFFS_PER_SECTION 24
