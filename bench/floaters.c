#include "bench.h"

#include <math.h>

#include "base/hash.h"

enum { BOATS = 1000, TRIANGLES = 256 };

typedef struct fleet {
    undine_world *world;
    undine_body bodies[BOATS];
    undine_forces forces[BOATS];
} fleet;

/// A punt of 8 by 3 m, with a raked bow.
static undine_hull make_hull(undine_world *world) {
    static const float corners[] = {-1.2f, 0,    -4, 1.2f, 0,    -4, 1,    0,    1.5f, -1,    0,    1.5f,
                                    -1.5f, 1.3f, -4, 1.5f, 1.3f, -4, 0.8f, 1.3f, 4,    -0.8f, 1.3f, 4};
    static const uint32_t faces[] = {0, 1, 2, 0, 2, 3, 0, 1, 5, 0, 5, 4, 1, 2, 6,
                                     1, 6, 5, 0, 3, 7, 0, 7, 4, 2, 3, 7, 2, 7, 6};
    undine_hull_def def;
    undine_hull_def_init(&def, sizeof def);
    def.shape = UNDINE_HULL_SHAPE_MESH;
    def.mesh = &(undine_mesh){sizeof(undine_mesh), 8, corners, 3 * sizeof(float), faces, 10, NULL};
    def.triangles = TRIANGLES;
    undine_hull hull;
    undine_hull_info info;
    bench_require(undine_hull_create(world, &def, &hull) == UNDINE_OK &&
                      undine_hull_describe(world, hull, &info, sizeof info, NULL) == UNDINE_OK &&
                      info.mesh->triangle_count > TRIANGLES - 8,
                  "the hull has its triangles");
    return hull;
}

static void launch(fleet *boats, undine_world *world) {
    boats->world = world;
    undine_world_set_time(world, 100);
    undine_hull hull = make_hull(world);
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    def.moved_by = UNDINE_MOVED_BY_HOST;
    def.weight = UNDINE_WEIGHT_DRAFT;
    def.boat_kind = UNDINE_BOAT_KIND_STEERED;
    def.velocity[2] = 3;
    for (uint64_t i = 0; i < BOATS; i++) {
        def.position[0] = 2000 * un_hash_to_unit(un_hash(1, i));
        def.position[2] = 2000 * un_hash_to_unit(un_hash(2, i));
        def.position[1] = (double)(undine_height(world, def.position[0], def.position[2]) - def.draft);
        def.rotation[1] = (float)sin(3.14 * un_hash_to_unit(un_hash(3, i)));
        def.rotation[3] = (float)cos(3.14 * un_hash_to_unit(un_hash(3, i)));
        def.keep_dry = 0;
        bench_require(undine_body_create(world, &def, hull, &boats->bodies[i]) == UNDINE_OK, "a boat can be made");
    }
}

static void run(void *context) {
    fleet *boats = context;
    undine_bodies_forces(boats->world, 1.0 / 60, boats->bodies, boats->forces, BOATS, sizeof boats->forces[0]);
}

bench_race bench_floaters(void) {
    static fleet ours;
    static fleet scalar;
    launch(&ours, bench_sea(NULL));
    launch(&scalar, bench_sea("scalar"));
    run(&ours);
    run(&scalar);
    bench_require(undine_world_hash(ours.world) == undine_world_hash(scalar.world), "both sides have one world");
    for (int i = 0; i < BOATS; i++) {
        bench_require(ours.forces[i].submerged_volume > 0 && ours.forces[i].force[1] == scalar.forces[i].force[1] &&
                          ours.forces[i].torque[0] == scalar.forces[i].torque[0],
                      "every boat is afloat, with the same forces on both sides");
    }
    bench_race race = bench_race_run((bench_work){run, &ours}, (bench_work){run, &scalar});
    undine_world_destroy(ours.world);
    undine_world_destroy(scalar.world);
    return race;
}
