#include "ground/volume.h"

#include "base/hash.h"
#include "ground/convex.h"
#include "ground/mesh.h"

void un_volume_place(undine_volume *volume, un_pose pose) {
    un_mat3 rotation = un_rotation_matrix(pose.rotation);
    un_to_doubles(volume->position, pose.position);
    for (int axis = 0; axis < 3; axis++) {
        un_to_floats(volume->axes[axis], un_apply(rotation, un_axis(axis)));
    }
}

undine_status un_volume_init(undine_volume *volume, un_heap *heap, const undine_exclusion_def *def,
                             const undine_mesh *mesh, undine_error *error) {
    *volume = (undine_volume){.size = sizeof *volume};
    if (def->shape == UNDINE_EXCLUSION_SHAPE_MESH) {
        un_shell shell = {0};
        undine_status status = un_mesh_to_shell(&shell, heap, mesh, def->scale, error);
        status = status == UNDINE_OK ? un_convex_bound(volume, &shell, error) : status;
        un_shell_free(&shell, heap);
        return status;
    }
    un_vec3 corners[2] = {un_scale(un_from_floats(def->extent), -0.5), un_scale(un_from_floats(def->extent), 0.5)};
    un_convex_box(volume, &(un_shell){.vertices = corners, .vertex_count = 2});
    volume->plane_count = def->shape == UNDINE_EXCLUSION_SHAPE_BOX ? volume->plane_count : 0;
    return UNDINE_OK;
}

bool un_volume_holds(const undine_volume *volume, double x, double y, double z) {
    un_vec3 offset = un_sub(un_vec(x, y, z), un_from_doubles(volume->position));
    if (!(un_dot(offset, offset) < (double)volume->radius * (double)volume->radius)) {
        return false;
    }
    un_vec3 own;
    double outward = 0;
    for (int axis = 0; axis < 3; axis++) {
        own.of[axis] = un_dot(un_from_floats(volume->axes[axis]), offset);
        outward += own.of[axis] * own.of[axis] / (double)(volume->half_size[axis] * volume->half_size[axis]);
    }
    for (uint32_t i = 0; i < volume->plane_count; i++) {
        if (un_dot(un_from_floats(volume->planes[i]), own) >= (double)volume->planes[i][3]) {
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
