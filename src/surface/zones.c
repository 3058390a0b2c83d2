#include "surface/zones.h"

#include <undine/query.h>

#include "math/vector.h"
#include "surface/block.h"

double un_zone_center(const undine_zone_def *def, int axis, double time) {
    return un_clamp(def->center[axis] + (double)def->velocity[axis] * time, -UNDINE_MAX_COORDINATE,
                    UNDINE_MAX_COORDINATE);
}

un_live_zone un_zone_at(const undine_zone_def *def, const float current[2], double time) {
    bool is_box = def->shape == UNDINE_ZONE_SHAPE_BOX;
    un_vec3 heading = un_heading(is_box ? (double)def->rotation : 0);
    un_live_zone zone = {
        .axis = {(float)heading.of[0], (float)heading.of[2]},
        .radius = is_box ? 0 : def->radius,
        .per_falloff = 1 / (float)un_max((double)def->falloff, (double)UNDINE_LEAST_FALLOFF),
        .scale = def->wave_scale,
    };
    for (int axis = 0; axis < 2; axis++) {
        un_coordinate_split(un_zone_center(def, axis, time), &zone.whole[axis], &zone.part[axis]);
        zone.half_size[axis] = is_box ? def->extent[axis] / 2 : 0;
        zone.velocity[axis] = def->velocity[axis] - current[axis];
    }
    return zone;
}

double un_zones_greatest(const un_zones *zones) {
    double greatest = 1;
    for (uint32_t i = 0; i < zones->count; i++) {
        greatest = un_max(greatest, (double)zones->list[i].wave_scale);
    }
    return greatest;
}
