// From a scene to a world.
#pragma once

#include "scene/scene.h"

/// Passes a world's own error on.
undine_status un_from_world(const undine_world *world, undine_status status, undine_error *error);

/// Adds an item, and names it in any message. A water takes the place of one of its name, which is of its type.
undine_status un_scene_put(const undine_scene *scene, un_list_id list, un_item *item, undine_world *world,
                           undine_error *error);

undine_status un_scene_put_water(const undine_scene *scene, un_item item, undine_world *world, undine_error *error);

undine_status un_scene_give_orders(un_item *item, undine_world *world, undine_body body, undine_error *error);

/// The bodies before it in its list are in the world already, and may share their hulls.
undine_status un_scene_add_body(const undine_scene *scene, un_item *item, undine_world *world, undine_error *error);
