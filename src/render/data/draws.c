// A frame as a list of draws.
#include <string.h>

#include "base/sized.h"
#include "render/data/frame_data.h"
#include "support/errors.h"
#include "support/grid.h"

_Static_assert(UNDINE_FRAME_PATCH_QUADS == UNDINE_PATCH_QUADS, "hosts have built their meshes for it");

typedef struct listing {
    undine_frame *data;
    undine_draw_callback *callback;
    void *context;
    undine_error *error;
    bool has_ambient;
} listing;

/// Completes a draw, which is one triangle over all its target unless it says otherwise.
static undine_status hand_over(const listing *work, int program, UndinePass pass, undine_draw draw) {
    static const UndineWater no_water = {0};
    undine_frame *data = work->data;
    const void *blocks[] = {data->water != NULL ? &data->water->block : &no_water, &data->frame.view.block,
                            &data->frame.things, &pass};
    const uint32_t sizes[] = {sizeof(UndineWater), sizeof(UndineView), sizeof(UndineThings), sizeof pass};
    memcpy(draw.blocks, blocks, sizeof blocks);
    memcpy(draw.block_sizes, sizes, sizeof sizes);
    draw.size = sizeof draw;
    draw.water = data->water != NULL ? data->water->handle : (undine_water){0};
    draw.program = un_programs[program].name;
    draw.textures = data->textures;
    draw.vertex_count = draw.vertex_count > 0 ? draw.vertex_count : 3;
    draw.instance_count = draw.instance_count > 0 || draw.attributes != NULL ? draw.instance_count : 1;
    undine_status status = work->callback(work->context, data, &draw);
    return status == UNDINE_OK ? status : UN_FAIL(work->error, status, "the host stopped at '%s'", draw.program);
}

static undine_texture_info drawn_square(uint32_t texture, uint64_t owner, int side, int layers, bool mipmapped) {
    return un_texture_info(texture, owner, (un_extent){side, side, layers}, UNDINE_TEXEL_RGBA16F, mipmapped);
}

static undine_status list_ambient(listing *work) {
    undine_texture_info target = drawn_square(UNDINE_TEXTURE_AMBIENT, 0, 1, 0, false);
    if (!work->has_ambient) {
        UN_TRY(hand_over(work, UN_PROGRAM_AMBIENT, (UndinePass){0},
                         (undine_draw){.target = &target, .target_texture = UNDINE_TEXTURE_AMBIENT}));
    }
    work->has_ambient = true;
    work->data->textures[UNDINE_TEXTURE_AMBIENT] = target;
    return UNDINE_OK;
}

/// Null if memory has run out.
static un_kept_foam *foam_of(undine_frame *data, undine_water water) {
    un_kept_foam *foam = data->foams;
    while (foam != NULL && foam->water.id != water.id) {
        foam = foam->next;
    }
    if (foam == NULL && (foam = data->allocator.allocate(data->allocator.context, sizeof *foam)) != NULL) {
        *foam = (un_kept_foam){.next = data->foams, .water = water};
        data->foams = foam;
    }
    return foam;
}

/// Frees those of waters that a surface lacks: all, if it is null.
static void prune_foams(undine_frame *data, const undine_surface *surface) {
    for (un_kept_foam **link = &data->foams; *link != NULL;) {
        un_kept_foam *foam = *link;
        if (undine_water_name(surface, foam->water) != NULL) {
            link = &foam->next;
        } else {
            *link = foam->next;
            data->allocator.release(data->allocator.context, foam);
        }
    }
}

static undine_texture_info foam_texture(const undine_frame *data, const un_kept_foam *foam, uint32_t side) {
    return drawn_square(UNDINE_TEXTURE_FOAM_HISTORY, 2 * (uint64_t)foam->water.id + side, (int)data->def.foam_texels,
                        (int)data->def.foam_levels, false);
}

static undine_status list_foam_step(const listing *work, un_kept_foam *foam) {
    undine_frame *data = work->data;
    data->water = &data->step.water;
    un_frame_describe_fields(data);
    data->textures[UNDINE_TEXTURE_FOAM_HISTORY] = foam_texture(data, foam, foam->side);
    foam->side = 1 - foam->side;
    undine_texture_info target = foam_texture(data, foam, foam->side);
    for (int level = 0; level < data->step.levels.count; level++) {
        UndinePass pass = {0};
        memcpy(pass.square, data->step.levels.squares[level], sizeof pass.square);
        UN_TRY(hand_over(work, UN_PROGRAM_FOAM_STEP, pass,
                         (undine_draw){.target = &target,
                                       .target_layer = (uint32_t)level,
                                       .target_texture = UNDINE_TEXTURE_FOAM_HISTORY}));
    }
    return UNDINE_OK;
}

static undine_status list_foam(const listing *work, undine_water water) {
    undine_frame *data = work->data;
    un_kept_foam *foam = foam_of(data, water);
    if (foam == NULL) {
        return UN_FAIL_MEMORY(work->error);
    }
    for (int left = un_frame_begin_foam(&data->frame, &foam->plan), stride = 0; left > 0; left -= stride) {
        bool skips = data->most_foam_steps > 0 && (uint32_t)left > data->most_foam_steps;
        stride = skips ? left - (int)data->most_foam_steps + 1 : 1;
        undine_status status = un_frame_step_foam(&data->frame, water, &foam->plan, stride, &data->step, work->error);
        if (status == UNDINE_STALE_HANDLE) {
            return UNDINE_OK; // another thread has just destroyed the water
        }
        UN_TRY(status == UNDINE_OK ? list_foam_step(work, foam) : status);
    }
    un_frame_end_foam(&data->frame, &foam->plan);
    data->textures[UNDINE_TEXTURE_FOAM_HISTORY] = foam_texture(data, foam, foam->side);
    return UNDINE_OK;
}

static undine_draw of_churns(const un_frame_wakes *wakes, uint32_t count, int quads, uint32_t blend) {
    return (undine_draw){.attributes = wakes->churns[0].place_and_age,
                         .attribute_count = sizeof(un_drawn_churn) / sizeof(vec3),
                         .vertex_count = 6 * (uint32_t)quads,
                         .instance_count = count,
                         .blend = blend};
}

static undine_status list_wakes(const listing *work) {
    un_frame *frame = &work->data->frame;
    un_frame_wakes *wakes = &frame->wakes;
    undine_texture_info target = drawn_square(UNDINE_TEXTURE_WAKES, frame->water.handle.id, wakes->texels,
                                              UN_WAKE_LAYERS * (int)wakes->count, true);
    for (uint32_t layer = 0; layer < target.layers; layer++) {
        int own = (int)layer % UN_WAKE_LAYERS;
        if (own == 1) {
            un_wakes_list_churns(wakes, layer / UN_WAKE_LAYERS, &frame->water, &frame->view);
        }
        undine_draw draw = own > 0 ? of_churns(wakes, wakes->churn_count, 1, UNDINE_BLEND_MAX) : (undine_draw){0};
        draw.target = &target;
        draw.target_layer = layer;
        draw.target_texture = UNDINE_TEXTURE_WAKES;
        UN_TRY(hand_over(work, own > 0 ? UN_PROGRAM_CHURN : UN_PROGRAM_WAKE_PACK,
                         un_wake_layer_pass((int)layer / UN_WAKE_LAYERS, own, wakes->texels), draw));
    }
    work->data->textures[UNDINE_TEXTURE_WAKES] = target;
    return UNDINE_OK;
}

static undine_status list_caustics(const listing *work) {
    uint32_t cells = work->data->def.caustic_cells;
    undine_texture_info target =
        drawn_square(UNDINE_TEXTURE_CAUSTICS, work->data->water->handle.id, un_caustic_texels((int)cells), 0, true);
    UN_TRY(hand_over(work, UN_PROGRAM_CAUSTICS, un_caustics_pass_of((int)cells),
                     (undine_draw){.target = &target,
                                   .target_texture = UNDINE_TEXTURE_CAUSTICS,
                                   .topology = UNDINE_TOPOLOGY_STRIP,
                                   .vertex_count = 2 * (cells + 1),
                                   .instance_count = UN_CAUSTIC_DEPTHS * cells,
                                   .blend = UNDINE_BLEND_ADD}));
    work->data->textures[UNDINE_TEXTURE_CAUSTICS] = target;
    return UNDINE_OK;
}

static undine_status list_sprays(const listing *work) {
    un_frame *frame = &work->data->frame;
    for (int kind = 0; kind < UN_SPRAY_KINDS; kind++) {
        un_spray spray = un_frame_spray(frame, kind);
        undine_draw draw = {.vertex_count = 6 * (uint32_t)spray.puffs, .blend = UNDINE_BLEND_OVER, .tests_depth = 1};
        UN_TRY(spray.puffs > 0 ? hand_over(work, spray.program, (UndinePass){.cells = spray.cells}, draw) : UNDINE_OK);
    }
    un_spray spray = un_frame_wake_spray(frame);
    for (uint32_t i = 0; spray.puffs > 0 && i < frame->wakes.count; i++) {
        un_wakes_list_churns(&frame->wakes, i, &frame->water, &frame->view);
        undine_draw draw = of_churns(&frame->wakes, frame->wakes.spraying_count, spray.puffs, UNDINE_BLEND_OVER);
        draw.tests_depth = 1;
        UN_TRY(draw.instance_count > 0 ? hand_over(work, spray.program, (UndinePass){.cells = spray.cells}, draw)
                                       : UNDINE_OK);
    }
    return UNDINE_OK;
}

static undine_status list_surface(const listing *work) {
    const un_frame *frame = &work->data->frame;
    if (un_frame_shows_film(frame)) {
        UN_TRY(hand_over(work, UN_PROGRAM_FILM, (UndinePass){0},
                         (undine_draw){.blend = UNDINE_BLEND_OVER, .tests_depth = 1}));
    }
    if (frame->mesh.count > 0) {
        UN_TRY(hand_over(work, un_frame_program(frame, UN_PROGRAM_SURFACE), (UndinePass){0},
                         (undine_draw){.attributes = frame->mesh.patches[0].corner,
                                       .attribute_count = 1,
                                       .topology = UNDINE_TOPOLOGY_PATCH,
                                       .vertex_count = UN_PATCH_INDEX_COUNT,
                                       .instance_count = frame->mesh.count,
                                       .blend = un_frame_has_river(frame) ? UNDINE_BLEND_OVER : UNDINE_BLEND_NONE,
                                       .tests_depth = 1,
                                       .writes_depth = 1}));
    }
    return list_sprays(work);
}

static undine_status list_parts(const listing *work, int parts) {
    const un_frame *frame = &work->data->frame;
    const UndineWater *water = &frame->water.block;
    int volume = un_frame_program(frame, UN_PROGRAM_VOLUME);
    if ((parts & UN_TURN_VOLUME) != 0 && water->may_be_submerged > 0 && water->look.has_underwater > 0) {
        UN_TRY(
            hand_over(work, volume, (UndinePass){0}, (undine_draw){.tests_depth = frame->view.block.has_color == 0}));
    }
    UN_TRY((parts & UN_TURN_SURFACE) != 0 ? list_surface(work) : UNDINE_OK);
    return (parts & UN_TURN_MENISCUS) != 0 && un_frame_shows_meniscus(frame)
               ? hand_over(work, volume, (UndinePass){.job = UNDINE_JOB_MENISCUS},
                           (undine_draw){.blend = UNDINE_BLEND_OVER})
               : UNDINE_OK;
}

static void forget_draw(undine_frame *data) {
    data->water = NULL;
    memset(data->textures, 0, sizeof data->textures);
}

/// A turn that is only for the meniscus reads none of the textures that are drawn.
static undine_status list_water(void *context, undine_water water, int parts) {
    listing *work = context;
    undine_frame *data = work->data;
    un_frame *frame = &data->frame;
    forget_draw(data);
    UN_TRY(un_frame_choose_water(frame, water, work->error));
    if (!un_frame_shows_water(frame)) {
        return UNDINE_OK;
    }
    UN_TRY(list_ambient(work));
    bool has_surface = (parts & UN_TURN_SURFACE) != 0;
    UN_TRY(has_surface && un_frame_shows_foam(frame) ? list_foam(work, water) : UNDINE_OK);
    data->water = &frame->water;
    un_frame_describe_fields(data);
    UN_TRY(parts != UN_TURN_MENISCUS && frame->wakes.count > 0 ? list_wakes(work) : UNDINE_OK);
    UN_TRY(parts != UN_TURN_MENISCUS && un_frame_shows_caustics(frame) ? list_caustics(work) : UNDINE_OK);
    return list_parts(work, parts);
}

static undine_status begin(undine_frame *data, double time, const undine_view *view, const int size[2],
                           undine_error *error) {
    undine_view own;
    undine_view_init(&own, sizeof own);
    UN_TRY(un_sized_read(&own, sizeof own, view, "undine_view", error));
    own.output = UNDINE_OUTPUT_COLOR;
    own.mirror_color = own.scene_occlusion = own.has_transparents = 0;
    UN_TRY(un_frame_begin(&data->frame, time, &own, size, error));
    prune_foams(data, data->frame.drawn);
    return UNDINE_OK;
}

undine_status undine_frame_run(undine_frame *frame, double time, const undine_view *view, uint32_t width,
                               uint32_t height, undine_draw_callback *callback, void *context, undine_error *error) {
    if (frame == NULL || callback == NULL || width - 1 > UINT16_MAX || height - 1 > UINT16_MAX) {
        return UN_FAIL(error, UNDINE_INVALID, "a run needs a frame, a callback, and from 1 to 65536 pixels each way");
    }
    UN_TRY(begin(frame, time, view, (const int[]){(int)width, (int)height}, error));
    listing work = {frame, callback, context, error, false};
    undine_status status = un_frame_take_turns(&frame->frame, list_water, &work, error);
    forget_draw(frame);
    // The host may have left a step half drawn.
    if (status != UNDINE_OK) {
        prune_foams(frame, NULL);
    }
    return status;
}

undine_frame *undine_frame_create(undine_world *world, const undine_renderer_def *def, undine_error *error) {
    undine_renderer_def whole;
    if (un_knobs_read(&whole, world, def, error) != UNDINE_OK) {
        return NULL;
    }
    whole.scene_copy = 1;
    whole.motion_vectors = whole.lean_shading = 0;
    const undine_allocator *allocator = undine_world_allocator(world);
    undine_frame *data = allocator->allocate(allocator->context, sizeof *data);
    if (data == NULL) {
        (void)UN_FAIL_MEMORY(error);
        return NULL;
    }
    memset(data, 0, sizeof *data);
    data->allocator = *allocator;
    data->def = whole;
    if (un_frame_init(&data->frame, world, &data->def, error) != UNDINE_OK) {
        undine_frame_destroy(data);
        return NULL;
    }
    un_pattern_make(&data->pattern);
    return data;
}

void undine_frame_destroy(undine_frame *frame) {
    if (frame != NULL) {
        prune_foams(frame, NULL);
        un_frame_free(&frame->frame);
        frame->allocator.release(frame->allocator.context, frame);
    }
}

void undine_frame_limit_foam_steps(undine_frame *frame, uint32_t most) {
    if (frame != NULL) {
        frame->most_foam_steps = most;
    }
}

void undine_frame_patch_indices(uint16_t indices[UN_PATCH_INDEX_COUNT]) {
    if (indices != NULL) {
        un_grid_indices(UNDINE_PATCH_QUADS, indices);
    }
}
