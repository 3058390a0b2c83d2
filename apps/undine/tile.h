// A water's open waves as one square that tiles, though its cascades have no common multiple.
#pragma once

#include <undine/fields.h>

/// What a texel holds, of the water that rests there. D is its horizontal displacement and h its height.
enum { TILE_DX, TILE_DZ, TILE_H, TILE_DDX_DZ, TILE_DH_DX, TILE_DH_DZ, TILE_DDX_DX, TILE_DDZ_DZ, TILE_FIELDS };

typedef struct tile {
    /// In metres.
    double width;
    int texels;
    /// Rows run to +Z from the world's origin, and the first texel is there.
    float (*fields)[TILE_FIELDS];
} tile;

/// From a surface that is made for drawing.
undine_status tile_fill(const tile *square, const undine_surface *surface, undine_water water, undine_error *error);

/// A displacement along any axis that it all but never passes, at any time.
float tile_reach(const undine_surface *surface, undine_water water);
