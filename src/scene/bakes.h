#pragma once

#include "scene/scene.h"

/// Bakes a world that was made from the scene, with the help of its stored bake. `logger` may be null.
undine_status un_scene_bake(const undine_scene *scene, undine_world *world, const undine_logger *logger,
                            undine_error *error);
