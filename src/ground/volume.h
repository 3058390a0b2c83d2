// The shape of one exclusion.
#pragma once

#include <stdbool.h>

#include <undine/exclusion.h>

#include "base/memory.h"
#include "math/rotation.h"

/// From valid settings. Checks the mesh, and fills in all but the handle and the pose.
undine_status un_volume_init(undine_volume *volume, un_heap *heap, const undine_exclusion_def *def,
                             const undine_mesh *mesh, undine_error *error);

void un_volume_place(undine_volume *volume, un_pose pose);

bool un_volume_holds(const undine_volume *volume, double x, double y, double z);

uint64_t un_volume_hash(const undine_volume *volume);
