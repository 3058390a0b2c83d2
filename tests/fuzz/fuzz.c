// libFuzzer's entry to each parser. The environment's UNDINE_FUZZ names one, and tools/fuzz.sh runs them all.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <undine/edit.h>
#include <undine/undine.h>

#include "base/stream.h"
#include "mcp/tools.h"
#include "scene/heightmap.h"
#include "undine/points.h"
#include "undine/times.h"

typedef struct input {
    const uint8_t *bytes;
    size_t size;
    /// The same, with a zero after it.
    char *text;
} input;

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

/// In the working folder.
static const char *as_file(input given, const char *name) {
    FILE *file = fopen(name, "wb");
    require(file != NULL && fwrite(given.bytes, 1, given.size, file) == given.size && fclose(file) == 0);
    return name;
}

/// Cuts the next line off a text.
static const char *take_line(char **text) {
    char *line = *text;
    char *end = line + strcspn(line, "\n");
    *text = end + (*end != '\0');
    *end = '\0';
    return line;
}

static undine_scene *load_everything(void) {
    undine_scene *scene = undine_scene_load(FAULTS_FOLDER "/everything.json", NULL);
    require(scene != NULL);
    return scene;
}

/// What can be read can be written, and read again.
static void fuzz_scene(input given) {
    undine_scene *scene = undine_scene_parse(given.bytes, given.size, "scene.json", NULL);
    if (scene != NULL && undine_scene_store_in_full(scene, "saved.json", NULL) == UNDINE_OK) {
        undine_scene *again = undine_scene_load("saved.json", NULL);
        require(again != NULL);
        undine_scene_destroy(again);
    }
    undine_scene_destroy(scene);
}

/// A path or an address, a value, and then any scene in place of the usual one.
static void fuzz_edits(input given) {
    const char *path = take_line(&given.text);
    const char *value = take_line(&given.text);
    undine_scene *scene = undine_scene_parse(given.text, strlen(given.text), "scene.json", NULL);
    scene = scene != NULL ? scene : load_everything();
    undine_scene_destroy(undine_scene_edit(scene, path, value, NULL));
    undine_scene_destroy(undine_scene_insert(scene, path, value, NULL));
    undine_scene_destroy(undine_scene_remove(scene, path, NULL));
    undine_scene_look_up(scene, path, &(undine_thing){0}, sizeof(undine_thing), NULL);
    undine_scene_set(scene, path, value, NULL);
    undine_scene_destroy(scene);
}

static void fuzz_points(input given) {
    points list = {0};
    if (points_read(as_file(given, "points.csv"), &list, NULL) == UNDINE_OK) {
        require(list.coordinates.size == list.count * sizeof(double[3]));
    }
    un_buffer_free(&list.coordinates);
}

static void fuzz_grid(input given) {
    static const char *const names[] = {"grid.asc", "grid.r32"};
    undine_scene_def def;
    undine_scene_def_init(&def, sizeof def);
    for (size_t i = 0; i < UN_COUNT_OF(names); i++) {
        un_heightmap map;
        if (un_heightmap_load(as_file(given, names[i]), &def, &map, NULL) == UNDINE_OK &&
            un_heightmap_fill(&map.heights, &(size_t){0}, NULL) == UNDINE_OK) {
            require(isfinite(map.heights.pixels[0]));
        }
        undine_image_free(&map.heights);
    }
}

/// What the worlds may still allocate. A damaged snapshot can be a sound one of a river that takes minutes to solve.
static size_t allowance = SIZE_MAX;

static void *allocate(void *context, size_t bytes) {
    (void)context;
    bool is_allowed = bytes <= allowance;
    allowance -= is_allowed ? bytes : 0;
    return is_allowed ? malloc(bytes) : NULL;
}

static void release(void *context, void *memory) {
    (void)context;
    free(memory);
}

/// Only the scalar kernels are watched.
static undine_world_def plain_world(void) {
    static const undine_allocator allocator = {allocate, release, NULL};
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.allocator = &allocator;
    def.threads = 1;
    def.simd = UNDINE_SIMD_SCALAR;
    return def;
}

static undine_world *the_world(void) {
    static undine_world *world;
    if (world == NULL) {
        undine_world_def def = plain_world();
        undine_scene *scene = load_everything();
        world = undine_scene_create_world(scene, &def, NULL);
        require(undine_world_step(world, 0.1) == UNDINE_OK);
        undine_scene_destroy(scene);
    }
    return world;
}

/// There is no such water, so the file is read and no sea is made.
static void fuzz_buoy(input given) {
    require(undine_water_load_buoy(the_world(), (undine_water){0}, as_file(given, "buoy.txt"), given.size % 2, NULL) !=
            UNDINE_OK);
}

/// Times on the command line, and the arguments of an assistant's tools.
static void fuzz_words(input given) {
    times when;
    un_json *arguments = NULL;
    if (times_parse(given.text, &when, NULL) == UNDINE_OK) {
        require(fabs(times_at(&when, when.count - 1)) <= UNDINE_MAX_TIME);
    }
    if (un_json_parse(given.text, &arguments, NULL) == UNDINE_OK && arguments->kind == UN_JSON_OBJECT) {
        for (const tool *each = tools; each->name != NULL; each++) {
            tool_check(each, arguments, NULL);
        }
    }
    free(arguments);
}

typedef struct stored {
    uint8_t bytes[1 << 20];
    size_t size;
} stored;

/// Random bytes would never pass the checksum, so the input is a list of changes: where, in three bytes, and to what.
static const stored *damage(const stored *sound, input given) {
    static stored wrong;
    const size_t checksum_at = sound->size - sizeof(uint64_t);
    memcpy(wrong.bytes, sound->bytes, sound->size);
    wrong.size = sound->size;
    for (const uint8_t *change = given.bytes; change + 4 <= given.bytes + given.size; change += 4) {
        wrong.bytes[(size_t)(change[0] | change[1] << 8 | change[2] << 16) % checksum_at] = change[3];
    }
    memcpy(wrong.bytes + checksum_at, &(uint64_t){un_checksum(wrong.bytes, checksum_at)}, sizeof(uint64_t));
    return &wrong;
}

static void use_world(undine_world *world) {
    undine_world_step(world, 0.05);
    for (int i = 0; i < 8; i++) {
        require(!isinf(undine_height(world, 5.0 * i - 20, 3.0 * i - 16)));
    }
}

static void fuzz_snapshot(input given) {
    static stored sound[3];
    undine_world *world = the_world();
    if (sound[0].size == 0) {
        undine_world_save(world, UNDINE_SAVE_CALM_WAKES, sound[0].bytes, sizeof sound[0].bytes, &sound[0].size, NULL);
        undine_world_save(world, 0, sound[1].bytes, sizeof sound[1].bytes, &sound[1].size, NULL);
        undine_wake_save(world, undine_wake_at(world, 0), sound[2].bytes, sizeof sound[2].bytes, &sound[2].size, NULL);
    }
    size_t kind = given.size % 4 % 3;
    const stored *wrong = damage(&sound[kind], given);
    allowance = 8 << 20;
    undine_status status = kind < 2 ? undine_world_restore(world, wrong->bytes, wrong->size)
                                    : undine_wake_restore(world, undine_wake_at(world, 0), wrong->bytes, wrong->size);
    allowance = SIZE_MAX;
    if (status == UNDINE_OK) {
        use_world(world);
        require(undine_world_restore(world, sound[1].bytes, sound[1].size) == UNDINE_OK);
    }
}

static undine_world *make_beach(void) {
    static const float heights[3][2] = {{-4, -4}, {0, 0}, {2, 2}};
    undine_world_def def = plain_world();
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    sea.model = UNDINE_MODEL_GERSTNER;
    sea.ripples_strength = 0;
    sea.shore_cell_size = 20;
    undine_world *world = undine_world_create(&def, NULL);
    undine_terrain_def land = {sizeof land, 2, 3, UNDINE_TERRAIN_ROLE_WHOLE, {-20, -20}, {40, 20}};
    require(undine_ocean_create(world, &sea, NULL) == UNDINE_OK &&
            undine_terrain_create(world, &land, heights[0], sizeof heights[0], NULL) == UNDINE_OK);
    return world;
}

static void fuzz_bake(input given) {
    static stored sound;
    if (sound.size == 0) {
        undine_world *baked = make_beach();
        require(undine_world_bake(baked) == UNDINE_OK);
        require(undine_world_save_bake(baked, sound.bytes, sizeof sound.bytes, &sound.size, NULL) == UNDINE_OK);
        undine_world_destroy(baked);
    }
    const stored *wrong = damage(&sound, given);
    undine_world *world = make_beach();
    undine_bake *bake = undine_bake_create(world, NULL);
    if (undine_bake_offer(bake, wrong->bytes, wrong->size, NULL) == UNDINE_OK &&
        undine_bake_run(bake, NULL, NULL, NULL) == UNDINE_OK && undine_bake_commit(world, bake) == UNDINE_OK) {
        use_world(world);
    }
    undine_bake_destroy(bake);
    undine_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const struct {
        const char *name;
        void (*run)(input given);
    } parsers[] = {{"scene", fuzz_scene}, {"edits", fuzz_edits}, {"points", fuzz_points},     {"grid", fuzz_grid},
                   {"buoy", fuzz_buoy},   {"words", fuzz_words}, {"snapshot", fuzz_snapshot}, {"bake", fuzz_bake}};
    const char *name = getenv("UNDINE_FUZZ");
    size_t chosen = 0;
    while (name == NULL || strcmp(name, parsers[chosen].name) != 0) {
        require(++chosen < UN_COUNT_OF(parsers));
    }
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, bytes, size);
    parsers[chosen].run((input){bytes, size, text});
    free(text);
    return 0;
}
