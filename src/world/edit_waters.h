// What the calls that change a water share.
#pragma once

#include "world/world.h"

/// A copy that borrows from the world's own.
undine_status un_world_water(undine_world *world, undine_water handle, un_water *water);

/// The same, but it refuses a river.
undine_status un_world_still_water(undine_world *world, undine_water handle, un_water *water);

/// Gives a water that has only its type and valid settings a look and a handle, and adds it. `created` may be null.
undine_status un_world_add_water(undine_world *world, un_water *water, undine_water *created);

/// Puts a water in the place of the one with its handle.
undine_status un_world_replace_water(undine_world *world, const un_water *water);

/// The same for a water with valid settings of its own type, which gets all that follows from them.
undine_status un_world_put_water(undine_world *world, un_water *water, const un_wave_extras *extras);

/// The same, after making all its seas again from its settings and those extras.
undine_status un_world_rebuild_water(undine_world *world, un_water *water, const un_wave_extras *extras);

/// Of a water in the current surface.
void un_world_warn_if_too_shallow(const undine_world *world, undine_water handle);

/// Fills in what follows from a water's valid settings, but for its weather, and checks those against its extras.
undine_status un_water_complete(un_water *water, const un_wave_extras *extras, undine_error *error);

/// The seas of a complete water, through the changes of its present weather, if it has one. Those need no models.
undine_status un_world_make_weather(undine_world *world, const un_water *water, const un_wave_extras *extras,
                                    un_weather **made);

/// Fills a stage for a change, which has valid settings, or for the water's own weather if that is null. It gets a
/// reference to its model. `kin` may be null, and is the water's weather so far.
undine_status un_world_make_stage(undine_world *world, const un_water *water, const un_wave_extras *extras,
                                  const undine_weather_def *change, const un_weather *kin, un_stage *stage);

/// Gives a water a new weather, and lets go of the caller's reference to that.
undine_status un_world_publish_weather(undine_world *world, un_water *water, un_weather *weather);
