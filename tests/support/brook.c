#include "brook.h"

double brook_level(double z) {
    return 10 - z / 1000;
}

double flood_plain(double x, double z) {
    (void)x;
    return brook_level(z) + 0.5;
}

undine_world *world_on(relief *height) {
    undine_world *world = undine_world_create(NULL, NULL);
    if (height != NULL) {
        add_relief(world, height, 70, -20, 220, 0.5);
    }
    return world;
}

undine_river_def carrying(const char *name, float discharge) {
    undine_river_def def;
    undine_river_def_init(&def, sizeof def);
    assert_ok(undine_settings_set_text(undine_river_settings(), &def, "name", name, NULL));
    def.flow = discharge > 0 ? UNDINE_RIVER_FLOW_DISCHARGE : def.flow;
    def.discharge = discharge;
    return def;
}

void fill_points(undine_river_point_def *points, const double (*rows)[4], size_t count) {
    for (size_t i = 0; i < count; i++) {
        undine_river_point_def_init(&points[i], sizeof points[i]);
        memcpy(points[i].position, rows[i], sizeof points[i].position);
        points[i].width = (float)rows[i][3];
    }
}

undine_water add_river(undine_world *world, undine_river_def def, const double (*rows)[4], size_t count) {
    undine_river_point_def points[32];
    undine_water river = {0};
    fill_points(points, rows, count);
    if (undine_river_create(world, &def, points, (uint32_t)count, sizeof points[0], &river) != UNDINE_OK) {
        fail_msg("%s", undine_world_error(world)->message);
    }
    return river;
}

undine_water add_brook(undine_world *world, undine_river_def def, double width) {
    return add_river(world, def, (const double[][4]){{0, brook_level(0), 0, width}, {0, brook_level(200), 200, width}},
                     2);
}

void add_pillar(undine_world *world, double x, double z, float width) {
    undine_prop_def def;
    undine_prop_def_init(&def, sizeof def);
    def.shape = UNDINE_SHAPE_CYLINDER;
    memcpy(def.position, (double[]){x, 10, z}, sizeof def.position);
    memcpy(def.extent, (float[]){width, 8, width}, sizeof def.extent);
    assert_ok(undine_prop_create(world, &def, NULL, NULL));
}

undine_river_info river_state(const undine_world *world, undine_water river) {
    undine_river_info state;
    assert_ok(undine_river_describe(undine_world_surface(world), river, &state, sizeof state, NULL));
    return state;
}

undine_river_section section_near(const undine_world *world, undine_water river, double x, double z) {
    const undine_surface *surface = undine_world_surface(world);
    double found[2];
    undine_river_section section;
    assert_ok(undine_river_locate(surface, river, (double[]){x, z}, &found[0], &found[1], NULL));
    assert_ok(undine_river_section_at(surface, river, (uint32_t)found[0], &section, sizeof section, NULL, NULL));
    return section;
}

double flux_across(const undine_world *world, const double from[2], const double to[2]) {
    enum { STEPS = 600 };
    const double step[2] = {(to[0] - from[0]) / STEPS, (to[1] - from[1]) / STEPS};
    double sum = 0;
    for (int i = 0; i < STEPS; i++) {
        undine_sample at = sample_over(world, from[0] + (i + 0.5) * step[0], from[1] + (i + 0.5) * step[1]);
        sum += at.water.id != 0 ? at.depth * (at.velocity[2] * step[0] - at.velocity[0] * step[1]) : 0;
    }
    return sum;
}

double flux_at(const undine_world *world, double z) {
    return flux_across(world, (double[]){-15, z}, (double[]){15, z});
}
