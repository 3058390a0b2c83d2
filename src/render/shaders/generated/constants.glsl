// Written by tools/generate from schema/. Do not edit.
// Wave tiles that are summed, from the longest waves to the shortest.
const int UNDINE_CASCADE_COUNT = 4;
// Samples along each side of a tile.
const int UNDINE_TILE_TEXELS = 256;
// No wave of a tile repeats as often as this along either side.
const int UNDINE_TILE_HARMONICS = 64;
// Steady seas whose mixture undine_modes describes while the weather changes.
const int UNDINE_MAX_MIXED_SEAS = 4;
// Slow waves in each cascade's envelope of wave groups.
const int UNDINE_GROUP_WAVE_COUNT = 3;
// The amplitude of each of those waves, about an envelope of one.
const float UNDINE_GROUP_DEPTH = 0.16;
// Where a crest would fold over, its Jacobian's smaller eigenvalue is held at this.
const float UNDINE_LEAST_STRETCH = 0.25;
// Quads along each side of a patch of the drawn mesh.
const int UNDINE_PATCH_QUADS = 16;
// Nested squares round the camera in which foam is remembered.
const int UNDINE_MAX_FOAM_LEVELS = 5;
// Every cosmetic pattern repeats after this many metres, so that its coordinates stay small.
const float UNDINE_PATTERN_PERIOD = 4096.0;
// The mesh's outermost vertices lie this many times farther out, where they meet the horizon.
const float UNDINE_HORIZON_STRETCH = 4096.0;
// A patch serves from 1 to 2 times its spacing times distance_per_spacing. Here it starts to melt into its parent.
const float UNDINE_MELT_START = 1.5;
// Here it has its parent's shape.
const float UNDINE_MELT_END = 1.98;
// Waves round a lake's ragged outline.
const int UNDINE_OUTLINE_HARMONICS = 24;
// Parts of a host's shadow map.
const int UNDINE_MAX_SHADOW_CASCADES = 4;
// The depth, in metres, of a pixel that shows nothing.
const float UNDINE_NO_DEPTH = 1000000000.0;
// Fresh foam fades away in this long.
const float UNDINE_FRESH_FOAM_SECONDS = 2.5;
// The lace that it leaves does in this long.
const float UNDINE_LACE_SECONDS = 9.5;
// A water that mirrors only the sky.
const int UNDINE_MIRRORS_SKY = 0;
// One that also mirrors what is on the screen.
const int UNDINE_MIRRORS_SCREEN = 1;
// One that mirrors the host's picture from under it.
const int UNDINE_MIRRORS_PLANAR = 2;
// Planes that bound one exclusion.
const int UNDINE_MAX_EXCLUSION_PLANES = 48;
// Exclusions in one picture: those that look largest.
const int UNDINE_MAX_DRAWN_EXCLUSIONS = 16;
// The planes of all of those. Past it, those that look smallest lose their least planes.
const int UNDINE_MAX_DRAWN_PLANES = 384;
// Lamps in one view.
const int UNDINE_MAX_LAMPS = 32;
// Parts of the host's shadow map that those lamps use, together.
const int UNDINE_MAX_LAMP_SHADOWS = 64;
// Zones in one water.
const int UNDINE_MAX_ZONES = 16;
// In metres: the sharpest that a zone's edge can be.
const float UNDINE_LEAST_FALLOFF = 0.01;
// Listed waves in one water.
const int UNDINE_MAX_GERSTNER_WAVES = 16;
// Frequencies at which a spectrum is told, from 0.02 to 5 Hz.
const int UNDINE_SPECTRUM_BANDS = 128;
// Wake patches of one water in one picture: those that look largest.
const int UNDINE_MAX_DRAWN_WAKES = 4;
// A body leaves marks of churned water this often, and each stands for this long.
const float UNDINE_CHURN_SECONDS = 0.125;
// A trail outlasts its patch, so its foam is also drawn in a square this many times as wide.
const float UNDINE_WIDER_STAINS = 5.0;
// Trains of shore waves at one time: a wind sea and swells, before and after a change of weather.
const int UNDINE_MAX_TRAINS = 4;
// The waves of a train, after which its sets repeat.
const float UNDINE_TRAIN_WAVES = 4096.0;
// Seconds for which a river carries each of the two copies of its ripples and foam.
const float UNDINE_FLOW_CYCLE = 1.6;
// Stretches of river that one picture cuts out of the water that they join.
const int UNDINE_MAX_CUTS = 24;
// Seconds after which the patterns that drift down a river repeat.
const float UNDINE_FLOW_PERIOD = 256.0;
// Waterfalls of one river that have mist in one picture: those that look largest.
const int UNDINE_MAX_DRAWN_FALLS = 8;
// Of the spray over a river's white water.
const int UNDINE_PUFFS_PER_SECTION = 24;
