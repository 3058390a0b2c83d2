#pragma once

#include "scene/scene.h"

/// Gives a world the scene's terrain, if it has one. `logger` may be null.
undine_status un_scene_add_terrain(const undine_scene *scene, undine_world *world, const undine_logger *logger,
                                   undine_error *error);
