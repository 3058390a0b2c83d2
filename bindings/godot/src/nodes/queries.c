#include "nodes/queries.h"

#include <math.h>

#include "nodes/water.h"
#include "nodes/world.h"

static const undine_surface *surface(void) {
    return undine_world_surface(world_get());
}

static bool is_sound(undine_status status, const undine_error *error) {
    if (status != UNDINE_OK) {
        gd_report_error(error->message);
    }
    return status == UNDINE_OK;
}

static gd_value get_height(gd_instance *self, const gd_value *arguments) {
    (void)self;
    double place[3];
    read_vector(arguments[0], place);
    return gd_real((double)undine_surface_height(surface(), place[0], place[2]));
}

static gd_value get_heights(gd_instance *self, const gd_value *arguments) {
    (void)self;
    size_t size = 0;
    const float *points = gd_view(arguments[0], &size);
    size_t count = size / sizeof(float[3]);
    void *rooms[2];
    gd_bytes(count * sizeof(double[3]), &rooms[0]);
    gd_value heights = gd_bytes(count * sizeof(float), &rooms[1]);
    double *places = rooms[0];
    if (places == NULL) {
        return GD_NULL;
    }
    for (size_t i = 0; i < 3 * count; i++) {
        places[i] = (double)points[i];
    }
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = (uint32_t)count;
    query.x = places;
    query.z = places + 2;
    query.position_stride = sizeof(double[3]);
    query.height = rooms[1];
    undine_error error;
    return is_sound(undine_query_run(surface(), &query, &error), &error) ? gd_ask(heights, "to_float32_array")
                                                                         : GD_NULL;
}

static bool sample_at(gd_value position, double place[3], undine_sample *found) {
    undine_error error;
    read_vector(position, place);
    return is_sound(undine_surface_sample(surface(), (undine_water){0}, place, found, sizeof *found, &error), &error) &&
           found->water.id != 0;
}

static gd_value sample(gd_instance *self, const gd_value *arguments) {
    (void)self;
    double place[3];
    undine_sample found;
    gd_value facts = gd_empty(GD_TYPE(DICTIONARY));
    if (sample_at(arguments[0], place, &found)) {
        gd_put(facts, "water", water_node_of(found.water));
        gd_put(facts, "height", gd_real((double)found.height));
        gd_put(facts, "normal", vector_of_floats(found.normal));
        gd_put(facts, "velocity", vector_of_floats(found.velocity));
        gd_put(facts, "ground", gd_real((double)found.ground));
        gd_put(facts, "depth", gd_real((double)found.depth));
        gd_put(facts, "shore_distance", gd_real((double)found.shore_distance));
    }
    return facts;
}

static gd_value get_immersion(gd_instance *self, const gd_value *arguments) {
    (void)self;
    double place[3];
    undine_sample found;
    return gd_real(sample_at(arguments[0], place, &found) ? fmax((double)found.height - place[1], 0) : 0);
}

static gd_value cast_ray(gd_instance *self, const gd_value *arguments) {
    (void)self;
    undine_ray ray;
    undine_error error;
    undine_ray_init(&ray, sizeof ray);
    read_vector(arguments[0], ray.origin);
    gd_unwrap(arguments[1], GD_TYPE(VECTOR3), ray.direction);
    ray.max_distance = (float)gd_number(arguments[2]);
    gd_value hit = gd_empty(GD_TYPE(DICTIONARY));
    if (is_sound(undine_ray_cast(surface(), &ray, &error), &error) && ray.hit_water.id != 0) {
        gd_put(hit, "water", water_node_of(ray.hit_water));
        gd_put(hit, "position", gd_vector(ray.hit_position[0], ray.hit_position[1], ray.hit_position[2]));
        gd_put(hit, "normal", vector_of_floats(ray.hit_normal));
        gd_put(hit, "distance", gd_real((double)ray.hit_distance));
        gd_put(hit, "from_below", gd_bool(ray.hit_from_below != 0));
    }
    return hit;
}

const gd_method query_methods[] = {
    {"get_height",
     get_height,
     {"height", GD_TYPE(FLOAT), NULL},
     {{"position", GD_TYPE(VECTOR3), NULL}},
     "Of the highest water straight above or below a place, or NAN where it is dry."},
    {"get_heights",
     get_heights,
     {"heights", GD_TYPE(PACKED_FLOAT32_ARRAY), NULL},
     {{"positions", GD_TYPE(PACKED_VECTOR3_ARRAY), NULL}},
     "The same for many places, and many times as fast."},
    {"get_immersion",
     get_immersion,
     {"depth", GD_TYPE(FLOAT), NULL},
     {{"position", GD_TYPE(VECTOR3), NULL}},
     "How many metres a place is under the surface, or 0."},
    {"sample",
     sample,
     {"facts", GD_TYPE(DICTIONARY), NULL},
     {{"position", GD_TYPE(VECTOR3), NULL}},
     "The water that holds a place or lies under it: water, height, normal, velocity, ground, depth and "
     "shore_distance. Empty where it is dry."},
    {"cast_ray",
     cast_ray,
     {"hit", GD_TYPE(DICTIONARY), NULL},
     {{"from", GD_TYPE(VECTOR3), NULL}, {"direction", GD_TYPE(VECTOR3), NULL}, {"distance", GD_TYPE(FLOAT), "10000.0"}},
     "Where a ray first crosses a surface: water, position, normal, distance and from_below. Empty if it meets none."},
    {0},
};
