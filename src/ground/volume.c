#include "ground/volume.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/sized.h"
#include "ground/convex.h"
#include "ground/primitives.h"
#include "math/elementary.h"

undine_status un_volume_place(undine_volume *volume, const double position[3], const float rotation[4],
                              undine_error *error) {
    if (position == NULL || rotation == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the position or the rotation is null");
    }
    undine_exclusion_def pose;
    undine_exclusion_def_init(&pose, sizeof pose);
    memcpy(pose.position, position, sizeof pose.position);
    memcpy(pose.rotation, rotation, sizeof pose.rotation);
    double axes[3][3];
    UN_TRY(undine_settings_validate(undine_exclusion_settings(), &pose, error));
    UN_TRY(un_axes_of(rotation, axes, error));
    memcpy(volume->position, position, sizeof volume->position);
    for (int i = 0; i < 9; i++) {
        volume->axes[i / 3][i % 3] = (float)axes[i / 3][i % 3];
    }
    return UNDINE_OK;
}

undine_status un_volume_init(undine_volume *volume, const undine_exclusion_def *def, const undine_mesh *mesh,
                             undine_error *error) {
    undine_exclusion_def whole;
    undine_exclusion_def_init(&whole, sizeof whole);
    UN_TRY(un_sized_read(&whole, sizeof whole, def, "undine_exclusion_def", error));
    UN_TRY(undine_settings_validate(undine_exclusion_settings(), &whole, error));
    *volume = (undine_volume){.size = sizeof *volume, .plane_count = whole.shape == UNDINE_EXCLUSION_SHAPE_BOX ? 6 : 0};
    for (int side = 0; side < 6; side++) {
        volume->planes[side][side / 2] = side % 2 == 0 ? 1 : -1;
        volume->planes[side][3] = volume->half_size[side / 2] = whole.extent[side / 2] / 2;
    }
    UN_TRY(whole.shape == UNDINE_EXCLUSION_SHAPE_MESH ? un_convex_bound(volume, mesh, whole.scale, error) : UNDINE_OK);
    const float *half = volume->half_size;
    volume->radius = 1.001f * (float)un_sqrt((double)(half[0] * half[0] + half[1] * half[1] + half[2] * half[2]));
    return un_volume_place(volume, whole.position, whole.rotation, error);
}

static double dot(const float one[3], const double other[3]) {
    return (double)one[0] * other[0] + (double)one[1] * other[1] + (double)one[2] * other[2];
}

bool un_volume_holds(const undine_volume *volume, double x, double y, double z) {
    double offset[3] = {x - volume->position[0], y - volume->position[1], z - volume->position[2]};
    if (!(un_max(un_max(un_abs(offset[0]), un_abs(offset[1])), un_abs(offset[2])) < (double)volume->radius)) {
        return false;
    }
    double own[3];
    double outward = 0;
    for (int axis = 0; axis < 3; axis++) {
        own[axis] = dot(volume->axes[axis], offset);
        outward += own[axis] * own[axis] / (double)(volume->half_size[axis] * volume->half_size[axis]);
    }
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        if (dot(volume->planes[i], own) >= (double)volume->planes[i][3]) {
            return false;
        }
    }
    return volume->plane_count > 0 || outward < 1;
}

uint64_t un_volume_hash(const undine_volume *volume) {
    uint64_t hash = un_hash_floats(volume->plane_count, volume->half_size, 3);
    for (int axis = 0; axis < 3; axis++) {
        hash = un_hash_floats(un_hash_double(hash, volume->position[axis]), volume->axes[axis], 3);
    }
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        hash = un_hash_floats(hash, volume->planes[i], 4);
    }
    return hash;
}
