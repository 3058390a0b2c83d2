#include <undine/river.h>

#include "base/error.h"
#include "settings/check.h"
#include "world/edit_waters.h"

typedef struct river_order {
    const undine_river_def *def;
    un_array points;
} river_order;

/// Of a new river if the handle is none.
static undine_status put_river(undine_world *world, un_water *water, river_order order, undine_water *created) {
    undine_river_def def;
    UN_TRY(un_settings_read(undine_river_settings(), &def, order.def, &world->error));
    undine_status status = un_plan_create(&world->heap, &def, order.points, &water->plan, &world->error);
    UN_TRY(UN_AT(status, &world->error, "river '%s'", def.name));
    status = water->handle.id == 0 ? un_world_add_water(world, water, created)
                                   : un_world_put_water(world, water, &(un_wave_extras){0});
    un_plan_release(water->plan, &world->heap);
    return status;
}

static undine_status change_river(undine_world *world, undine_water handle, river_order order, bool keeps_points) {
    un_water water;
    UN_TRY(un_world_water(world, handle, &water));
    UN_TRY(un_water_check_type(&water, UNDINE_WATER_RIVER, &world->error));
    const un_plan *old = water.plan;
    return put_river(world, &water,
                     keeps_points ? (river_order){order.def, {old->points, old->point_count, sizeof old->points[0]}}
                                  : (river_order){&old->def, order.points},
                     NULL);
}

undine_status undine_river_create(undine_world *world, const undine_river_def *def,
                                  const undine_river_point_def *points, uint32_t count, size_t stride,
                                  undine_water *water) {
    un_water made = {.type = UNDINE_WATER_RIVER};
    return UN_CHANGE(world, put_river(world, &made, (river_order){def, {points, count, stride}}, water));
}

undine_status undine_river_set(undine_world *world, undine_water water, const undine_river_def *def) {
    return UN_CHANGE(world, change_river(world, water, (river_order){.def = def}, true));
}

undine_status undine_river_set_points(undine_world *world, undine_water water, const undine_river_point_def *points,
                                      uint32_t count, size_t stride) {
    return UN_CHANGE(world, change_river(world, water, (river_order){NULL, {points, count, stride}}, false));
}
