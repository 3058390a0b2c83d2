#include "nodes/baker.h"

#include <stdatomic.h>
#include <stdio.h>

#include "nodes/ground.h"
#include "nodes/kinds.h"
#include "nodes/singleton.h"
#include "nodes/world.h"

enum { DATA, SAVE_COMPRESSED = 32, NO_PROGRESS = 0, ALL_PROGRESS = 1000 };

static struct {
    bool has_change;
    /// Null unless a task has been given it.
    undine_bake *job;
    int64_t task;
    undine_status status;
    undine_error error;
    atomic_int progress;
    atomic_bool is_cancelled;
} baker;

static int note_progress(void *context, float done) {
    (void)context;
    baker.progress = (int)(done * (ALL_PROGRESS - 1));
    return !baker.is_cancelled;
}

static void run(void *context) {
    (void)context;
    baker.status = undine_bake_run(baker.job, note_progress, NULL, &baker.error);
}

static void wait_for_task(void) {
    GD_CALL(gd_singleton("WorkerThreadPool"), "wait_for_task_completion", gd_int(baker.task));
}

void baker_cancel(void) {
    if (baker.job != NULL) {
        baker.is_cancelled = true;
        wait_for_task();
        undine_bake_destroy(baker.job);
        baker.job = NULL;
    }
}

void baker_note_change(void) {
    baker.has_change = true;
    // With no ground left, the tree may be closing.
    if (world_first(RANK_GROUND) == NULL) {
        baker_cancel();
    }
}

/// In the editor beside its scene, and in a game among the player's files. Null for a ground that is in no saved scene.
static gd_value path_of(const node *ground) {
    gd_value owner = gd_ask(gd_self(ground), "get_owner");
    gd_value scene = gd_member(gd_is_true(owner) ? owner : gd_self(ground), "scene_file_path");
    char base[512];
    char path[sizeof base + 32];
    gd_copy_text(gd_ask(scene, gd_is_editor() ? "get_basename" : "md5_text"), base, sizeof base);
    snprintf(path, sizeof path, "%s%s.bake.res", gd_is_editor() ? "" : "user://undine_", base);
    return gd_is_true(scene) ? gd_text(path) : GD_NULL;
}

static void offer(gd_value resource) {
    size_t size = 0;
    const void *bytes = gd_view(gd_member(resource, "data"), &size);
    undine_error error;
    if (bytes != NULL && undine_bake_offer(baker.job, bytes, size, &error) != UNDINE_OK) {
        gd_report_warning(error.message);
    }
}

static void offer_saved(const node *ground) {
    gd_value path = path_of(ground);
    gd_value loader = gd_singleton("ResourceLoader");
    bool is_saved = gd_is_true(path) && gd_is_true(GD_CALL(loader, "exists", path));
    offer(ground->instance.own[BAKE]);
    offer(is_saved && !gd_is_editor() ? GD_CALL(loader, "load", path) : GD_NULL);
}

static void start(undine_world *world) {
    baker.job = undine_bake_create(world, &baker.error);
    if (baker.job == NULL) {
        gd_report_error(baker.error.message);
        return;
    }
    if (world_first(RANK_GROUND) != NULL) {
        offer_saved(world_first(RANK_GROUND));
    }
    baker.progress = NO_PROGRESS;
    baker.is_cancelled = false;
    baker.task = gd.worker_thread_pool_add_native_task(gd.global_get_singleton(gd_name("WorkerThreadPool")), run, NULL,
                                                       true, gd_string("Undine: baking shores"));
}

static bool has_new_parts(const undine_world *world) {
    const undine_surface *surface = undine_world_surface(world);
    undine_shore_info info;
    for (uint32_t i = 0;
         undine_shore_describe(surface, undine_water_at(surface, i), &info, sizeof info, NULL) == UNDINE_OK; i++) {
        if (info.reused_parts < info.parts) {
            return true;
        }
    }
    return false;
}

static void save(node *ground, const undine_world *world) {
    size_t size = 0;
    void *room = NULL;
    undine_world_save_bake(world, NULL, 0, &size, NULL);
    gd_value bytes = gd_bytes(size, &room);
    if (room == NULL || undine_world_save_bake(world, room, size, &size, NULL) != UNDINE_OK) {
        return;
    }
    gd_value resource = gd_new(bake_class.name);
    gd_value path = path_of(ground);
    gd_assign(resource, "data", bytes);
    if (gd_is_true(path) &&
        gd_number(GD_CALL(gd_singleton("ResourceSaver"), "save", resource, path, gd_int(SAVE_COMPRESSED))) == 0) {
        GD_CALL(resource, "take_over_path", path);
    }
    // Without a file of its own, the editor would write all of it into the scene's.
    if (gd_is_true(gd_member(resource, "resource_path")) || !gd_is_editor()) {
        gd_keep(&ground->instance.own[BAKE], resource);
    }
}

static void commit(undine_world *world) {
    wait_for_task();
    undine_status status = baker.status == UNDINE_OK
                               ? from_world(world, undine_bake_commit(world, baker.job), &baker.error)
                               : baker.status;
    undine_bake_destroy(baker.job);
    baker.job = NULL;
    node *ground = world_first(RANK_GROUND);
    if (status != UNDINE_OK) {
        gd_report_error(baker.error.message);
    } else if (!undine_world_needs_bake(world)) {
        if (ground != NULL && has_new_parts(world)) {
            save(ground, world);
        }
        singleton_announce("baked");
    }
}

static void start_if_needed(undine_world *world) {
    if (baker.job == NULL && baker.has_change) {
        baker.has_change = false;
        if (undine_world_needs_bake(world)) {
            start(world);
        }
    }
}

void baker_poll(undine_world *world) {
    if (baker.job != NULL &&
        gd_is_true(GD_CALL(gd_singleton("WorkerThreadPool"), "is_task_completed", gd_int(baker.task)))) {
        commit(world);
    }
    start_if_needed(world);
}

void baker_finish(undine_world *world) {
    for (start_if_needed(world); baker.job != NULL; start_if_needed(world)) {
        commit(world);
    }
}

double baker_progress(const undine_world *world) {
    if (baker.job != NULL) {
        return (double)baker.progress / ALL_PROGRESS;
    }
    return baker.has_change && undine_world_needs_bake(world) ? 0 : 1;
}

const gd_class bake_class = {
    "UndineBake",
    "Resource",
    "The costly part of a scene's shores. What is stale in it is baked again.",
    sizeof(gd_instance),
    .properties = (const gd_property[]){[DATA] = {"data", GD_TYPE(PACKED_BYTE_ARRAY), NULL, GD_HINT_NONE, "",
                                                  "As undine_world_save_bake writes it.", NULL},
                                        {0}},
};
