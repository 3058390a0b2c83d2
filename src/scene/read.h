#pragma once

#include "scene/scene.h"
#include "support/json.h"

/// Fills an empty scene from its JSON. Messages begin with "line N".
undine_status un_scene_read(undine_scene *scene, const un_json *root, undine_error *error);

/// Fills an empty list of the kind that items hold. Free it after a failure too.
undine_status un_entries_read(un_list_id id, const un_json *entries, un_list *list, undine_error *error);
