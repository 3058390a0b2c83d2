// The shape of one exclusion.
#pragma once

#include <stdbool.h>

#include <undine/exclusion.h>

/// Checks what it is given, and fills in all but the handle.
undine_status un_volume_init(undine_volume *volume, const undine_exclusion_def *def, const undine_mesh *mesh,
                             undine_error *error);

/// Leaves the volume as it was if the pose is not valid.
undine_status un_volume_place(undine_volume *volume, const double position[3], const float rotation[4],
                              undine_error *error);

bool un_volume_holds(const undine_volume *volume, double x, double y, double z);

uint64_t un_volume_hash(const undine_volume *volume);
