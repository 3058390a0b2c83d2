// Hulls, bodies and exclusions. A hull is saved as its closed shell, and one that has not changed is kept as it is.
#include "base/error.h"
#include "snapshot/parts.h"

enum { MOST_EXCLUSIONS = (1 + UN_MOST_HOLDS) * UN_MAX_HANDLES };

/// In metres, from a body's origin.
#define GREATEST_ARM 1e7

static void code_shape(un_stream *stream, un_hull *hull) {
    un_shell *shell = &hull->shell;
    for (uint32_t i = 0; i < shell->vertex_count; i++) {
        un_code_vector(stream, &shell->vertices[i], GREATEST_ARM);
    }
    for (uint32_t i = 0; i < 3 * shell->triangle_count; i++) {
        un_stream_u32(stream, &shell->triangles[i / 3][i % 3]);
        un_stream_require(stream, shell->triangles[i / 3][i % 3] < shell->vertex_count);
    }
    un_stream_count(stream, &hull->shape, UNDINE_HULL_SHAPE_COMPOUND);
    un_code_vector(stream, &hull->bounds.low, GREATEST_ARM);
    un_code_vector(stream, &hull->bounds.high, GREATEST_ARM);
    un_findings *findings = &hull->findings;
    un_stream_u32(stream, &findings->wrapped_triangles);
    un_stream_doubles(stream, &findings->displacement_error, 1, UN_GREATEST_VALUE);
    un_stream_doubles(stream, &findings->holds.volume, 1, UN_GREATEST_VALUE);
    un_stream_count(stream, &findings->holds.count, UN_MOST_HOLDS);
    for (uint32_t i = 0; i < findings->holds.count; i++) {
        un_code_volume(stream, &findings->holds.list[i]);
        un_stream_require(stream, findings->holds.list[i].exclusion.id == 0);
    }
}

/// Writes or compares.
static void put_hull(un_stream *stream, un_hull *hull) {
    un_stream_u32(stream, &hull->shell.vertex_count);
    un_stream_u32(stream, &hull->shell.triangle_count);
    code_shape(stream, hull);
}

/// `*hull` gets a reference, also if this fails. `own` is the world's hull that it may still be, or null.
static undine_status stage_hull(un_staged *staged, un_hull *own, un_hull **hull) {
    un_stream trial = staged->stream;
    trial.job = UN_STREAM_COMPARES;
    if (own != NULL) {
        put_hull(&trial, own);
    }
    if (own != NULL && !trial.has_failed) {
        staged->stream.at = trial.at;
        own->references++;
        *hull = own;
        return UNDINE_OK;
    }
    uint32_t counts[2] = {0, 0};
    un_stream_count(&staged->stream, &counts[0], UN_MOST_POINTS);
    un_stream_count(&staged->stream, &counts[1], UN_MOST_PANELS);
    UN_TRY(un_staged_allocate(staged, hull, 1, sizeof **hull));
    (*hull)->references = 1;
    if (!un_shell_reserve(&(*hull)->shell, &staged->world->heap, counts[0], counts[1])) {
        return UN_FAIL_MEMORY(&staged->world->error);
    }
    (*hull)->shell.vertex_count = counts[0];
    (*hull)->shell.triangle_count = counts[1];
    code_shape(&staged->stream, *hull);
    un_stream_require(&staged->stream, counts[1] >= 4);
    UN_TRY(un_staged_check(staged));
    return un_hull_finish(*hull, &staged->world->heap, &staged->world->error);
}

static void code_screw(un_stream *stream, un_screw *screw, double limit) {
    un_code_vector(stream, &screw->linear, limit);
    un_code_vector(stream, &screw->angular, limit);
}

static void code_build(un_stream *stream, un_build *build) {
    double *amounts[] = {&build->mass, &build->middle_moment, &build->water_density, &build->boat.length,
                         &build->boat.draft};
    un_vec3 *arms[] = {&build->center,           &build->up,
                       &build->boat.ahead,       &build->boat.starboard,
                       &build->boat.fittings[0], &build->boat.fittings[1],
                       &build->boat.fittings[2]};
    for (size_t i = 0; i < UN_COUNT_OF(amounts); i++) {
        un_stream_doubles(stream, amounts[i], 1, UN_GREATEST_VALUE);
    }
    for (size_t i = 0; i < UN_COUNT_OF(arms); i++) {
        un_code_vector(stream, arms[i], GREATEST_ARM);
    }
    for (int row = 0; row < 3; row++) {
        un_code_vector(stream, &build->inertia.rows[row], UN_GREATEST_VALUE);
        un_stream_require(stream, build->inertia.rows[row].of[row] > 0);
    }
    un_stream_require(stream, build->mass > 0 && build->water_density > 0 && un_abs(un_length(build->up) - 1) < 1e-3);
}

static void code_forces(un_stream *stream, undine_forces *forces) {
    un_stream_u32(stream, &forces->water.id);
    un_stream_u32(stream, &forces->entered.id);
    un_stream_u32(stream, &forces->left.id);
    un_stream_floats(stream, forces->force, 3, (float)UN_GREATEST_VALUE);
    un_stream_floats(stream, forces->torque, 3, (float)UN_GREATEST_VALUE);
    un_stream_doubles(stream, &forces->submerged_volume, 1, UN_GREATEST_VALUE);
    un_stream_doubles(stream, forces->center_of_buoyancy, 3, UN_GREATEST_VALUE);
}

/// All but its handle, its hull and its orders.
static void code_body(un_stream *stream, un_body *body) {
    un_code_settings(stream, undine_body_settings(), &body->def);
    code_build(stream, &body->build);
    un_code_pose(stream, &body->pose);
    un_stream_require(stream, un_check_vector(body->pose.position, UNDINE_MAX_COORDINATE, "", NULL) == UNDINE_OK);
    code_screw(stream, &body->velocity, 1e12);
    code_screw(stream, &body->pushed, UN_GREATEST_VALUE);
    code_screw(stream, &body->host.unseen, UN_GREATEST_VALUE);
    code_screw(stream, &body->host.given, UN_GREATEST_VALUE);
    un_stream_doubles(stream, &body->host.step, 1, UNDINE_MAX_STEP);
    code_forces(stream, &body->last);
}

/// A hull whose handle was given up is saved with the first body that has it.
static void save_body(un_stream *stream, const un_registry *bodies, uint32_t index) {
    un_body *body = bodies->list[index];
    un_stream_u32(stream, &body->handle.id);
    un_stream_u32(stream, &body->hull->handle.id);
    if (body->hull->handle.id == 0) {
        uint32_t first = 0;
        while (((const un_body *)bodies->list[first])->hull != body->hull) {
            first++;
        }
        un_stream_u32(stream, &first);
        if (first == index) {
            put_hull(stream, body->hull);
        }
    }
    code_body(stream, body);
    un_stream_u32(stream, &body->order_count);
    for (uint32_t i = 0; i < body->order_count; i++) {
        un_code_settings(stream, undine_order_settings(), &body->orders[i]);
    }
}

static void code_exclusion(un_stream *stream, undine_volume *volume, un_pose *mount) {
    un_code_volume(stream, volume);
    un_stream_u32(stream, &volume->body.id);
    un_code_pose(stream, mount);
}

void un_save_bodies(un_stream *stream, const undine_world *world) {
    un_save_handles(stream, &world->hulls.handles);
    un_stream_u32(stream, &(uint32_t){world->hulls.count});
    for (uint32_t i = 0; i < world->hulls.count; i++) {
        un_hull *hull = world->hulls.list[i];
        un_stream_u32(stream, &hull->handle.id);
        put_hull(stream, hull);
    }
    un_save_handles(stream, &world->bodies.handles);
    un_stream_u32(stream, &(uint32_t){world->bodies.count});
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        save_body(stream, &world->bodies, i);
    }
    un_save_handles(stream, &world->exclusion_handles);
    un_stream_u32(stream, &(uint32_t){world->current.exclusions.count});
    for (uint32_t i = 0; i < world->current.exclusions.count; i++) {
        code_exclusion(stream, &world->current.exclusions.list[i], &world->mounts[i]);
    }
}

static undine_status start_registry(un_staged *staged, un_registry *registry, uint32_t *count) {
    UN_TRY(un_stage_handles(staged, &registry->handles));
    un_stream_count(&staged->stream, count, registry->handles.capacity);
    return un_registry_match_handles(registry, &staged->world->heap) ? UNDINE_OK
                                                                     : UN_FAIL_MEMORY(&staged->world->error);
}

static undine_status claim(un_staged *staged, un_handles *handles, uint32_t *id) {
    un_stream_u32(&staged->stream, id);
    un_stream_require(&staged->stream, un_handles_claim(handles, *id));
    return un_staged_check(staged);
}

static undine_status stage_hulls(un_staged *staged) {
    uint32_t count = 0;
    UN_TRY(start_registry(staged, &staged->hulls, &count));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = 0;
        un_hull *hull = NULL;
        UN_TRY(claim(staged, &staged->hulls.handles, &id));
        undine_status status = stage_hull(staged, un_registry_find(&staged->world->hulls, id), &hull);
        un_registry_put(&staged->hulls, id, hull);
        UN_TRY(status);
        hull->handle.id = id;
    }
    return UNDINE_OK;
}

static undine_status stage_hull_of(un_staged *staged, un_body *body) {
    uint32_t id = 0;
    uint32_t first = 0;
    un_stream_u32(&staged->stream, &id);
    if (id == 0) {
        un_stream_count(&staged->stream, &first, staged->bodies.count - 1);
    }
    if (id == 0 && first == staged->bodies.count - 1) {
        const un_body *own = un_registry_find(&staged->world->bodies, body->handle.id);
        return stage_hull(staged, own != NULL ? own->hull : NULL, &body->hull);
    }
    body->hull = id != 0 ? un_registry_find(&staged->hulls, id) : ((const un_body *)staged->bodies.list[first])->hull;
    if (body->hull != NULL) {
        body->hull->references++;
    }
    un_stream_require(&staged->stream, body->hull != NULL);
    return un_staged_check(staged);
}

static undine_status stage_body(un_staged *staged) {
    uint32_t id = 0;
    un_body *body = NULL;
    UN_TRY(claim(staged, &staged->bodies.handles, &id));
    UN_TRY(un_staged_allocate(staged, &body, 1, sizeof *body));
    un_registry_put(&staged->bodies, id, body);
    body->handle.id = id;
    body->last.size = sizeof body->last;
    UN_TRY(stage_hull_of(staged, body));
    code_body(&staged->stream, body);
    un_stream_count(&staged->stream, &body->order_count, UN_MOST_ORDERS);
    if (body->order_count > 0) {
        UN_TRY(un_staged_allocate(staged, &body->orders, body->order_count, sizeof body->orders[0]));
    }
    for (uint32_t i = 0; i < body->order_count; i++) {
        un_code_settings(&staged->stream, undine_order_settings(), &body->orders[i]);
        un_stream_require(&staged->stream, i == 0 || body->orders[i].time >= body->orders[i - 1].time);
    }
    UN_TRY(un_staged_check(staged));
    un_registry_name(&staged->bodies, id, body->def.name);
    return UNDINE_OK;
}

static undine_status stage_exclusions(un_staged *staged) {
    un_volumes *all = &staged->exclusions;
    UN_TRY(un_stage_handles(staged, &staged->exclusion_handles));
    un_stream_count(&staged->stream, &all->capacity, MOST_EXCLUSIONS);
    UN_TRY(un_staged_allocate(staged, &all->list, all->capacity, UN_VOLUME_BYTES));
    UN_TRY(un_staged_allocate(staged, &staged->mounts, all->capacity, sizeof staged->mounts[0]));
    while (all->count < all->capacity) {
        undine_volume volume;
        code_exclusion(&staged->stream, &volume, &staged->mounts[all->count]);
        uint32_t id = volume.exclusion.id;
        un_stream_require(&staged->stream, id == 0 || un_handles_claim(&staged->exclusion_handles, id));
        UN_TRY(un_staged_check(staged));
        un_mount_describe(staged->mounts[all->count], &volume);
        un_volumes_add(all, &volume);
    }
    return un_staged_check(staged);
}

undine_status un_stage_bodies(un_staged *staged) {
    uint32_t count = 0;
    UN_TRY(stage_hulls(staged));
    UN_TRY(start_registry(staged, &staged->bodies, &count));
    for (uint32_t i = 0; i < count; i++) {
        UN_TRY(stage_body(staged));
    }
    return stage_exclusions(staged);
}
