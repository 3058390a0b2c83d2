#include "fleet.h"

undine_world *still_sea(void) {
    undine_ocean_def sea = wind_sea(0, 3e5f);
    return world_with(&sea);
}

static undine_hull_def shaped(uint32_t shape) {
    undine_hull_def def;
    undine_hull_def_init(&def, sizeof def);
    def.shape = shape;
    return def;
}

static undine_hull made(undine_world *world, const undine_hull_def *def) {
    undine_hull hull = {0};
    assert_ok(undine_hull_create(world, def, &hull));
    return hull;
}

undine_hull simple_hull(undine_world *world, uint32_t shape, float x, float y, float z) {
    undine_hull_def def = shaped(shape);
    memcpy(def.extent, (float[]){x, y, z}, sizeof def.extent);
    return made(world, &def);
}

undine_part_def box_part(double x, double y, double z, float width, float height, float length) {
    undine_part_def part;
    undine_part_def_init(&part, sizeof part);
    memcpy(part.position, (double[]){x, y, z}, sizeof part.position);
    memcpy(part.extent, (float[]){width, height, length}, sizeof part.extent);
    return part;
}

undine_hull compound_hull(undine_world *world, const undine_part_def *parts, size_t count) {
    undine_hull_def def = shaped(UNDINE_HULL_SHAPE_COMPOUND);
    def.parts = parts;
    def.part_count = count;
    def.part_stride = sizeof *def.parts;
    return made(world, &def);
}

undine_hull mesh_hull(undine_world *world, const undine_mesh *mesh) {
    undine_hull_def def = shaped(UNDINE_HULL_SHAPE_MESH);
    def.mesh = mesh;
    return made(world, &def);
}

undine_mesh wigley_mesh(float length, float beam, float draft, float freeboard) {
    enum { STATIONS = 61, LINES = 31, GIRTH = 2 * LINES + 1, QUADS = (STATIONS - 1) * (GIRTH - 1) };
    static float vertices[STATIONS * GIRTH][3];
    static uint32_t indices[6 * QUADS];
    for (int i = 0; i < STATIONS * GIRTH; i++) {
        int station = i / GIRTH;
        int line = i % GIRTH - LINES;
        float along = 2.0f * (float)station / (STATIONS - 1) - 1;
        float down = fmaxf(1 - (float)abs(line) / (LINES - 1), 0);
        vertices[i][0] = (line < 0 ? -beam : beam) / 2 * (1 - along * along) * (1 - down * down);
        vertices[i][1] = abs(line) == LINES ? freeboard : -draft * down;
        vertices[i][2] = length / 2 * along;
    }
    for (uint32_t i = 0; i < 6 * QUADS; i++) {
        uint32_t quad = i / 6;
        indices[i] = quad + quad / (GIRTH - 1) + (const uint32_t[]){0, 1, GIRTH + 1, 0, GIRTH + 1, GIRTH}[i % 6];
    }
    return (undine_mesh){
        sizeof(undine_mesh), STATIONS * GIRTH, vertices[0], sizeof vertices[0], indices, 2 * QUADS, NULL};
}

undine_body_def weighing(float density, double height) {
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    def.density = density;
    def.position[1] = height;
    return def;
}

undine_body_def drawing(float draft, double height) {
    undine_body_def def = weighing(500, height);
    def.weight = UNDINE_WEIGHT_DRAFT;
    def.draft = draft;
    return def;
}

undine_body launch(undine_world *world, undine_body_def def, undine_hull hull) {
    undine_body body = {0};
    assert_ok(undine_body_create(world, &def, hull, &body));
    return body;
}

undine_wake add_patch(undine_world *world, float size, uint32_t resolution, undine_body followed) {
    undine_wake_def def;
    undine_wake_def_init(&def, sizeof def);
    def.extent = size;
    def.resolution = resolution;
    undine_wake patch;
    assert_ok(undine_wake_create(world, &def, &patch));
    assert_ok(undine_wake_follow(world, patch, followed));
    return patch;
}

void splash_at(undine_world *world, double x, double z, float radius) {
    undine_splash_def def = {sizeof def, "", radius, {x, 0, z}, 1, 0};
    assert_ok(undine_world_add_splash(world, &def));
}

void run_for(undine_world *world, double seconds, double step) {
    for (long left = lround(seconds / step); left > 0; left--) {
        assert_ok(undine_world_step(world, step));
    }
}

undine_motion motion_of(const undine_world *world, undine_body body) {
    undine_motion motion;
    assert_ok(undine_body_motion(world, body, &motion, NULL));
    return motion;
}

undine_body_info info_of(const undine_world *world, undine_body body) {
    undine_body_info info;
    assert_ok(undine_body_describe(world, body, &info, sizeof info, NULL));
    return info;
}

undine_hull_info hull_info_of(const undine_world *world, undine_hull hull) {
    undine_hull_info info;
    assert_ok(undine_hull_describe(world, hull, &info, sizeof info, NULL));
    return info;
}

undine_forces forces_on(undine_world *world, undine_body body, double step) {
    undine_forces forces;
    assert_ok(undine_bodies_forces(world, step, &body, &forces, 1, sizeof forces));
    return forces;
}

double axis_part(undine_motion motion, int own_axis, int component) {
    const double *q = motion.rotation;
    if (own_axis == component) {
        return 2 * (q[component] * q[component] + q[3] * q[3]) - 1;
    }
    double sign = (own_axis + 1) % 3 == component ? 1 : -1;
    return 2 * (q[own_axis] * q[component] + sign * q[3 - own_axis - component] * q[3]);
}

double length_of(const double vector[3]) {
    return hypot(hypot(vector[0], vector[1]), vector[2]);
}
