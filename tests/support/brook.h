// Rivers on a plain that falls by one in a thousand towards +Z.
#pragma once

#include "coast.h"

double brook_level(double z);

/// Half a metre over that.
double flood_plain(double x, double z);

/// A world with that ground, from z = -20 to 220. Null for none.
undine_world *world_on(relief *height);

undine_river_def carrying(const char *name, float discharge);

/// Each row is x, y, z and the width.
void fill_points(undine_river_point_def *points, const double (*rows)[4], size_t count);
undine_water add_river(undine_world *world, undine_river_def def, const double (*rows)[4], size_t count);

/// Along x = 0, from z = 0 to 200.
undine_water add_brook(undine_world *world, undine_river_def def, double width);

void add_pillar(undine_world *world, double x, double z, float width);

undine_river_info river_state(const undine_world *world, undine_water river);
undine_river_section section_near(const undine_world *world, undine_water river, double x, double z);

/// Velocity times depth as queries give them, summed along a line. It counts what crosses towards +Z if that runs to
/// +X.
double flux_across(const undine_world *world, const double from[2], const double to[2]);

/// The same from x = -15 to 15.
double flux_at(const undine_world *world, double z);
