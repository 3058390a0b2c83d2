#include "world/world.h"

#include <stdarg.h>
#include <stdio.h>

#include <undine/query.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/sized.h"
#include "world/rivers.h"

/// Raise it with the hashes in tests/determinism.
#define SIMULATION_VERSION 1

const char *undine_version(void) {
    return UNDINE_VERSION;
}

uint32_t undine_abi_version(void) {
    return UNDINE_ABI_VERSION;
}

uint32_t undine_simulation_version(void) {
    return SIMULATION_VERSION;
}

static undine_status read_def(undine_world_def *whole, const undine_world_def *def, undine_error *error) {
    undine_world_def_init(whole, sizeof *whole);
    if (def != NULL) {
        UN_TRY(un_sized_read(whole, sizeof *whole, def, "undine_world_def", error));
    }
    if ((whole->allocator != NULL && (whole->allocator->allocate == NULL || whole->allocator->release == NULL)) ||
        (whole->logger != NULL && whole->logger->write == NULL) || (whole->jobs != NULL && whole->jobs->run == NULL)) {
        return UN_FAIL(error, UNDINE_INVALID, "the allocator, the logger or the jobs were given with a null function");
    }
    return undine_settings_validate(undine_world_settings(), whole, error);
}

static bool start_machine(undine_world *world, const undine_world_def *def) {
    static const int most_lanes[] = {[UNDINE_SIMD_AUTO] = UN_MOST_LANES,
                                     [UNDINE_SIMD_SCALAR] = 1,
                                     [UNDINE_SIMD_BITS128] = 4,
                                     [UNDINE_SIMD_BITS256] = 8};
    world->machine.simd = un_simd_choose(most_lanes[def->simd]);
    uint64_t host_mode = un_float_mode_enter();
    un_fft_plan_init(&world->machine.fft);
    un_float_mode_leave(host_mode);
    if (def->jobs != NULL) {
        world->machine.jobs = *def->jobs;
        return true;
    }
    world->pool = un_pool_create(&world->heap, def->threads);
    world->machine.jobs = un_pool_jobs(world->pool);
    return world->pool != NULL;
}

static undine_surface empty_surface(undine_world *world, uint32_t uses) {
    return (undine_surface){.world = world, .heap = &world->heap, .machine = &world->machine, .uses = uses};
}

undine_world *undine_world_create(const undine_world_def *def, undine_error *error) {
    undine_world_def whole;
    if (read_def(&whole, def, error) != UNDINE_OK) {
        return NULL;
    }
    un_heap heap;
    un_heap_init(&heap, whole.allocator);
    undine_world *world = un_allocate(&heap, sizeof *world);
    if (world != NULL) {
        un_heap_init(&world->heap, &heap.allocator);
        un_atomic_add(&world->heap.bytes, un_atomic_load(&heap.bytes));
        world->logger = whole.logger != NULL ? *whole.logger : (undine_logger){0};
        world->seed = whole.seed;
        world->current = empty_surface(world, UNDINE_USE_QUERIES);
        if (start_machine(world, &whole)) {
            return world;
        }
    }
    undine_world_destroy(world);
    (void)UN_FAIL_MEMORY(error);
    return NULL;
}

void un_world_free_bodies(un_registry *bodies, un_registry *hulls, un_heap *heap) {
    for (uint32_t i = 0; i < bodies->count; i++) {
        un_body_free(bodies->list[i], heap);
    }
    for (uint32_t i = 0; i < hulls->count; i++) {
        un_hull_release(hulls->list[i], heap);
    }
    un_registry_free(bodies, heap);
    un_registry_free(hulls, heap);
}

void undine_world_destroy(undine_world *world) {
    if (world == NULL) {
        return;
    }
    un_world_free_bodies(&world->bodies, &world->hulls, &world->heap);
    for (uint32_t i = 0; i < world->patch_count; i++) {
        un_wake_patch_free(world->patches[i], &world->heap);
    }
    un_hull_release(world->stirs.ball, &world->heap);
    un_release(&world->heap, world->stirs.list);
    un_handles_free(&world->wake_handles, &world->heap);
    un_release(&world->heap, world->mounts);
    un_surface_clear(&world->current);
    un_contents_release(world->published, &world->heap);
    undine_waters_cancel(world);
    un_handles_free(&world->exclusion_handles, &world->heap);
    un_handles_free(&world->ground_handles, &world->heap);
    un_handles_free(&world->water_handles, &world->heap);
    un_pool_destroy(world->pool, &world->heap);
    un_release(&world->heap, world);
}

void un_world_begin(undine_world *world) {
    world->host_mode = un_float_mode_enter();
}

undine_status un_world_end(const undine_world *world, undine_status status) {
    un_float_mode_leave(world->host_mode);
    if (status != UNDINE_OK && world->logger.write != NULL) {
        world->logger.write(world->logger.context, UNDINE_LOG_ERROR, world->error.message);
    }
    return status;
}

void un_world_warn(const undine_world *world, const char *format, ...) {
    char message[sizeof(undine_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (world->logger.write != NULL) {
        un_float_mode_leave(world->host_mode);
        world->logger.write(world->logger.context, UNDINE_LOG_WARNING, message);
        un_float_mode_enter();
    }
}

undine_status un_world_lack_room(undine_world *world) {
    return UN_FAIL(&world->error, UNDINE_OUT_OF_MEMORY, "out of memory, or of room for more than %d things of one kind",
                   UN_MAX_HANDLES);
}

undine_status un_world_take_handle(undine_world *world, un_handles *handles, uint32_t *id) {
    *id = un_handles_take(handles, &world->heap);
    return *id != 0 ? UNDINE_OK : un_world_lack_room(world);
}

undine_status un_world_check_water_name(undine_world *world, const char *name) {
    return name[0] == '\0' || undine_water_find(&world->current, name).id != 0
               ? UNDINE_OK
               : UN_FAIL(&world->error, UNDINE_INVALID, "water is '%s', and no water has that name", name);
}

undine_status un_world_publish(undine_world *world, un_contents contents) {
    return un_world_publish_at(world, contents, world->current.time);
}

undine_status un_world_publish_at(undine_world *world, un_contents contents, double time) {
    if (world->draft != NULL) {
        return UN_FAIL(&world->error, UNDINE_INVALID,
                       "a batch of waters is open: commit or cancel it before changing the ground, committing a bake "
                       "or restoring a snapshot");
    }
    un_contents spare;
    UN_TRY(un_rivers_settle(world, contents, &spare));
    undine_status status = un_surface_fill(&world->current, spare, time, &world->error);
    if (status == UNDINE_OK) {
        un_lock(&world->published_lock);
        un_contents old = world->published;
        world->published = spare;
        spare = old;
        un_unlock(&world->published_lock);
    }
    un_contents_release(spare, &world->heap);
    return status;
}

undine_status undine_world_set_time(undine_world *world, double time) {
    return UN_CHANGE(world, undine_surface_evaluate(&world->current, time, &world->error));
}

double undine_world_time(const undine_world *world) {
    return undine_surface_time(undine_world_surface(world));
}

const undine_error *undine_world_error(const undine_world *world) {
    static const undine_error no_world = {UNDINE_INVALID, "the world is null"};
    return world != NULL ? &world->error : &no_world;
}

size_t undine_world_memory(const undine_world *world) {
    return world != NULL ? (size_t)un_atomic_load(&world->heap.bytes) : 0;
}

const undine_allocator *undine_world_allocator(const undine_world *world) {
    return world != NULL ? &world->heap.allocator : NULL;
}

const char *undine_world_simd(const undine_world *world) {
    return un_simd_name(world != NULL ? world->machine.simd : 0);
}

const undine_surface *undine_world_surface(const undine_world *world) {
    return world != NULL ? &world->current : NULL;
}

float undine_height(const undine_world *world, double x, double z) {
    return undine_surface_height(undine_world_surface(world), x, z);
}

undine_surface *undine_surface_create(undine_world *world, uint32_t uses, undine_error *error) {
    uint32_t all_uses = UNDINE_USE_QUERIES | UNDINE_USE_DRAWING | UNDINE_USE_BREAKING;
    if (world == NULL || (uses & all_uses) == 0 || (uses & ~(all_uses | UNDINE_USE_ON_DEMAND)) != 0) {
        un_error_write(error, UNDINE_INVALID,
                       "a surface needs a world and one or more of the UNDINE_USE_ bits, besides UNDINE_USE_ON_DEMAND");
        return NULL;
    }
    undine_surface *surface = un_allocate(&world->heap, sizeof *surface);
    if (surface == NULL) {
        (void)UN_FAIL_MEMORY(error);
        return NULL;
    }
    *surface = empty_surface(world, uses);
    surface->is_blank = true;
    return surface;
}

void undine_surface_destroy(undine_surface *surface) {
    if (surface != NULL) {
        un_surface_clear(surface);
        un_release(surface->heap, surface);
    }
}

/// Returns false, without the lock, if memory has run out.
static bool lock_with_room_for_exclusions(undine_surface *surface) {
    undine_world *world = surface->world;
    for (un_lock(&world->published_lock); surface->exclusions.capacity < world->current.exclusions.count;
         un_lock(&world->published_lock)) {
        uint32_t wanted = world->current.exclusions.count;
        un_unlock(&world->published_lock);
        un_volumes larger;
        if (!un_volumes_grow(&larger, &surface->exclusions, wanted, surface->heap)) {
            return false;
        }
        un_release(surface->heap, surface->exclusions.list);
        surface->exclusions = larger;
    }
    return true;
}

static bool copy_wakes(undine_surface *surface) {
    undine_world *world = surface->world;
    if (surface == &world->current || (surface->uses & (UNDINE_USE_QUERIES | UNDINE_USE_DRAWING)) == 0) {
        return true;
    }
    un_lock(&world->wakes_lock);
    bool has_room =
        un_wakes_copy(&surface->wakes, &world->current.wakes, (surface->uses & UNDINE_USE_QUERIES) != 0, surface->heap);
    un_unlock(&world->wakes_lock);
    return has_room;
}

undine_status undine_surface_evaluate(undine_surface *surface, double time, undine_error *error) {
    if (surface == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the surface is null");
    }
    UN_TRY(un_check_time(time, error));
    undine_world *world = surface->world;
    if (!copy_wakes(surface) || !lock_with_room_for_exclusions(surface)) {
        return UN_FAIL_MEMORY(error);
    }
    if (surface != &world->current) {
        un_volumes_copy(&surface->exclusions, &world->current.exclusions);
    }
    un_contents contents = un_contents_retain(world->published);
    un_unlock(&world->published_lock);
    undine_status status = un_surface_fill(surface, contents, time, error);
    un_contents_release(contents, surface->heap);
    return status;
}
