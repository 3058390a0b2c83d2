// A river in the frame data: its constants, its mesh, and the rows of one texture that hold its sections.
#pragma once

#include <undine/river.h>

#include "render/mesh.h"

/// A row holds a section and then its nodes. A layer holds this many rows.
enum { UN_SECTION_TEXELS = 4, UN_NODE_TEXELS = 3, UN_RIVER_ROWS = 2048 };

typedef struct un_frame_river {
    const undine_surface *surface;
    undine_water water;
    /// It has no sections if the water is not a river.
    undine_river_info state;
    /// Changes whenever a section's `rise` does.
    float rises[2];
} un_frame_river;

/// Returns false, and leaves it without sections, if the water is not a river.
bool un_river_open(un_frame_river *river, const undine_surface *surface, undine_water water);

undine_river_section un_river_section(const un_frame_river *river, uint32_t index, const undine_flow_node **nodes);

typedef struct un_extent {
    int width;
    int height;
    int layers;
} un_extent;

/// Of its texture.
static inline un_extent un_river_extent(const un_frame_river *river) {
    int count = (int)river->state.section_count;
    return (un_extent){UN_SECTION_TEXELS + UN_NODE_TEXELS * (int)river->state.node_count,
                       count < UN_RIVER_ROWS ? count : UN_RIVER_ROWS, (count + UN_RIVER_ROWS - 1) / UN_RIVER_ROWS};
}

/// Fills a section's texels, and returns its nodes.
const undine_flow_node *un_river_read_row(const un_frame_river *river, uint32_t index,
                                          float texels[UN_SECTION_TEXELS][4]);

/// How much of the water at a place is the river's own.
float un_river_presence(const un_frame_river *river, const double place[2]);

/// The water that is nearer to most of what is there: the river, or one that it has faded into.
undine_water un_river_owner(const un_frame_river *river, const double place[2], undine_water *joined);

/// Whether two waters are the same, or are joined.
bool un_waters_mingle(const undine_surface *surface, undine_water one, undine_water other);

/// How many rivers lead from a water to one that joins none. It is drawn after all those.
int un_river_rank(const undine_surface *surface, undine_water water);

/// Puts a river's constants in the place of a still water's. Its level becomes that nearest to the eye.
void un_river_fill(const un_frame_river *river, un_frame_water *water, const un_view *view);

/// Patches whose corners are a column and a section, and whose spacing is in sections.
void un_river_select(un_mesh *mesh, const un_frame_river *river, const un_frame_water *water, const un_view *view,
                     const undine_renderer_def *knobs);

/// Cuts the rivers that join a still water out of it, where its surface would show in or over them.
void un_rivers_cut(un_frame_water *water, const undine_surface *surface, undine_water handle, const un_view *view);
