// Each allocation of the core and of the scene library fails in turn. The linker sends their calls here, and
// `make sanitize` finds what they leak.
#include <undine/edit.h>

#include "scratch.h"
#include "sea.h"

/// The allocation that fails, counted down; 0 for none.
static long countdown;

static bool is_refused(void) {
    return countdown > 0 && --countdown == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    return is_refused() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return is_refused() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

typedef struct story {
    undine_scene *scene;
    undine_scene *edited;
    undine_world *world;
    undine_surface *surface;
    const char *file;
    undine_error error;
} story;

typedef undine_status chapter(story *told);

static undine_status status_of(const void *made, const story *told) {
    return made != NULL ? UNDINE_OK : told->error.status;
}

static undine_status load(story *told) {
    told->scene = undine_scene_load(FAULTS_FOLDER "/everything.json", &told->error);
    return status_of(told->scene, told);
}

static undine_status make_world(story *told) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.threads = 1;
    told->world = undine_scene_create_world(told->scene, &def, &told->error);
    return status_of(told->world, told);
}

static undine_status replace_edited(story *told, undine_scene *made) {
    if (made != NULL) {
        undine_scene_destroy(told->edited);
        told->edited = made;
    }
    return status_of(made, told);
}

static undine_status move_river(story *told) {
    return replace_edited(told, undine_scene_edit(told->scene, "brook.points.0.position", "5,1.4,20", &told->error));
}

static undine_status add_body(story *told) {
    return replace_edited(told, undine_scene_insert(told->edited, "/bodies/9", "{\"name\": \"crate\"}", &told->error));
}

static undine_status remove_lake(story *told) {
    return replace_edited(told, undine_scene_remove(told->edited, "/waters/1", &told->error));
}

static undine_status update(story *told) {
    return undine_scene_update_world(told->scene, told->edited, told->world, NULL, &told->error);
}

static undine_status set_list(story *told) {
    return undine_scene_set(told->scene, "sea.zones", "[{\"radius\": 3}, {\"radius\": 4}]", &told->error);
}

static undine_status make_surface(story *told) {
    told->surface = undine_surface_create(told->world, UNDINE_USE_QUERIES | UNDINE_USE_DRAWING, &told->error);
    return status_of(told->surface, told);
}

static undine_status evaluate(story *told) {
    return undine_surface_evaluate(told->surface, 1, &told->error);
}

static undine_status save(story *told) {
    return undine_scene_store_in_full(told->scene, told->file, &told->error);
}

static undine_status relocate(story *told) {
    return replace_edited(told, undine_scene_relocate(told->scene, told->file, &told->error));
}

static undine_status store_bake(story *told) {
    return undine_world_store_bake(told->world, told->file, &told->error);
}

/// Fails each of its allocations, until it needs no more than it gets.
static void tell(chapter *part, story *told, const char *name) {
    uint64_t before = undine_world_hash(told->world);
    long failing = 1;
    for (countdown = failing; part(told) != UNDINE_OK; countdown = ++failing) {
        if (countdown != 0 || told->error.status != UNDINE_OUT_OF_MEMORY || undine_world_hash(told->world) != before) {
            countdown = 0;
            fail_msg("%s, allocation %ld: %s", name, failing, told->error.message);
        }
    }
    bool has_ignored_one = countdown == 0;
    countdown = 0;
    if (has_ignored_one || failing == 1) {
        fail_msg("%s took no notice of allocation %ld", name, failing);
    }
}

#define TELL(part) tell(part, &told, #part)

TEST(each_failed_allocation_is_reported_and_leaves_all_as_it_was) {
    story told = {0};
    TELL(load);
    TELL(make_world);
    assert_ok(undine_world_step(told.world, 0.1));
    TELL(move_river);
    TELL(add_body);
    TELL(remove_lake);
    TELL(update);
    TELL(set_list);
    TELL(make_surface);
    TELL(evaluate);
    told.file = scratch_text("kept.bake", "");
    TELL(save);
    TELL(relocate);
    TELL(store_bake);
    assert_ok(undine_world_step(told.world, 0.1));
    undine_surface_destroy(told.surface);
    undine_world_destroy(told.world);
    undine_scene_destroy(told.scene);
    undine_scene_destroy(told.edited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaves_all_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
