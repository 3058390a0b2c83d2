// Written by tools/generate from schema/. Do not edit.
// Wave tiles that are summed, from the longest waves to the shortest.
const int UNDINE_CASCADE_COUNT = 4;
// Samples along each side of a tile.
const int UNDINE_TILE_TEXELS = 256;
// Slow waves in each cascade's envelope of wave groups.
const int UNDINE_GROUP_WAVE_COUNT = 3;
// The amplitude of each of those waves, about an envelope of one.
const float UNDINE_GROUP_DEPTH = 0.16;
// Where a crest would fold over, its Jacobian's smaller eigenvalue is held at this.
const float UNDINE_LEAST_STRETCH = 0.25;
