#pragma once

#include "scene/json.h"
#include "scene/scene.h"

/// Fills an empty scene from its JSON. Messages begin with "line N".
undine_status un_scene_read(undine_scene *scene, const un_json *root, undine_error *error);
