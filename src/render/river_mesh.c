// A river's mesh is its own grid, with sections left out in the distance. Every column stays, so it has no cracks.
#include <math.h>

#include "render/river.h"

/// Than the sea's mesh, since it has so few vertices.
#define FINER 3

typedef struct selection {
    un_mesh *mesh;
    const un_frame_river *river;
    const un_view *view;
    float distance_per_spacing;
    /// Of the waves on it.
    float reach;
} selection;

/// Relative to the eye.
static bool is_in_view(const un_view *view, const float middle[3], float radius) {
    for (int side = 0; side < UN_VIEW_SIDES; side++) {
        float plane[4];
        un_view_side(view, side, plane);
        if (plane[0] * middle[0] + plane[1] * middle[1] + plane[2] * middle[2] + plane[3] <
            -radius * un_length(plane)) {
            return false;
        }
    }
    return true;
}

static void add_strips(const selection *choice, uint32_t first, uint32_t stride) {
    un_mesh *mesh = choice->mesh;
    for (uint32_t column = 0; column + 1 < choice->river->state.node_count && mesh->count < UN_MOST_PATCHES;
         column += UNDINE_PATCH_QUADS) {
        mesh->patches[mesh->count++] = (un_patch){{(float)column, (float)first}, (float)stride};
    }
}

static void add_stretch(const selection *choice, uint32_t first, uint32_t stride) {
    const un_view *view = choice->view;
    uint32_t rows = UNDINE_PATCH_QUADS * stride;
    if (first + 1 >= choice->river->state.section_count) {
        return;
    }
    undine_river_section ends[2] = {un_river_section(choice->river, first, NULL),
                                    un_river_section(choice->river, first + rows, NULL)};
    const float middle[3] = {
        (float)((ends[0].center[0] + ends[1].center[0]) / 2 - view->eye[0]),
        (float)((double)(ends[0].level + ends[0].rise + ends[1].level + ends[1].rise) / 2 - view->eye[1]),
        (float)((ends[0].center[1] + ends[1].center[1]) / 2 - view->eye[2])};
    float length = (float)(ends[1].travelled - ends[0].travelled);
    float width = fmaxf(ends[0].width, ends[1].width);
    float radius = length + width + 1 + choice->reach;
    if (!is_in_view(view, middle, radius)) {
        return;
    }
    float spacing = length / UNDINE_PATCH_QUADS;
    float distance =
        un_view_is_orthographic(view) ? view->block.pixel_sizes[0] / view->pixel_angle : un_length(middle) - radius;
    // A waterfall or a bend would be cut across.
    bool is_plain =
        spacing < 0.25f * width && ends[0].level - ends[1].level < 0.1f * spacing + 2 * distance * view->pixel_angle;
    if (stride == 1 ||
        (spacing * choice->distance_per_spacing < distance && (is_plain || spacing < distance * view->pixel_angle))) {
        float depth = fmaxf(ends[0].greatest_depth, ends[1].greatest_depth);
        float rise = fabsf(ends[0].level - ends[1].level) + depth + choice->reach;
        add_strips(choice, first, stride);
        un_mesh_bound(choice->mesh, middle, (const float[3]){radius, rise, radius});
        return;
    }
    add_stretch(choice, first, stride / 2);
    add_stretch(choice, first + rows / 2, stride / 2);
}

void un_river_select(un_mesh *mesh, const un_frame_river *river, const un_frame_water *water, const un_view *view,
                     const undine_renderer_def *knobs) {
    uint32_t stride = 1;
    while (UNDINE_PATCH_QUADS * stride < river->state.section_count) {
        stride *= 2;
    }
    un_mesh_clear(mesh);
    add_stretch(
        &(selection){mesh, river, view, FINER / (view->pixel_angle * knobs->mesh_quad_pixels), water->block.wake_reach},
        0, stride);
}
