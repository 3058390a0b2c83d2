// Wake patches, pushers and splashes. Their memory is large, so they are checked first and then read in place.
#include "world/wakes.h"
#include "base/error.h"
#include "snapshot/parts.h"

/// In m, and in m^2/s.
#define GREATEST_HEIGHT 1e6f
#define GREATEST_POTENTIAL 1e14f

static void code_churn(un_stream *stream, undine_churn *churn) {
    float *amounts[] = {&churn->scatter, &churn->radius, &churn->foam, &churn->spray, &churn->seconds};
    un_stream_doubles(stream, &churn->time, 1, UNDINE_MAX_TIME);
    un_stream_doubles(stream, churn->place, 2, 4 * UNDINE_MAX_COORDINATE);
    un_stream_floats(stream, churn->sweep, 2, 1e12f);
    un_stream_floats(stream, churn->fling, 3, 1e12f);
    for (size_t i = 0; i < UN_COUNT_OF(amounts); i++) {
        un_stream_floats(stream, amounts[i], 1, 1e12f);
    }
}

/// Planes and marks that are null are only checked.
static void code_waves(un_stream *stream, un_wake *wake, float *quiet_seconds) {
    for (int axis = 0; axis < 2; axis++) {
        double corner = (double)wake->grid.corner[axis];
        un_stream_doubles(stream, &corner, 1, 1e14);
        wake->grid.corner[axis] = stream->has_failed ? 0 : (int64_t)corner;
    }
    un_stream_doubles(stream, &wake->time, 1, UNDINE_MAX_TIME);
    un_stream_floats(stream, &wake->step, 1, (float)UNDINE_MAX_STEP);
    un_stream_floats(stream, &wake->depth, 1, 1e6f);
    un_stream_floats(stream, &wake->wavenumber, 1, 1e9f);
    un_stream_floats(stream, quiet_seconds, 1, 1e6f);
    un_stream_floats(stream, wake->peaks, 2, GREATEST_HEIGHT);
    un_stream_require(stream, wake->wavenumber >= 0 && wake->peaks[0] >= 0 && wake->peaks[1] >= 0 &&
                                  (un_wake_peak(wake) == 0 || (double)wake->step > UNDINE_MIN_STEP / 2));
    size_t nodes = un_wake_peak(wake) > 0 ? un_wake_nodes(&wake->grid) : 0;
    un_stream_floats(stream, wake->heights, nodes, wake->peaks[0]);
    un_stream_floats(stream, wake->earlier_heights, nodes, wake->peaks[1]);
    un_stream_floats(stream, wake->potentials, nodes, GREATEST_POTENTIAL);
    un_stream_count(stream, &wake->churn_count, UN_MOST_CHURNS);
    for (uint32_t i = 0; i < wake->churn_count; i++) {
        code_churn(stream, wake->churns != NULL ? &wake->churns[i] : &(undine_churn){0});
    }
}

void un_save_waves(un_stream *stream, const un_wake_patch *patch, bool is_calm) {
    un_wake calm = {.grid = patch->wake.grid, .time = patch->wake.time};
    un_wake own = patch->wake;
    code_waves(stream, is_calm ? &calm : &own, &(float){is_calm ? 0 : patch->quiet_seconds});
}

void un_check_waves(un_stream *stream, const un_wake_patch *patch) {
    code_waves(stream, &(un_wake){.grid = patch->wake.grid}, &(float){0});
}

void un_read_waves(un_stream *stream, undine_world *world, un_wake_patch *patch) {
    un_wake was = patch->wake;
    code_waves(stream, &patch->wake, &patch->quiet_seconds);
    if (un_wake_peak(&patch->wake) == 0) {
        un_wake_clear_planes(&was);
    }
    patch->wake.revision = ++world->wake_revisions;
}

static void code_stir(un_stream *stream, un_stir_order *order) {
    un_stream_doubles(stream, &order->start, 1, 2 * UNDINE_MAX_TIME);
    un_stream_flag(stream, &order->is_splash);
    un_code_settings(stream, un_stir_settings(order), &order->pusher);
}

void un_save_wakes(un_stream *stream, const undine_world *world, bool are_calm) {
    un_save_handles(stream, &world->wake_handles);
    un_stream_u32(stream, &(uint32_t){world->patch_count});
    for (uint32_t i = 0; i < world->patch_count; i++) {
        un_wake_patch *patch = world->patches[i];
        un_stream_u32(stream, &patch->wake.handle.id);
        un_stream_u32(stream, &patch->followed.id);
        un_stream_u32(stream, &patch->wake.water.id);
        un_code_settings(stream, undine_wake_settings(), &patch->def);
        un_save_waves(stream, patch, are_calm);
    }
    un_stream_u32(stream, &(uint32_t){world->stirs.count});
    for (uint32_t i = 0; i < world->stirs.count; i++) {
        code_stir(stream, &world->stirs.list[i]);
    }
}

static undine_status stage_patch(un_staged *staged, un_staged_patch *read) {
    un_stream *stream = &staged->stream;
    un_stream_u32(stream, &read->handle.id);
    un_stream_require(stream, un_handles_claim(&staged->wake_handles, read->handle.id));
    un_stream_u32(stream, &read->followed.id);
    un_stream_u32(stream, &read->water.id);
    un_code_settings(stream, undine_wake_settings(), &read->def);
    UN_TRY(un_staged_check(staged));
    read->is_new = un_world_patch(staged->world, read->handle, &read->patch, NULL) != UNDINE_OK ||
                   !un_wake_patch_suits(read->patch, &read->def);
    read->patch = read->is_new ? un_wake_patch_create(&staged->world->heap, &read->def) : read->patch;
    if (read->patch == NULL) {
        return UN_FAIL_MEMORY(&staged->world->error);
    }
    read->waves = *stream;
    un_check_waves(stream, read->patch);
    return UNDINE_OK;
}

undine_status un_stage_wakes(un_staged *staged) {
    UN_TRY(un_stage_handles(staged, &staged->wake_handles));
    un_stream_count(&staged->stream, &staged->patch_count, UNDINE_MAX_WAKES);
    for (uint32_t i = 0; i < staged->patch_count; i++) {
        UN_TRY(stage_patch(staged, &staged->patches[i]));
    }
    un_stream_count(&staged->stream, &staged->stir_count, UNDINE_MAX_STIRS);
    staged->stirs = staged->stream;
    for (uint32_t i = 0; i < staged->stir_count; i++) {
        code_stir(&staged->stream, &(un_stir_order){0});
    }
    UN_TRY(un_staged_check(staged));
    return un_stirs_reserve(staged->world, staged->stir_count);
}

static bool is_staged(const un_staged *staged, const un_wake_patch *patch) {
    for (uint32_t i = 0; i < staged->patch_count; i++) {
        if (staged->patches[i].patch == patch) {
            return true;
        }
    }
    return false;
}

void un_commit_wakes(un_staged *staged) {
    undine_world *world = staged->world;
    un_wakes_begin(world);
    for (uint32_t i = 0; i < world->patch_count; i++) {
        un_wake_patch_free(is_staged(staged, world->patches[i]) ? NULL : world->patches[i], &world->heap);
    }
    for (world->patch_count = 0; world->patch_count < staged->patch_count; world->patch_count++) {
        un_staged_patch *read = &staged->patches[world->patch_count];
        un_wake_patch *patch = world->patches[world->patch_count] = read->patch;
        patch->def = read->def;
        patch->followed = read->followed;
        patch->wake.handle = read->handle;
        patch->wake.water = read->water;
        un_read_waves(&read->waves, world, patch);
    }
    un_wakes_publish(world);
    staged->patch_count = 0;
    for (world->stirs.count = 0; world->stirs.count < staged->stir_count; world->stirs.count++) {
        code_stir(&staged->stirs, &world->stirs.list[world->stirs.count]);
    }
}
