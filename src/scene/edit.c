// Edits of a scene's text. Each is spliced into a copy, which is then read as any file is.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/address.h"
#include "support/files.h"
#include "support/json_splice.h"
#include "support/settings.h"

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

typedef struct editing {
    /// A copy of the scene that is as its text says, and may be changed.
    undine_scene *scene;
    un_buffer text;
    const char *words[2];
    undine_error *error;
} editing;

/// `path` is that of the new scene, or null for the old one's.
static undine_scene *edit(const undine_scene *scene, undine_status (*splice)(editing *work), editing work,
                          const char *path) {
    if (work.words[0] == NULL || work.words[1] == NULL) {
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

/// `name` is the new one in JSON, or null if the thing is gone.
static undine_status follow_name(editing *work, un_list_id kind, const char *old, const char *name) {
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

/// One thing, before and after a change.
typedef struct change {
    editing *work;
    un_target target;
    un_thing before;
    un_thing after;
} change;

static bool differs(const change *made, int part, const undine_setting *setting) {
    const char *text = un_thing_text(&made->after, setting->name);
    if (text != NULL) {
        return strcmp(text, un_thing_text(&made->before, setting->name)) != 0;
    }
    size_t bytes = setting->count * (setting->type == UNDINE_SETTING_DOUBLE ? sizeof(double) : sizeof(float));
    return memcmp((char *)made->before.defs[part] + setting->offset, (char *)made->after.defs[part] + setting->offset,
                  bytes) != 0;
}

static undine_status put(const change *made, const char *key, const char *value) {
    return un_json_put(&made->work->text, made->target.address, key, value, made->work->error);
}

static undine_status put_setting(const change *made, int part, const undine_setting *setting) {
    un_buffer value = {0};
    un_setting_add_json(&value, made->after.tables[part], made->after.defs[part], setting);
    undine_status status = un_buffer_check(&value, made->work->error);
    if (status == UNDINE_OK) {
        status = put(made, setting->name, setting->type == UNDINE_SETTING_PATH && value.size == 2 ? NULL : value.data);
    }
    un_buffer_free(&value);
    return status;
}

/// A file cannot hold settings that belong to two values of one choice.
static undine_status drop_rivals(const change *made, const undine_setting *kept) {
    undine_setting own = un_setting_with_selection(kept);
    int part = 0;
    for (uint32_t i = 0; own.selector != NULL && un_thing_setting_at(&made->after, i, &part) != NULL; i++) {
        undine_setting other = un_setting_with_selection(un_thing_setting_at(&made->after, i, &part));
        if (other.selector != NULL && strcmp(own.selector, other.selector) == 0 &&
            strcmp(own.selected, other.selected) != 0) {
            UN_TRY(put(made, other.name, NULL));
        }
    }
    return UNDINE_OK;
}

/// A choice goes without saying if the setting that made it is there, and the file does not say otherwise.
static bool is_worth_putting(const change *made, int part, const undine_setting *setting) {
    int named_part = 0;
    const undine_setting *named = un_thing_find(&made->after, made->target.setting, &named_part);
    if (named != NULL && named->selector != NULL && strcmp(named->selector, setting->name) == 0) {
        return un_json_has(&made->work->text, made->target.address, setting->name);
    }
    return setting == named || (differs(made, part, setting) &&
                                un_setting_counts(made->after.tables[part], made->after.defs[part], setting));
}

static undine_status put_differences(const change *made) {
    int part = 0;
    const undine_setting *setting = NULL;
    for (uint32_t i = 0; (setting = un_thing_setting_at(&made->after, i, &part)) != NULL; i++) {
        if (is_worth_putting(made, part, setting)) {
            UN_TRY(drop_rivals(made, setting));
            UN_TRY(put_setting(made, part, setting));
        }
    }
    const char *shape = un_thing_shape(&made->after);
    if (shape != NULL && strcmp(shape, un_thing_shape(&made->before)) != 0) {
        UN_TRY(strcmp(shape, "mesh") != 0 ? put(made, "scale", NULL) : UNDINE_OK);
        UN_TRY(strcmp(shape, "mesh") == 0 || strcmp(shape, "compound") == 0 ? put(made, "size", NULL) : UNDINE_OK);
    }
    return UNDINE_OK;
}

/// A whole list goes in as it was typed.
static undine_status put_list(const change *made, const char *value) {
    un_list_id kind = 0;
    for (int i = 0; un_target_list(made->work->scene, &made->target, i, &kind) != NULL; i++) {
        if (strcmp(un_item_kinds[kind].key, made->target.setting) == 0) {
            return put(made, made->target.setting, value);
        }
    }
    return UNDINE_OK;
}

static undine_status follow_renaming(const change *made) {
    if (made->target.item == NULL || strcmp(made->target.setting, "name") != 0) {
        return UNDINE_OK;
    }
    un_buffer name = {0};
    un_text_add_json(&name, un_thing_text(&made->after, "name"));
    undine_status status =
        name.failed ? UN_FAIL_MEMORY(made->work->error)
                    : follow_name(made->work, made->target.kind, un_thing_text(&made->before, "name"), name.data);
    un_buffer_free(&name);
    return status;
}

/// The camera that a scene without any gets has to be written out before it can be changed.
static undine_status put_default_camera(const change *made) {
    un_buffer *text = &made->work->text;
    if (made->target.kind != UN_CAMERAS || un_json_has(text, made->target.address, "name")) {
        return UNDINE_OK;
    }
    UN_TRY(un_json_insert(text, "", "cameras", 0, "{ \"name\": \"main\" }", made->work->error));
    UN_TRY(put_setting(made, 0, undine_settings_find(undine_camera_settings(), "position")));
    return put_setting(made, 0, undine_settings_find(undine_camera_settings(), "target"));
}

static undine_status splice_setting(editing *work) {
    change made = {.work = work};
    UN_TRY(un_target_of_path(work->scene, work->words[0], &made.target, work->error));
    undine_scene_def own = work->scene->def;
    un_item item = made.target.item != NULL ? *made.target.item : (un_item){0};
    made.before = made.target.item != NULL ? un_item_kinds[made.target.kind].thing(&item) : un_scene_thing(&own);
    UN_TRY(undine_scene_set(work->scene, work->words[0], work->words[1], work->error));
    // It may have moved in its timeline.
    un_target moved;
    UN_TRY(un_target_at(work->scene, made.target.address, &moved, work->error));
    made.target.item = moved.item;
    made.after = un_target_thing(work->scene, &moved);
    UN_TRY(put_default_camera(&made));
    UN_TRY(follow_renaming(&made));
    UN_TRY(put_list(&made, work->words[1]));
    return put_differences(&made);
}

undine_scene *undine_scene_edit(const undine_scene *scene, const char *path, const char *value, undine_error *error) {
    return edit(scene, splice_setting, (editing){.words = {path, value}, .error = error}, NULL);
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

static undine_status splice_in(editing *work) {
    char holder[UN_ADDRESS_BYTES];
    snprintf(holder, sizeof holder, "%s", work->words[0]);
    char *index = strrchr(holder, '/');
    if (holder[0] != '/' || index[1] == '\0' || index[1 + strspn(index + 1, "0123456789")] != '\0') {
        return UN_FAIL(work->error, UNDINE_INVALID, "'%s' is not a place in a list, such as /waters/0", holder);
    }
    *index++ = '\0';
    un_target target;
    un_list_id kind = 0;
    char keys[160] = "";
    UN_TRY(check_object(work->words[1], work->error));
    UN_TRY(un_target_of_path(work->scene, holder, &target, work->error));
    for (int i = 0; un_target_list(work->scene, &target, i, &kind) != NULL; i++) {
        if (strcmp(un_item_kinds[kind].key, target.setting) == 0) {
            return un_json_insert(&work->text, target.address, target.setting, strtoul(index, NULL, 10), work->words[1],
                                  work->error);
        }
        un_list_word(keys, sizeof keys, un_item_kinds[kind].key);
    }
    return UN_FAIL(work->error, UNDINE_INVALID, "there is no list at %s; the lists there are: %s", holder, keys);
}

undine_scene *undine_scene_insert(const undine_scene *scene, const char *address, const char *object,
                                  undine_error *error) {
    return edit(scene, splice_in, (editing){.words = {address, object}, .error = error}, NULL);
}

static undine_status splice_out(editing *work) {
    un_target target;
    UN_TRY(un_target_at(work->scene, work->words[0], &target, work->error));
    if (target.item == NULL) {
        return UN_FAIL(work->error, UNDINE_INVALID, "the scene itself cannot be removed");
    }
    UN_TRY(follow_name(work, target.kind, un_item_name(target.kind, target.item), NULL));
    return un_json_remove(&work->text, target.address, work->error);
}

undine_scene *undine_scene_remove(const undine_scene *scene, const char *address, undine_error *error) {
    return edit(scene, splice_out, (editing){.words = {address, ""}, .error = error}, NULL);
}

static undine_status move_path(editing *work, const un_target *target, const char *key, const char *path) {
    un_buffer value = {0};
    bool is_moved = un_scene_add_moved_path(work->scene, path, work->words[0], &value);
    undine_status status = un_buffer_check(&value, work->error);
    if (status == UNDINE_OK && is_moved) {
        status = un_json_put(&work->text, target->address, key, value.data, work->error);
    }
    un_buffer_free(&value);
    return status;
}

static undine_status move_paths(editing *work, const un_target *target) {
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

static undine_status splice_paths(editing *work) {
    return move_paths(work, &(un_target){.kind = UN_KIND_COUNT});
}

undine_scene *undine_scene_relocate(const undine_scene *scene, const char *path, undine_error *error) {
    return edit(scene, splice_paths, (editing){.words = {path, ""}, .error = error}, path);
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
