#include "render/mesh.h"

#include <math.h>

/// Below this a patch would reach from where it starts to melt to where its parent does, and cracks would open.
#define LEAST_DISTANCE_PER_SPACING (3.0f * UNDINE_PATCH_QUADS)
/// Through a long lens the heights that a coarser mesh leaves out are still under a pixel, and it has far more sea to
/// cover in depth. So below this angle to a pixel, detail grows only as the square root.
#define LONG_LENS_PIXEL 1.5e-3f
#define FINEST_SPACING (1 / 64.0f)
#define VERTICES_PER_WAVE 96
/// In standard deviations of the height: how far a vertex may be from where it rests.
#define REACH 6.0f
/// In metres, over the highest crest.
#define SPRAY_REACH 2.0f

enum { ROOTS_EACH_WAY = 2 };

typedef struct selection {
    un_mesh *mesh;
    const UndineWater *water;
    float sides[UN_VIEW_SIDES][4];
    float finest_spacing;
    float sideways_reach;
    float upward_reach;
} selection;

static bool is_bounded(const UndineWater *water) {
    return water->outline.half_size[0] > 0;
}

static bool is_in_box(const selection *choice, un_patch patch) {
    const UndineOutline *box = &choice->water->outline;
    float half = patch.spacing * UNDINE_PATCH_QUADS / 2;
    float x = patch.corner[0] + half - box->center[0];
    float z = patch.corner[1] + half - box->center[1];
    float reach = half * (fabsf(box->axis[0]) + fabsf(box->axis[1])) + choice->sideways_reach;
    return fabsf(x * box->axis[1] - z * box->axis[0]) <= box->half_size[0] + reach &&
           fabsf(x * box->axis[0] + z * box->axis[1]) <= box->half_size[1] + reach;
}

static bool is_in_view(const selection *choice, un_patch patch) {
    const UndineWater *water = choice->water;
    float width = patch.spacing * UNDINE_PATCH_QUADS;
    bool outermost = false;
    for (int i = 0; i < 2 && !is_bounded(water); i++) {
        outermost = outermost || patch.corner[i] <= water->mesh_bounds[i] ||
                    patch.corner[i] + width >= water->mesh_bounds[2 + i];
    }
    float middle[2] = {patch.corner[0] + width / 2 - water->eye[0], patch.corner[1] + width / 2 - water->eye[2]};
    for (int side = 0; side < UN_VIEW_SIDES; side++) {
        const float *plane = choice->sides[side];
        float horizontal = plane[0] * middle[0] + plane[2] * middle[1] +
                           (fabsf(plane[0]) + fabsf(plane[2])) * (width / 2 + choice->sideways_reach);
        float at_focus = plane[0] * (water->focus[0] - water->eye[0]) + plane[2] * (water->focus[1] - water->eye[2]);
        horizontal += outermost ? fmaxf(horizontal - at_focus, 0) * UNDINE_HORIZON_STRETCH : 0;
        if (horizontal - plane[1] * water->eye[1] + fabsf(plane[1]) * choice->upward_reach + plane[3] < 0) {
            return false;
        }
    }
    return true;
}

static float distance_to(const UndineWater *water, un_patch patch) {
    float half = patch.spacing * UNDINE_PATCH_QUADS / 2;
    float x = fmaxf(fabsf(patch.corner[0] + half - water->focus[0]) - half, 0);
    float z = fmaxf(fabsf(patch.corner[1] + half - water->focus[1]) - half, 0);
    return sqrtf(x * x + z * z + water->eye_clearance * water->eye_clearance);
}

/// Returns false if the mesh is full.
static bool add_patch(selection *choice, un_patch patch) {
    const UndineWater *water = choice->water;
    if (!is_in_view(choice, patch) || (is_bounded(water) && !is_in_box(choice, patch))) {
        return true;
    }
    if (patch.spacing <= choice->finest_spacing ||
        distance_to(water, patch) >= patch.spacing * water->distance_per_spacing) {
        if (choice->mesh->count == UN_MOST_PATCHES) {
            return false;
        }
        choice->mesh->patches[choice->mesh->count++] = patch;
        return true;
    }
    float half = patch.spacing * UNDINE_PATCH_QUADS / 2;
    int nearest =
        (water->focus[0] > patch.corner[0] + half ? 1 : 0) | (water->focus[1] > patch.corner[1] + half ? 2 : 0);
    for (int turn = 0; turn < 4; turn++) {
        int child = nearest ^ turn;
        un_patch part = {{patch.corner[0] + (float)(child & 1) * half, patch.corner[1] + (float)(child >> 1) * half},
                         patch.spacing / 2};
        if (!add_patch(choice, part)) {
            return false;
        }
    }
    return true;
}

static bool add_roots(selection *choice, float width) {
    const float *bounds = choice->water->mesh_bounds;
    static const int inner_first[2 * ROOTS_EACH_WAY] = {1, 2, 0, 3};
    un_mesh_clear(choice->mesh);
    for (int i = 0; i < 4 * ROOTS_EACH_WAY * ROOTS_EACH_WAY; i++) {
        int column = inner_first[i % (2 * ROOTS_EACH_WAY)];
        int row = inner_first[i / (2 * ROOTS_EACH_WAY)];
        un_patch root = {{bounds[0] + (float)column * width, bounds[1] + (float)row * width},
                         width / UNDINE_PATCH_QUADS};
        if (!add_patch(choice, root)) {
            return false;
        }
    }
    return true;
}

void un_mesh_clear(un_mesh *mesh) {
    mesh->count = 0;
    mesh->bounds = (un_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

void un_mesh_bound(un_mesh *mesh, const float middle[3], const float half_size[3]) {
    for (int axis = 0; axis < 3; axis++) {
        mesh->bounds.low[axis] = fminf(mesh->bounds.low[axis], middle[axis] - half_size[axis]);
        mesh->bounds.high[axis] =
            fmaxf(mesh->bounds.high[axis], middle[axis] + half_size[axis] + (axis == 1 ? SPRAY_REACH : 0));
    }
}

/// A lake is its box. The sea counts out to where it is within a quarter of a pixel of the horizon.
static void find_bounds(const selection *choice, const un_view *view) {
    const UndineWater *water = choice->water;
    const UndineOutline *box = &water->outline;
    float middle[3] = {0, -water->eye[1], 0};
    float half_size[3] = {0, choice->upward_reach, 0};
    for (int i = 0; i < 2; i++) {
        middle[2 * i] = is_bounded(water) ? box->center[i] - water->eye[2 * i] : 0;
        half_size[2 * i] = is_bounded(water) ? fabsf(box->axis[1 - i]) * box->half_size[0] +
                                                   fabsf(box->axis[i]) * box->half_size[1] + choice->sideways_reach
                                             : 4 * (fabsf(water->eye[1]) + choice->upward_reach) / view->pixel_angle;
    }
    un_mesh_bound(choice->mesh, middle, half_size);
}

bool un_mesh_reaches(const un_mesh *mesh, const UndineWater *water, const float middle[2], float half_width) {
    for (const un_patch *patch = mesh->patches; patch < mesh->patches + mesh->count; patch++) {
        float half = patch->spacing * UNDINE_PATCH_QUADS / 2;
        float apart = fmaxf(fabsf(patch->corner[0] + half - middle[0]), fabsf(patch->corner[1] + half - middle[1]));
        if (apart < half + half_width + water->sideways_deviation * REACH) {
            return true;
        }
    }
    return false;
}

static float power_of_two_above(float value) {
    return exp2f(ceilf(log2f(value)));
}

/// Half the texel of the shortest cascade that moves the surface, or a small part of the shortest Gerstner wave
/// or of a wake's cell.
static float finest_spacing_for(const UndineWater *water) {
    float spacing = water->shore.train_count > 0 ? 0.1f : 1;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        const UndineCascade *cascade = &water->cascades[c];
        if (cascade->gain > 0 && cascade->displaces > 0) {
            spacing = fminf(spacing, 0.25f / (cascade->tiles_per_metre * UNDINE_TILE_TEXELS));
        }
    }
    for (int i = 0; i < water->wave_count; i++) {
        const float *rate = water->waves[i].turns_per_metre;
        spacing = fminf(spacing, 1 / (VERTICES_PER_WAVE * hypotf(rate[0], rate[1])));
    }
    for (int i = 0; i < water->wake_count; i++) {
        const UndineWake *wake = &water->wakes[i];
        spacing = wake->resolution > 0 ? fminf(spacing, 0.25f / (wake->per_width * wake->resolution)) : spacing;
    }
    return fmaxf(power_of_two_above(spacing), FINEST_SPACING);
}

static float distance_per_spacing_for(const un_view *view, const undine_renderer_def *knobs) {
    float long_lens = sqrtf(fmaxf(LONG_LENS_PIXEL / view->pixel_angle, 1));
    float wanted = 1 / (view->pixel_angle * long_lens * knobs->mesh_quad_pixels);
    float finest =
        knobs->mesh_finest * sqrtf(fmaxf(-view->given.projection[11] * fabsf(view->given.projection[5]) / 2, 1));
    return fmaxf(fminf(wanted, finest), LEAST_DISTANCE_PER_SPACING);
}

/// From the focus to the farthest edge of the shore's chart, or 0.
static float span_of_shore(const UndineWater *water) {
    const UndineShore *shore = &water->shore;
    float span = 0;
    for (int i = 0; shore->level_count > 0 && i < 2; i++) {
        float half = shore->nodes[i] / shore->per_metre / 2;
        span = fmaxf(span, fabsf(shore->origin[i] + half - water->focus[i]) + half);
    }
    return span;
}

/// Wide enough that waves are under a pixel at the mesh's edge, and that its stretched rim meets the horizon. That rim
/// begins past `detail`.
static float root_width_for(const UndineWater *water, float height, float detail, const un_view *view) {
    float detail_ends = fminf(fmaxf(2 * water->deviation / view->pixel_angle, detail), 60000);
    float horizon_meets = height * fmaxf(4, 4 / (view->pixel_angle * UNDINE_HORIZON_STRETCH));
    return power_of_two_above(fmaxf(fmaxf(detail_ends, horizon_meets), 256));
}

void un_mesh_select(un_mesh *mesh, un_frame_water *chosen, const un_view *view, const undine_renderer_def *knobs) {
    UndineWater *water = &chosen->block;
    selection choice = {
        .mesh = mesh,
        .water = water,
        .finest_spacing = finest_spacing_for(water),
        .sideways_reach = water->sideways_deviation * REACH,
        .upward_reach = fmaxf(water->greatest_deviation * REACH, water->shore.reach) + water->wake_reach,
    };
    for (int side = 0; side < UN_VIEW_SIDES; side++) {
        un_view_side(view, side, choice.sides[side]);
    }
    // Measured from the crests, which may come much nearer to the eye than the level does.
    water->eye_clearance = fmaxf(chosen->height - 2 * water->deviation, 0);
    // Lean shading finds the shore at the vertices, so a rim that began on land would carry that to the horizon.
    float detail = knobs->lean_shading != 0 ? span_of_shore(water) : 0;
    const float *half_size = water->outline.half_size;
    double width = (double)(is_bounded(water) ? power_of_two_above(half_size[0] + half_size[1] + choice.sideways_reach)
                                              : root_width_for(water, chosen->height, detail, view));
    for (int i = 0; i < 2; i++) {
        double wanted = view->anchor[i] + (double)(is_bounded(water) ? water->outline.center[i] : water->focus[i]);
        double middle = round(wanted / width) * width - view->anchor[i];
        water->mesh_bounds[i] = (float)(middle - ROOTS_EACH_WAY * width);
        water->mesh_bounds[2 + i] = (float)(middle + ROOTS_EACH_WAY * width);
    }
    water->distance_per_spacing = distance_per_spacing_for(view, knobs);
    while (!add_roots(&choice, (float)width) && water->distance_per_spacing > LEAST_DISTANCE_PER_SPACING) {
        water->distance_per_spacing = fmaxf(0.8f * water->distance_per_spacing, LEAST_DISTANCE_PER_SPACING);
    }
    find_bounds(&choice, view);
}
