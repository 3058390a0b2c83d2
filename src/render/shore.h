// A water's shore in the frame data: its constants, and the layers of one texture that hold its charts.
#pragma once

#include "render/water_constants.h"

/// The terrain's samples round the eye come first, four to a texel in two layers. Then come the coast and each train,
/// each at every level.
enum {
    UN_WINDOW_LAYERS = 2,
    UN_MOST_SHORE_LAYERS = UN_WINDOW_LAYERS + 2 * (1 + UNDINE_MAX_TRAINS),
    UN_WIDEST_SHORE = 2048
};

typedef struct un_frame_shore {
    const undine_surface *surface;
    undine_water water;
    undine_shore_fields fields;
    int texels[2];
    /// 0 if there is no shore.
    int layer_count;
    /// The window's first sample, and how many it has.
    uint32_t window[2][2];
    /// Each changes whenever its layer does.
    uint64_t stamps[UN_MOST_SHORE_LAYERS];
    /// Of one layer.
    float row[UN_WIDEST_SHORE][4];
    float samples[2 * UN_WIDEST_SHORE][4];
} un_frame_shore;

/// Also fills in the water's constants for it.
void un_shore_choose(un_frame_shore *shore, un_frame_water *water, const undine_surface *surface, undine_water handle,
                     const un_view *view);

/// Fills `row`, and returns how many texels that has: 0 past the layer's last.
int un_shore_read_row(un_frame_shore *shore, int layer, int row);
