// Splices one setting into a scene's text, with all else that changes when it does.
#include <string.h>

#include "scene/edit.h"
#include "support/json_splice.h"
#include "support/settings.h"

/// One thing, before and after a change.
typedef struct change {
    un_editing *work;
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
    undine_status status = name.failed ? UN_FAIL_MEMORY(made->work->error)
                                       : un_editing_follow_name(made->work, made->target.kind,
                                                                un_thing_text(&made->before, "name"), name.data);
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

undine_status un_editing_splice_setting(un_editing *work) {
    change made = {.work = work};
    UN_TRY(un_target_of_path(work->scene, work->where, &made.target, work->error));
    undine_scene_def own = work->scene->def;
    un_item item = made.target.item != NULL ? *made.target.item : (un_item){0};
    made.before = made.target.item != NULL ? un_item_kinds[made.target.kind].thing(&item) : un_scene_thing(&own);
    UN_TRY(undine_scene_set(work->scene, work->where, work->what, work->error));
    // It may have moved in its timeline.
    un_target moved;
    UN_TRY(un_target_at(work->scene, made.target.address, &moved, work->error));
    made.target.item = moved.item;
    made.after = un_target_thing(work->scene, &moved);
    UN_TRY(put_default_camera(&made));
    UN_TRY(follow_renaming(&made));
    UN_TRY(put_list(&made, work->what));
    return put_differences(&made);
}
