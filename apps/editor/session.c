#include "editor/session.h"

#include <stdio.h>
#include <string.h>

#include "support/files.h"

enum { MOST_MEGABYTES = 16 };

static void set_text(un_buffer *buffer, const char *text) {
    un_buffer_free(buffer);
    un_buffer_add(buffer, text);
}

static void hear_warning(void *warnings, undine_log_level level, const char *message) {
    if (level == UNDINE_LOG_WARNING) {
        un_buffer_print(warnings, "%s\n", message);
    }
}

/// Makes a scene the session's, in a new world if need be. If that fails, all is as it was.
static undine_status take(session *work, undine_scene *next, bool may_update, undine_error *error) {
    undine_scene *old = work->scene;
    undine_world *old_world = work->world;
    undine_world_def def = work->world_def;
    def.logger = &(undine_logger){hear_warning, &work->warnings};
    set_text(&work->warnings, "");
    undine_world *world = may_update && undine_scene_can_update(old, next) != 0
                              ? old_world
                              : undine_scene_create_world(next, &def, error);
    undine_status status = world == NULL ? error->status : UNDINE_OK;
    status =
        world != NULL && world == old_world ? undine_scene_update_world(old, next, world, def.logger, error) : status;
    if (status != UNDINE_OK) {
        undine_scene_destroy(next);
        return status;
    }
    work->scene = next;
    work->world = world;
    status = work->follow(work->context, error);
    if (status != UNDINE_OK) {
        undine_error ignored;
        if (world == old_world) {
            undine_scene_update_world(next, old, world, NULL, NULL);
        }
        work->scene = old;
        work->world = old_world;
        work->follow(work->context, &ignored);
    }
    undine_world_destroy(world == old_world ? NULL : (status == UNDINE_OK ? old_world : world));
    undine_scene_destroy(status == UNDINE_OK ? old : next);
    return status;
}

static void remember(session *work, uint64_t gesture) {
    bool goes_on = gesture != 0 && gesture == work->last_gesture;
    work->last_gesture = gesture;
    work->present += goes_on || work->history_count == 0 ? 0 : 1;
    if (work->present == SESSION_MOST_UNDOS) {
        un_buffer_free(work->history);
        memmove(work->history, work->history + 1, (size_t)--work->present * sizeof *work->history);
        work->history[work->present] = (un_buffer){0};
    }
    set_text(&work->history[work->present], undine_scene_text(work->scene));
    work->history_count = work->present + 1;
}

static void forget_history(session *work) {
    work->history_count = work->present = 0;
    remember(work, 0);
}

undine_scene *session_load(const session *work, const char *path_or_name, undine_error *error) {
    undine_scene *scene = un_path_check_within(path_or_name, work->fence, error) == UNDINE_OK
                              ? undine_scene_load(path_or_name, error)
                              : NULL;
    if (scene != NULL && work->fence != NULL && undine_scene_confine(scene, work->fence, error) != UNDINE_OK) {
        undine_scene_destroy(scene);
        return NULL;
    }
    return scene;
}

/// `path` may be the session's own.
static void note_file(session *work, const char *path) {
    un_buffer own = {0};
    un_buffer_add(&own, un_file_is_regular(path) ? path : "");
    un_buffer_free(&work->path);
    un_buffer_free(&work->on_disk);
    work->path = own;
    if (own.size > 0) {
        un_file_read(own.data, MOST_MEGABYTES, &work->on_disk, NULL);
    }
}

undine_status session_open(session *work, const char *path_or_name, undine_scene *scene, undine_scene *edited,
                           undine_error *error) {
    un_buffer text = {0};
    un_buffer_add(&text, undine_scene_text(scene));
    undine_scene_destroy(edited != NULL ? scene : NULL);
    undine_status status = take(work, edited != NULL ? edited : scene, false, error);
    if (status == UNDINE_OK) {
        set_text(&work->stored_text, text.failed ? "" : text.data);
        note_file(work, path_or_name);
        forget_history(work);
    }
    un_buffer_free(&text);
    return status;
}

void session_close(session *work) {
    undine_world_destroy(work->world);
    undine_scene_destroy(work->scene);
    un_buffer_free(&work->warnings);
    un_buffer_free(&work->path);
    un_buffer_free(&work->on_disk);
    un_buffer_free(&work->stored_text);
    for (int i = 0; i < SESSION_MOST_UNDOS; i++) {
        un_buffer_free(&work->history[i]);
    }
}

undine_status session_adopt(session *work, undine_scene *next, uint64_t gesture, undine_error *error) {
    if (next == NULL) {
        return error->status;
    }
    bool is_new = strcmp(undine_scene_text(next), undine_scene_text(work->scene)) != 0;
    UN_TRY(take(work, next, true, error));
    if (is_new) {
        remember(work, gesture);
    }
    return UNDINE_OK;
}

bool session_can_step(const session *work, int steps) {
    return work->present + steps >= 0 && work->present + steps < work->history_count;
}

undine_status session_step(session *work, int steps, undine_error *error) {
    if (!session_can_step(work, steps)) {
        return UN_FAIL(error, UNDINE_INVALID, "there is nothing to %s", steps < 0 ? "undo" : "redo");
    }
    undine_scene *next = undine_scene_rewrite(work->scene, work->history[work->present + steps].data, error);
    UN_TRY(next != NULL ? take(work, next, true, error) : error->status);
    work->present += steps;
    work->last_gesture = 0;
    return UNDINE_OK;
}

bool session_is_unsaved(const session *work) {
    return work->stored_text.failed || strcmp(undine_scene_text(work->scene), work->stored_text.data) != 0;
}

bool session_would_replace(const session *work, const char *path) {
    un_buffer bytes = {0};
    bool is_known = !un_file_is_regular(path) || (un_file_read(path, MOST_MEGABYTES, &bytes, NULL) == UNDINE_OK &&
                                                  un_buffers_are_equal(&bytes, &work->on_disk));
    un_buffer_free(&bytes);
    return !is_known;
}

undine_status session_save(session *work, const char *path, undine_error *error) {
    if (!un_path_has_extension(path, ".json") && strcmp(path, work->path.size > 0 ? work->path.data : ".json") != 0) {
        return UN_FAIL(error, UNDINE_INVALID, "%.200s: a scene's name must end in .json", path);
    }
    undine_scene *moved = undine_scene_relocate(work->scene, path, error);
    undine_status status = moved != NULL ? undine_scene_store(moved, error) : error->status;
    if (status != UNDINE_OK) {
        undine_scene_destroy(moved);
        return status;
    }
    // Earlier texts have paths from the old folder.
    bool has_other_paths = strcmp(undine_scene_text(moved), undine_scene_text(work->scene)) != 0;
    undine_scene_destroy(work->scene);
    work->scene = moved;
    if (has_other_paths) {
        forget_history(work);
    }
    work->last_gesture = 0;
    set_text(&work->stored_text, undine_scene_text(moved));
    note_file(work, path);
    return UNDINE_OK;
}

undine_status session_reload(session *work, const un_buffer *bytes, undine_error *error) {
    UN_TRY(session_adopt(work, undine_scene_parse(bytes->data, bytes->size, work->path.data, error), 0, error));
    set_text(&work->stored_text, undine_scene_text(work->scene));
    un_buffer_free(&work->on_disk);
    un_buffer_append(&work->on_disk, bytes->data, bytes->size);
    return UNDINE_OK;
}

bool session_find(const undine_scene *scene, const char *list, const char *name, char address[SESSION_ADDRESS_BYTES]) {
    undine_thing root;
    undine_thing thing;
    undine_scene_look_up(scene, "", &root, sizeof root, NULL);
    for (int i = 0; root.lists[i] != NULL; i++) {
        for (uint32_t n = 0; n < root.lengths[i] && (list == NULL || strcmp(list, root.lists[i]) == 0); n++) {
            snprintf(address, SESSION_ADDRESS_BYTES, "/%s/%u", root.lists[i], (unsigned)n);
            if (undine_scene_look_up(scene, address, &thing, sizeof thing, NULL) == UNDINE_OK &&
                strcmp(thing.name, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

undine_scene *session_then_edit(undine_scene *scene, const char *address, const char *key, const char *value,
                                undine_error *error) {
    char path[2 * SESSION_ADDRESS_BYTES];
    snprintf(path, sizeof path, "%s/%s", address, key);
    undine_scene *next = scene != NULL ? undine_scene_edit(scene, path, value, error) : NULL;
    undine_scene_destroy(scene);
    return next;
}
