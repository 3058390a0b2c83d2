#include "coast.h"

undine_ground add_relief(undine_world *world, relief *height, double half_width, double first_z, double last_z,
                         double cell) {
    undine_terrain_def def;
    undine_terrain_def_init(&def, sizeof def);
    def.columns = (uint32_t)(2 * half_width / cell) + 1;
    def.rows = (uint32_t)((last_z - first_z) / cell) + 1;
    def.origin[0] = -half_width;
    def.origin[1] = first_z;
    def.cell_size[0] = def.cell_size[1] = cell;
    float *heights = calloc((size_t)def.columns * def.rows, sizeof *heights);
    for (uint32_t row = 0; row < def.rows; row++) {
        for (uint32_t column = 0; column < def.columns; column++) {
            heights[row * def.columns + column] = (float)height(column * cell - half_width, first_z + row * cell);
        }
    }
    undine_ground ground;
    assert_ok(undine_terrain_create(world, &def, heights, def.columns * sizeof *heights, &ground));
    free(heights);
    return ground;
}

undine_world *coast_with(const undine_ocean_def *sea, relief *height, double half_width, double first_z, double last_z,
                         double cell) {
    undine_world *world = world_with(sea);
    add_relief(world, height, half_width, first_z, last_z, cell);
    assert_ok(undine_world_bake(world));
    return world;
}

double plane_beach(double x, double z) {
    (void)x;
    return z / 20;
}

undine_sample sample_over(const undine_world *world, double x, double z) {
    undine_sample sample;
    assert_ok(undine_surface_sample(undine_world_surface(world), (undine_water){0}, (double[]){x, 1e4, z}, &sample,
                                    sizeof sample, NULL));
    return sample;
}
