#include "render/shore.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"

enum { GROUND, COARSE };

/// Texels each way that the window may add to those of the coarse chart.
#define USUAL_WINDOW 520u
/// In samples, over which the window gives way to the coarse chart.
#define WINDOW_FADE 16.0f

_Static_assert(sizeof(UndineTrain) == sizeof(undine_train) && sizeof(UndineBand) == sizeof(undine_band),
               "both are copied whole");

/// It moves in steps of an eighth of its width.
static void place_window(un_frame_shore *shore, UndineShore *block, const un_view *view, int axis) {
    const undine_shore_fields *fields = &shore->fields;
    uint32_t samples = fields->nodes[GROUND][axis];
    uint32_t wanted = samples / 2 < USUAL_WINDOW ? samples / 2 + 1 : USUAL_WINDOW;
    uint32_t texels = (wanted > fields->nodes[COARSE][axis] ? wanted : fields->nodes[COARSE][axis]) | 1;
    uint32_t count = 2 * texels < samples ? 2 * texels : samples;
    double cell = fields->cell_sizes[GROUND][axis];
    double step = ceil(count / 8.0);
    double first = step * round(((view->eye[2 * axis] - fields->origins[GROUND][axis]) / cell - count / 2.0) / step);
    first = fmin(fmax(first, 0), samples - count);
    shore->texels[axis] = (int)texels;
    shore->window[0][axis] = (uint32_t)first;
    shore->window[1][axis] = count;
    block->window_origin[axis] = (float)(fields->origins[GROUND][axis] + first * cell - view->anchor[axis]);
    block->window_per_metre[axis] = (float)(1 / cell);
    block->window_nodes[axis] = (float)count;
    block->window_fades[axis] = first > 0 ? 1 / WINDOW_FADE : 1e4f;
    block->window_fades[2 + axis] = first + count < samples ? 1 / WINDOW_FADE : 1e4f;
}

static void stamp_layers(un_frame_shore *shore) {
    const undine_shore_fields *fields = &shore->fields;
    int levels = (int)fields->level_count;
    shore->layer_count = UN_WINDOW_LAYERS + levels * (1 + (int)fields->train_count);
    for (int layer = 0; layer < shore->layer_count; layer++) {
        int past = layer - UN_WINDOW_LAYERS;
        shore->stamps[layer] =
            past < 0 ? un_hash_words(fields->stamps[UNDINE_SHORE_LAYER_GROUND], shore->window[0], 2)
                     : un_hash(fields->stamps[UNDINE_SHORE_LAYER_COAST + past / levels], (uint64_t)(past % levels));
    }
}

void un_shore_choose(un_frame_shore *shore, un_frame_water *water, const undine_surface *surface, undine_water handle,
                     const un_view *view) {
    const undine_shore_fields *fields = &shore->fields;
    UndineShore *block = &water->block.shore;
    shore->surface = surface;
    shore->water = handle;
    shore->layer_count = 0;
    if (undine_water_shore_fields(surface, handle, &shore->fields, sizeof shore->fields, NULL) != UNDINE_OK ||
        fields->level_count == 0) {
        return;
    }
    *block = (UndineShore){
        .per_metre = (float)(1 / fields->cell_sizes[COARSE][0]),
        .level_count = (int)fields->level_count,
        .level_share = fields->level_share,
        .train_count = (int)fields->train_count,
        .level = water->state.level,
        .reach = fields->reach,
        .rise = fields->rise,
    };
    memcpy(block->trains, fields->trains, sizeof block->trains);
    memcpy(block->bands, fields->bands, sizeof block->bands);
    for (int axis = 0; axis < 2; axis++) {
        block->origin[axis] = (float)(fields->origins[COARSE][axis] - view->anchor[axis]);
        block->nodes[axis] = (float)fields->nodes[COARSE][axis];
        place_window(shore, block, view, axis);
    }
    stamp_layers(shore);
}

static int read_window_row(un_frame_shore *shore, uint32_t row) {
    const uint32_t first[2] = {shore->window[0][0], shore->window[0][1] + row};
    uint32_t count = shore->window[1][0];
    if (row >= shore->window[1][1] || undine_water_shore_row(shore->surface, shore->water, UNDINE_SHORE_LAYER_GROUND, 0,
                                                             first, count, shore->samples, NULL) != UNDINE_OK) {
        return 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        memcpy(&shore->row[i / 2][2 * (i % 2)], shore->samples[i], sizeof(float[2]));
    }
    return (int)(count + 1) / 2;
}

int un_shore_read_row(un_frame_shore *shore, int layer, int row) {
    if (layer < UN_WINDOW_LAYERS) {
        return read_window_row(shore, (uint32_t)(2 * row + layer));
    }
    uint32_t past = (uint32_t)(layer - UN_WINDOW_LAYERS);
    uint32_t levels = shore->fields.level_count;
    uint32_t count = shore->fields.nodes[COARSE][0];
    return undine_water_shore_row(shore->surface, shore->water, UNDINE_SHORE_LAYER_COAST + past / levels, past % levels,
                                  (const uint32_t[2]){0, (uint32_t)row}, count, shore->row, NULL) == UNDINE_OK
               ? (int)count
               : 0;
}
