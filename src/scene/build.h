// From a scene to a world.
#pragma once

#include "scene/scene.h"

/// Passes a world's own error on.
undine_status un_from_world(const undine_world *world, undine_status status, undine_error *error);

/// One of a scene's lists, on its way into a world.
typedef struct un_delivery {
    const undine_scene *scene;
    un_list_id list;
    undine_world *world;
    undine_error *error;
    /// May be null. Tells the items that the world has already.
    bool (*is_kept)(const void *context, un_list_id list, un_item *item);
    const void *context;
} un_delivery;

typedef undine_status un_item_step(const un_delivery *work, un_item *item);

/// Takes a step for each item that is not kept. Those of waters are one batch.
undine_status un_scene_for_each(const un_delivery *work, un_item_step *step);

/// Adds the items, and names them in any message. A water takes the place of one of its name, which is of its type.
undine_status un_scene_put_list(const un_delivery *work);

/// All but its lists, which the second adds once the world's surface has the water.
undine_status un_scene_put_water(const undine_scene *scene, un_item item, undine_world *world, undine_error *error);
undine_status un_scene_give_lists(un_item *item, undine_world *world, undine_error *error);

undine_status un_scene_give_orders(un_item *item, undine_world *world, undine_body body, undine_error *error);

/// The bodies before it in its list are in the world already, and may share their hulls.
undine_status un_scene_add_body(const undine_scene *scene, un_item *item, undine_world *world, undine_error *error);
