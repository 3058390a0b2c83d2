// Edits of a scene's text. Each is spliced into a copy, which is then read as any file is.
#include "scene/edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/files.h"
#include "support/json_splice.h"

const char *undine_scene_text(const undine_scene *scene) {
    return scene != NULL ? scene->source.data : NULL;
}

static undine_scene *read_as(const undine_scene *scene, const char *text, const char *path, undine_error *error) {
    undine_scene *made = undine_scene_parse(text, text != NULL ? strlen(text) : 0, path, error);
    if (made == NULL) {
        return NULL;
    }
    made->has_byte_order_mark = scene->has_byte_order_mark;
    made->has_carriage_returns = scene->has_carriage_returns;
    undine_scene_set_progress(made, scene->progress, scene->progress_context);
    un_buffer_add(&made->fence, scene->fence.size > 0 ? scene->fence.data : "");
    if (un_buffer_check(&made->fence, error) != UNDINE_OK) {
        undine_scene_destroy(made);
        return NULL;
    }
    return made;
}

undine_scene *undine_scene_rewrite(const undine_scene *scene, const char *text, undine_error *error) {
    if (scene == NULL) {
        un_error_write(error, UNDINE_INVALID, "the scene is null");
        return NULL;
    }
    return read_as(scene, text, scene->path.data, error);
}

/// A setting that names another thing. Without that thing, its holder goes too or else only the setting does.
typedef struct reference {
    un_list_id named;
    un_list_id holder;
    const char *key;
    bool is_vital;
} reference;

static const reference references[] = {{UN_BODIES, UN_CAMERAS, "body", true},
                                       {UN_BODIES, UN_EXCLUSIONS, "body", true},
                                       {UN_BODIES, UN_WAKES, "follow", false},
                                       {UN_WATERS, UN_BODIES, "water", false},
                                       {UN_WATERS, UN_WAKES, "water", false}};

/// `path` is that of the new scene, or null for the old one's.
static undine_scene *edit(const undine_scene *scene, undine_status (*splice)(un_editing *work), un_editing work,
                          const char *path) {
    if (work.where == NULL || work.what == NULL) {
        un_error_write(work.error, UNDINE_INVALID, "a path, an address or a value is null");
        return NULL;
    }
    work.scene = undine_scene_rewrite(scene, undine_scene_text(scene), work.error);
    if (work.scene == NULL) {
        return NULL;
    }
    un_buffer_add(&work.text, scene->source.data);
    bool is_spliced = un_buffer_check(&work.text, work.error) == UNDINE_OK && splice(&work) == UNDINE_OK;
    undine_scene *made =
        is_spliced ? read_as(scene, work.text.data, path != NULL ? path : scene->path.data, work.error) : NULL;
    undine_scene_destroy(work.scene);
    un_buffer_free(&work.text);
    return made;
}

undine_status un_editing_follow_name(un_editing *work, un_list_id kind, const char *old, const char *name) {
    for (const reference *each = references; each < references + UN_COUNT_OF(references); each++) {
        un_list *list = &work->scene->lists[each->holder];
        for (uint32_t i = list->count; each->named == kind && i-- > 0;) {
            un_target holder = un_target_inside(&(un_target){0}, each->holder, list, &list->items[i]);
            un_thing thing = un_target_thing(work->scene, &holder);
            if (strcmp(un_thing_text(&thing, each->key), old) == 0) {
                UN_TRY(name == NULL && each->is_vital
                           ? un_json_remove(&work->text, holder.address, work->error)
                           : un_json_put(&work->text, holder.address, each->key, name, work->error));
            }
        }
    }
    return UNDINE_OK;
}

undine_scene *undine_scene_edit(const undine_scene *scene, const char *path, const char *value, undine_error *error) {
    return edit(scene, un_editing_splice_setting, (un_editing){.where = path, .what = value, .error = error}, NULL);
}

static undine_status check_object(const char *object, undine_error *error) {
    un_buffer copy = {0};
    un_json *root = NULL;
    un_buffer_add(&copy, object);
    undine_status status = copy.failed ? UN_FAIL_MEMORY(error) : un_json_parse(copy.data, &root, error);
    if (status == UNDINE_OK && root->kind != UN_JSON_OBJECT) {
        status = UN_FAIL(error, UNDINE_INVALID, "what is put in a list must be an object in { }");
    }
    free(root);
    un_buffer_free(&copy);
    return status;
}

static undine_status splice_in(un_editing *work) {
    char holder[UN_ADDRESS_BYTES];
    snprintf(holder, sizeof holder, "%s", work->where);
    char *index = strrchr(holder, '/');
    if (holder[0] != '/' || index[1] == '\0' || index[1 + strspn(index + 1, "0123456789")] != '\0') {
        return UN_FAIL(work->error, UNDINE_INVALID, "'%s' is not a place in a list, such as /waters/0", holder);
    }
    *index++ = '\0';
    un_target target;
    un_list_id kind = 0;
    char keys[160] = "";
    UN_TRY(check_object(work->what, work->error));
    UN_TRY(un_target_of_path(work->scene, holder, &target, work->error));
    for (int i = 0; un_target_list(work->scene, &target, i, &kind) != NULL; i++) {
        if (strcmp(un_item_kinds[kind].key, target.setting) == 0) {
            return un_json_insert(&work->text, target.address, target.setting, strtoul(index, NULL, 10), work->what,
                                  work->error);
        }
        un_list_word(keys, sizeof keys, un_item_kinds[kind].key);
    }
    return UN_FAIL(work->error, UNDINE_INVALID, "there is no list at %s; the lists there are: %s", holder, keys);
}

undine_scene *undine_scene_insert(const undine_scene *scene, const char *address, const char *object,
                                  undine_error *error) {
    return edit(scene, splice_in, (un_editing){.where = address, .what = object, .error = error}, NULL);
}

static undine_status splice_out(un_editing *work) {
    un_target target;
    UN_TRY(un_target_at(work->scene, work->where, &target, work->error));
    if (target.item == NULL) {
        return UN_FAIL(work->error, UNDINE_INVALID, "the scene itself cannot be removed");
    }
    UN_TRY(un_editing_follow_name(work, target.kind, un_item_name(target.kind, target.item), NULL));
    return un_json_remove(&work->text, target.address, work->error);
}

undine_scene *undine_scene_remove(const undine_scene *scene, const char *address, undine_error *error) {
    return edit(scene, splice_out, (un_editing){.where = address, .what = "", .error = error}, NULL);
}

static undine_status move_path(un_editing *work, const un_target *target, const char *key, const char *path) {
    un_buffer value = {0};
    bool is_moved = un_scene_add_moved_path(work->scene, path, work->where, &value);
    undine_status status = un_buffer_check(&value, work->error);
    if (status == UNDINE_OK && is_moved) {
        status = un_json_put(&work->text, target->address, key, value.data, work->error);
    }
    un_buffer_free(&value);
    return status;
}

static undine_status move_paths(un_editing *work, const un_target *target) {
    un_thing thing = un_target_thing(work->scene, target);
    int part = 0;
    const undine_setting *setting = NULL;
    for (uint32_t i = 0; (setting = un_thing_setting_at(&thing, i, &part)) != NULL; i++) {
        UN_TRY(setting->type == UNDINE_SETTING_PATH
                   ? move_path(work, target, setting->name, un_thing_text(&thing, setting->name))
                   : UNDINE_OK);
    }
    un_list_id kind = 0;
    un_list *list = NULL;
    for (int i = 0; (list = un_target_list(work->scene, target, i, &kind)) != NULL; i++) {
        for (uint32_t n = 0; n < list->count; n++) {
            un_target inside = un_target_inside(target, kind, list, &list->items[n]);
            UN_TRY(move_paths(work, &inside));
        }
    }
    return UNDINE_OK;
}

static undine_status splice_paths(un_editing *work) {
    return move_paths(work, &(un_target){.kind = UN_KIND_COUNT});
}

undine_scene *undine_scene_relocate(const undine_scene *scene, const char *path, undine_error *error) {
    return edit(scene, splice_paths, (un_editing){.where = path, .what = "", .error = error}, path);
}

undine_status undine_scene_store(const undine_scene *scene, undine_error *error) {
    if (scene == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the scene is null");
    }
    UN_TRY(un_path_check_within(scene->path.data, scene->fence.data, error));
    un_buffer file = {0};
    un_buffer_add(&file, scene->has_byte_order_mark ? "\xEF\xBB\xBF" : "");
    for (const char *at = scene->source.data; *at != '\0'; at++) {
        un_buffer_add(&file, *at == '\n' && scene->has_carriage_returns ? "\r" : "");
        un_buffer_append(&file, at, 1);
    }
    undine_status status = un_file_write(scene->path.data, &file, error);
    un_buffer_free(&file);
    return status;
}
