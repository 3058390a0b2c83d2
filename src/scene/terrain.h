#pragma once

#include "scene/scene.h"

/// Gives a world the scene's terrain, if it has one.
undine_status un_scene_add_terrain(const undine_scene *scene, undine_world *world, undine_error *error);
