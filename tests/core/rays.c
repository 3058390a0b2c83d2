#include "sea.h"

static undine_ray ray_from(double x, double y, double z, double pitch, double heading) {
    undine_ray ray;
    undine_ray_init(&ray, sizeof ray);
    ray.origin[0] = x;
    ray.origin[1] = y;
    ray.origin[2] = z;
    ray.direction[0] = (float)(cos(pitch) * sin(heading));
    ray.direction[1] = (float)sin(pitch);
    ray.direction[2] = (float)(cos(pitch) * cos(heading));
    return ray;
}

TEST(still_water_is_hit_where_geometry_says) {
    undine_ocean_def sea = wind_sea(0, 1000);
    sea.level = 2;
    undine_world *world = world_with(&sea);
    const undine_surface *surface = undine_world_surface(world);
    undine_ray ray = ray_from(0, 12, 0, -PI / 6, 1);
    assert_ok(undine_ray_cast(surface, &ray, NULL));
    assert_near(ray.hit_distance, 20, 1e-4);
    assert_true(ray.hit_water.id == first_water(world).id && ray.hit_from_below == 0 && ray.hit_normal[1] == 1);

    ray.max_distance = 19.9f;
    assert_ok(undine_ray_cast(surface, &ray, NULL));
    assert_int_equal(ray.hit_water.id, 0);

    ray = ray_from(0, -1, 0, PI / 2, 0);
    assert_ok(undine_ray_cast(surface, &ray, NULL));
    assert_near(ray.hit_distance, 3, 1e-5);
    assert_int_equal(ray.hit_from_below, 1);

    ray = ray_from(0, 3, 0, 0, 0);
    assert_ok(undine_ray_cast(surface, &ray, NULL));
    assert_int_equal(ray.hit_water.id, 0);
    undine_world_destroy(world);
}

/// How far the ray dips under the surface before its hit, looked at every 2 cm.
static double deepest_miss(const undine_world *world, const undine_ray *ray) {
    double deepest = 0;
    for (int i = 0; 0.02 * i < ray->hit_distance - 0.05; i++) {
        double along = 0.02 * i;
        float height = undine_height(world, ray->origin[0] + along * ray->direction[0],
                                     ray->origin[2] + along * ray->direction[2]);
        deepest = fmax(deepest, height - (ray->origin[1] + along * ray->direction[1]));
    }
    return deepest;
}

TEST(rays_stop_at_the_first_wave_of_a_storm_far_from_the_origin) {
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    assert_ok(undine_world_set_time(world, 30 * 86400.0));
    for (int i = 0; i < 100; i++) {
        double pitch = -0.03 - 1.5 * pow(unit_random(1, i), 3);
        undine_ray ray = ray_from(1e6 + 100.0 * i, 8, -3e5, pitch, 7 * unit_random(2, i));
        assert_ok(undine_ray_cast(undine_world_surface(world), &ray, NULL));
        assert_true(ray.hit_water.id != 0);
        assert_near(ray.hit_position[1], undine_height(world, ray.hit_position[0], ray.hit_position[2]), 0.002);
        assert_below(deepest_miss(world, &ray), 0.02);
    }
    undine_world_destroy(world);
}

TEST(a_wrong_ray_is_refused_and_an_endless_one_ends) {
    undine_ocean_def sea = wind_sea(9, 3e5f);
    undine_world *world = world_with(&sea);
    undine_error error;
    undine_ray ray = ray_from(0, 4, 0, 0, 0);
    ray.max_distance = INFINITY;
    assert_ok(undine_ray_cast(undine_world_surface(world), &ray, &error));
    ray.direction[2] = 0;
    assert_int_equal(undine_ray_cast(undine_world_surface(world), &ray, &error), UNDINE_INVALID);
    assert_says(&error, "direction");
    ray = ray_from(NAN, 4, 0, 0, 0);
    assert_int_equal(undine_ray_cast(undine_world_surface(world), &ray, &error), UNDINE_INVALID);
    assert_says(&error, "origin");
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_water_is_hit_where_geometry_says),
        cmocka_unit_test(rays_stop_at_the_first_wave_of_a_storm_far_from_the_origin),
        cmocka_unit_test(a_wrong_ray_is_refused_and_an_endless_one_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
