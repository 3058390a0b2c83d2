// Prints a hash for each of a set of seas, after checking that every instruction set and thread count here gives the
// same. expected.txt holds what it must print on every platform. Whoever changes that file raises the simulation's
// version.
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <undine/undine.h>

typedef struct sea {
    const char *name;
    const char *preset;
    double time;
    struct {
        const char *name;
        uint32_t count;
        double values[2];
    } changes[4];
} sea;

static const sea seas[] = {
    {"ocean", "ocean", 12.5, {{0}}},
    {"storm after 30 days", "storm", 2592000.37, {{0}}},
    {"ripples that move the surface", "calm_sea", -3.25, {{"wind.speed", 1, {1.2}}, {"swell.height", 1, {0}}}},
    {"shallow, with a current", "ocean", 77.7, {{"depth", 1, {3.5}}, {"current", 2, {1.5, -0.8}}}},
    {"stated and looping",
     "ocean",
     1000.1,
     {{"spectrum.height", 1, {3}}, {"loop_period", 1, {90}}, {"level", 1, {12.3}}}},
    {"measured", "ocean", 5, {{"spectrum.direction", 1, {123}}}},
    {"weather, tide and zones", "ocean", 31, {{"tide.range", 1, {3}}, {"second_swell.height", 1, {1}}}},
    {"weather on Gerstner waves", "ocean", 31, {{"gerstner.steepness", 1, {0.8}}}},
    {"weather on noise", "ocean", 31, {{"noise.detail", 1, {0.5}}}},
    {"lakes and ground", NULL, 0, {{0}}},
    {"rivers, a fall and a mouth", "calm_sea", 9000, {{"tide.range", 1, {0.5}}, {"gerstner.height", 1, {0.3}}}},
    {"weather and tide on a shore",
     "ocean",
     31,
     {{"tide.range", 1, {0.9}}, {"swell.height", 1, {1.5}}, {"shore.cell_size", 1, {25}}}},
    {"bodies", "ocean", 3, {{"current", 2, {0.4, 0.1}}}},
    {"weather and wakes, through a snapshot", "ocean", 24, {{"current", 2, {0.4, 0.1}}, {"depth", 1, {9}}}},
};

static void require(undine_status status) {
    if (status != UNDINE_OK) {
        fprintf(stderr, "a call failed with status %d\n", (int)status);
        exit(1);
    }
}

static uint64_t mix_bits(uint64_t hash, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        hash = (hash ^ bits) * 0x100000001B3u;
    }
    return hash;
}

/// What the surface's hash does not pass through: positions in doubles, single points and rays.
static uint64_t mix_answers(uint64_t hash, const undine_surface *surface) {
    for (int i = 0; i < 40; i++) {
        undine_sample sample;
        undine_ray ray;
        undine_ray_init(&ray, sizeof ray);
        ray.origin[0] = i * i * i * 17.125 - 5000.5;
        ray.origin[1] = 20 - i;
        ray.origin[2] = -i * 3.375;
        ray.direction[0] = (float)(i - 20);
        require(undine_surface_sample(surface, (undine_water){0}, ray.origin, &sample, sizeof sample, NULL));
        require(undine_ray_cast(surface, &ray, NULL));
        hash = mix_bits(mix_bits(mix_bits(hash, &sample.height, 1), sample.normal, 3), sample.velocity, 3);
        hash = mix_bits(mix_bits(mix_bits(hash, &ray.hit_distance, 1), ray.hit_normal, 3), &sample.ground, 1);
    }
    return hash;
}

static undine_world *make_world(uint32_t simd, uint32_t threads) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.seed = 7;
    def.simd = simd;
    def.threads = threads;
    return undine_world_create(&def, NULL);
}

static void add_ground(undine_world *world) {
    enum { SIDE = 9 };
    float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        heights[i] = (float)(i * 37 % 23) / 2 - 9;
    }
    undine_terrain_def terrain;
    undine_terrain_def_init(&terrain, sizeof terrain);
    terrain.columns = terrain.rows = SIDE;
    terrain.origin[0] = -5100.3;
    terrain.origin[1] = -140;
    terrain.cell_size[0] = 301.7;
    terrain.cell_size[1] = 19.1;
    require(undine_terrain_create(world, &terrain, heights, SIDE * sizeof(float), NULL));
    static const float corners[] = {-900, 3, 50, 700, -2, 60, 100, 7, -90, 10, -20, 0};
    static const uint32_t faces[] = {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0};
    undine_mesh mesh = {sizeof mesh, 4, corners, 3 * sizeof(float), faces, 4, NULL};
    for (uint32_t shape = 0; shape <= UNDINE_SHAPE_MESH; shape++) {
        undine_prop_def prop;
        undine_prop_def_init(&prop, sizeof prop);
        prop.shape = shape;
        memcpy(prop.position, (double[]){-4900 + 300.0 * shape, 4, -20}, sizeof prop.position);
        memcpy(prop.extent, (float[]){400, 30, 25}, sizeof prop.extent);
        memcpy(prop.rotation, (float[]){0.1f, 0.02f, 0.003f, 1}, sizeof prop.rotation);
        require(undine_prop_create(world, &prop, &mesh, NULL));
    }
}

static void add_exclusions(undine_world *world) {
    static const float corners[] = {-400, 30, 50, 300, -2, 60, 100, 7, -90, 10, -20, 0};
    static const uint32_t faces[] = {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0};
    undine_mesh mesh = {sizeof mesh, 4, corners, 3 * sizeof(float), faces, 4, NULL};
    for (uint32_t shape = 0; shape <= UNDINE_SHAPE_MESH; shape++) {
        undine_exclusion_def hull = {
            0, "", shape, {1000.0 * shape - 3000, 9, -20}, {0.1f, 0.02f, 0.003f, 1}, {900, 30, 40}, {1, 1, 1}};
        hull.size = sizeof hull;
        require(undine_exclusion_create(world, &hull, &mesh, NULL));
    }
}

static uint64_t hash_of_lakes(uint32_t simd, uint32_t threads) {
    undine_world *world = make_world(simd, threads);
    for (uint32_t i = 0; i < 3; i++) {
        undine_lake_def lake;
        undine_lake_def_init(&lake, sizeof lake);
        require(undine_lake_def_preset(&lake, undine_lake_preset_name(i), NULL));
        lake.center[0] = -4990 + 7.0 * i;
        lake.extent[0] = i == 0 ? 9000 : 30.0f / (float)i;
        lake.rotation = 0.7 + 40 * i;
        lake.level = 3 * (float)i;
        lake.outline_ragged = 0.7f;
        require(undine_lake_create(world, &lake, NULL));
    }
    add_ground(world);
    add_exclusions(world);
    require(undine_world_set_time(world, 8.25));
    uint64_t hash = mix_answers(undine_surface_hash(undine_world_surface(world)), undine_world_surface(world));
    undine_world_destroy(world);
    return hash;
}

/// One of each shape, with a boat, a mooring and a stone that runs aground among them.
static void float_bodies(undine_world *world) {
    static const float corners[] = {-1, 1, -3, 1.1f, 1, -3, 0, 1.2f, 3, 0, -0.4f, -1};
    static const uint32_t faces[] = {0, 3, 1, 1, 3, 2, 2, 3, 0};
    undine_mesh mesh = {sizeof mesh, 4, corners, 3 * sizeof(float), faces, 3, NULL};
    undine_prop_def reef = {sizeof reef, "", UNDINE_SHAPE_SPHERE, {0, -6, 0}, {0, 0, 0, 1}, {30, 8, 30}, {1, 1, 1}};
    require(undine_prop_create(world, &reef, NULL, NULL));
    for (uint32_t shape = 0; shape <= UNDINE_HULL_SHAPE_MESH; shape++) {
        undine_hull_def form = {sizeof form, shape, {1, 2.5f, 1.5f}, {1, 1, 1}, 200, &mesh, NULL, 0, 0};
        undine_hull hull;
        undine_body_def def;
        undine_body_def_init(&def, sizeof def);
        def.density = shape == 0 ? 3000 : 100 * (float)shape;
        def.weight = shape == UNDINE_HULL_SHAPE_MESH ? UNDINE_WEIGHT_DRAFT : UNDINE_WEIGHT_DENSITY;
        def.boat_kind = shape == UNDINE_HULL_SHAPE_MESH ? UNDINE_BOAT_KIND_STEERED : UNDINE_BOAT_KIND_NONE;
        def.mooring_kind = shape == 1 ? UNDINE_MOORING_KIND_LINE : UNDINE_MOORING_KIND_NONE;
        def.position[0] = 11.0 * shape;
        def.boat_throttle = def.boat_rudder = def.rotation[0] = def.angular_velocity[2] = 0.3f;
        require(undine_hull_create(world, &form, &hull));
        require(undine_body_create(world, &def, hull, NULL));
    }
    for (int step = 0; step < 12; step++) {
        require(undine_world_step(world, 0.1));
    }
}

static void add_wakes(undine_world *world) {
    undine_wake_def patches[] = {{sizeof patches[0], "a", 128, {20, 0}, 90, "", 0.02f},
                                 {sizeof patches[0], "b", 64, {44, 1}, 20, "", 0.1f}};
    undine_pusher_def paddle = {sizeof paddle, "", 1.5f, {9, 0, 9}, {2, 0, 1}, 1, 0, 9};
    undine_splash_def splash = {sizeof splash, "", 2, {30, 0, -5}, 1, 1.3f};
    require(undine_wake_create(world, &patches[0], NULL));
    require(undine_wake_create(world, &patches[1], NULL));
    require(undine_world_add_pusher(world, &paddle));
    require(undine_world_add_splash(world, &splash));
}

/// Steps on, goes back and steps on again. Returns a hash of the snapshot's bytes: with the same on every platform, one
/// that was saved on any is restored on all.
static uint64_t roll_back(undine_world *world) {
    static unsigned char bytes[1 << 20];
    size_t size = 0;
    uint64_t hashes[2];
    require(undine_wake_follow(world, undine_wake_at(world, 1), undine_body_at(world, UNDINE_HULL_SHAPE_MESH)));
    require(undine_world_save(world, 0, bytes, sizeof bytes, &size, NULL));
    for (int round = 0; round < 2; round++) {
        require(round > 0 ? undine_water_destroy(world, undine_water_at(undine_world_surface(world), 0)) : UNDINE_OK);
        require(round > 0 ? undine_world_restore(world, bytes, size) : UNDINE_OK);
        require(undine_world_step(world, 0.1));
        require(undine_world_step(world, 0.03));
        hashes[round] = undine_world_hash(world);
    }
    require(hashes[0] == hashes[1] ? UNDINE_OK : UNDINE_INVALID);
    for (size_t i = 0; i < size; i++) {
        hashes[0] = (hashes[0] ^ bytes[i]) * 0x100000001B3u;
    }
    return hashes[0];
}

static void change_weather(undine_world *world, undine_water water) {
    for (int i = 0; i < 2; i++) {
        undine_weather_def change;
        require(
            undine_water_forecast(undine_world_surface(world), water, 10.0 * (i + 1), &change, sizeof change, NULL));
        change.wind_speed = 17 - 9 * (float)i;
        change.wind_direction = 100 * (float)(i + 1);
        require(undine_water_add_weather(world, water, &change, 1, sizeof change));
    }
    undine_zone_def zones[] = {
        {sizeof zones[0], UNDINE_ZONE_SHAPE_CIRCLE, {-3000, 0}, {4, 1}, 500, {0, 0}, 0, 1500, 1.4f},
        {sizeof zones[0], UNDINE_ZONE_SHAPE_BOX, {-1000, 50}, {0, 0}, 0, {900, 60}, 25, 700, 0.2f}};
    require(undine_water_set_zones(world, water, zones, 2, sizeof zones[0]));
}

/// Single points take the scalar kernels. These fill vectors: in patches along z, and then scattered over that stretch.
static uint64_t mix_batches(uint64_t hash, const undine_world *world, double first_z, double last_z) {
    enum { PATCHES = 12, IN_PATCHES = 64 * PATCHES, COUNT = IN_PATCHES + 300 };
    static double x[COUNT];
    static double z[COUNT];
    static float answers[8][COUNT];
    for (int i = 0; i < COUNT; i++) {
        int patch = i / 64;
        double along = i < IN_PATCHES ? (patch + i * 29 % 64 / 90.0) / PATCHES : i * 61 % 101 / 101.0;
        x[i] = (i * 37 % 67 - 33) * (i < IN_PATCHES ? 0.11 : 1.7);
        z[i] = first_z + along * (last_z - first_z);
    }
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = COUNT;
    query.x = x;
    query.z = z;
    query.height = answers[0];
    require(undine_query_run(undine_world_surface(world), &query, NULL));
    hash = mix_bits(hash, answers[0], COUNT);
    query.ground = answers[1];
    query.normal = (float *)answers + 2 * (size_t)COUNT;
    query.velocity = (float *)answers + 5 * (size_t)COUNT;
    require(undine_query_run(undine_world_surface(world), &query, NULL));
    return mix_bits(hash, (const float *)answers, 8 * (size_t)COUNT);
}

/// Returns a hash of answers across its surf and its swash.
static uint64_t add_shore(undine_world *world) {
    enum { SIDE = 24 };
    float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        heights[i] = 0.5f * (float)row - 9 + (float)(i * 37 % 23) / 20;
    }
    undine_terrain_def terrain = {sizeof terrain, SIDE, SIDE, UNDINE_TERRAIN_ROLE_WHOLE, {-100, -170}, {9, 10}};
    require(undine_terrain_create(world, &terrain, heights, SIDE * sizeof(float), NULL));
    require(undine_world_bake(world));
    uint64_t hash = 0;
    for (int i = 0; i < 200; i++) {
        undine_sample at;
        require(undine_surface_sample(undine_world_surface(world), (undine_water){0},
                                      (double[]){0.3 * i, 9, 30 - 0.7 * i}, &at, sizeof at, NULL));
        hash = mix_bits(mix_bits(mix_bits(mix_bits(hash, &at.height, 1), at.normal, 3), at.velocity, 3),
                        &at.shore_distance, 1);
    }
    return mix_batches(hash, world, -190, 40);
}

/// A beck joins a river that goes round a pier, over a fall and into the sea. Returns a hash of answers along it.
static uint64_t add_rivers(undine_world *world) {
    enum { SIDE = 60 };
    static float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        heights[i] = 6 - 0.13f * (float)row + (float)(i * 37 % 23) / 60;
    }
    undine_terrain_def terrain = {sizeof terrain, SIDE, SIDE, UNDINE_TERRAIN_ROLE_WHOLE, {-30, 0}, {1, 1.25}};
    require(undine_terrain_create(world, &terrain, heights, SIDE * sizeof(float), NULL));
    undine_prop_def pier = {sizeof pier,
                            "",
                            UNDINE_SHAPE_CYLINDER,
                            .extent = {1.5f, 9, 1.5f},
                            .position = {2, 3, 24},
                            .rotation = {0, 0, 0, 1},
                            .scale = {1, 1, 1}};
    require(undine_prop_create(world, &pier, NULL, NULL));
    static const undine_river_point_def points[] = {
        {sizeof *points, {0, 3.4, 2}, 6, 0},   {sizeof *points, {2, 3, 20}, 8, 0.4f},
        {sizeof *points, {1, 2.4, 30}, 6, 0},  {sizeof *points, {1, 0.6, 30}, 6, 0},
        {sizeof *points, {-3, 0.2, 68}, 9, 0}, {sizeof *points, {-20, 3.9, 3}, 3, 0},
        {sizeof *points, {0, 3.2, 12}, 3, 0}};
    undine_river_def def;
    undine_river_def_init(&def, sizeof def);
    require(undine_river_create(world, &def, points, 5, sizeof points[0], NULL));
    require(undine_river_create(world, &def, points + 5, 2, sizeof(undine_river_point_def), NULL));
    uint64_t hash = 0;
    for (int i = 0; i < 200; i++) {
        undine_sample at;
        require(undine_surface_sample(undine_world_surface(world), (undine_water){0}, (double[]){i % 5 - 2, 9, 0.4 * i},
                                      &at, sizeof at, NULL));
        hash = mix_bits(mix_bits(mix_bits(mix_bits(hash, &at.height, 1), at.normal, 3), at.velocity, 3), &at.ground, 1);
    }
    return mix_batches(hash, world, 0, 85);
}

static uint64_t hash_of(const sea *chosen, uint32_t simd, uint32_t threads) {
    if (chosen->preset == NULL) {
        return hash_of_lakes(simd, threads);
    }
    undine_world *world = make_world(simd, threads);
    undine_ocean_def def;
    undine_ocean_def_init(&def, sizeof def);
    require(undine_ocean_def_preset(&def, chosen->preset, NULL));
    for (int i = 0; chosen->changes[i].name != NULL; i++) {
        require(undine_settings_set(undine_ocean_settings(), &def, chosen->changes[i].name, chosen->changes[i].values,
                                    chosen->changes[i].count, NULL));
    }
    undine_water water;
    require(undine_ocean_create(world, &def, &water));
    if (strcmp(chosen->name, "measured") == 0) {
        static const float hertz[] = {0.05f, 0.09f, 0.12f, 0.2f, 0.3f, 0.45f};
        static const float densities[] = {0, 4, 2.5f, 0.6f, 0.1f, 0.01f};
        require(undine_water_set_spectrum(world, water, hertz, densities, 6, sizeof(float)));
    }
    if (strncmp(chosen->name, "weather", 7) == 0) {
        change_weather(world, water);
    }
    require(undine_world_set_time(world, chosen->time));
    bool has_wakes = strstr(chosen->name, "wakes") != NULL;
    if (has_wakes) {
        add_wakes(world);
    }
    if (has_wakes || strcmp(chosen->name, "bodies") == 0) {
        float_bodies(world);
    }
    uint64_t hash = strstr(chosen->name, "shore") != NULL ? add_shore(world) : 0;
    hash += strstr(chosen->name, "rivers") != NULL ? add_rivers(world) : 0;
    hash += has_wakes ? roll_back(world) : undine_world_hash(world);
    hash = mix_answers(hash, undine_world_surface(world));
    undine_world_destroy(world);
    return hash;
}

int main(void) {
    static const uint32_t sets[] = {UNDINE_SIMD_SCALAR, UNDINE_SIMD_BITS128, UNDINE_SIMD_BITS256, UNDINE_SIMD_AUTO};
    printf("simulation version %u\n", (unsigned)undine_simulation_version());
    for (size_t s = 0; s < sizeof seas / sizeof seas[0]; s++) {
        uint64_t hash = hash_of(&seas[s], sets[0], 1);
        printf("%016" PRIx64 " %s\n", hash, seas[s].name);
        for (uint32_t i = 1; i < 4; i++) {
            if (hash_of(&seas[s], sets[i], i + 1) != hash) {
                printf("  but not with simd %u on %u threads\n", (unsigned)sets[i], (unsigned)i + 1);
            }
        }
    }
    const char *previous = "";
    for (uint32_t i = 0; i < 4; i++) {
        undine_world *world = make_world(sets[i], 1);
        if (strcmp(previous, undine_world_simd(world)) != 0) {
            previous = undine_world_simd(world);
            fprintf(stderr, "%s%s", i > 0 ? ", " : "", previous);
        }
        undine_world_destroy(world);
    }
    return 0;
}
