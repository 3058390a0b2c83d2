// From a scene to a world.
#pragma once

#include "scene/scene.h"

/// Passes a world's own error on.
undine_status un_from_world(const undine_world *world, undine_status status, undine_error *error);

undine_status un_scene_add_water(const undine_scene *scene, un_item item, undine_world *world, undine_error *error);

/// The bodies before it in its list are in the world already.
undine_status un_scene_add_body(const undine_scene *scene, un_item *item, undine_world *world, undine_error *error);
