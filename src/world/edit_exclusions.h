// The world's exclusions, as bodies need them.
#pragma once

#include "world/world.h"

/// Makes sure that adding that many cannot fail.
undine_status un_exclusions_reserve(undine_world *world, uint32_t count);

/// Replaces the exclusions that keep a body's holds dry, for which there is room. `holds` may be null.
void un_exclusions_set_holds(undine_world *world, const un_body *body, const un_holds *holds);

/// Leaves all that a body carries where it is.
void un_exclusions_drop(undine_world *world, const un_body *body);

/// Moves all that bodies carry to where those are now.
void un_exclusions_follow(undine_world *world);
