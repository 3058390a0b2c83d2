#include "ground/volume.h"

#include "base/hash.h"
#include "ground/convex.h"
#include "ground/mesh.h"
#include "math/elementary.h"

void un_volume_place(undine_volume *volume, un_pose pose) {
    un_mat3 rotation = un_rotation_matrix(pose.rotation);
    un_to_doubles(volume->position, pose.position);
    for (int axis = 0; axis < 3; axis++) {
        un_to_floats(volume->axes[axis], un_apply(rotation, un_axis(axis)));
    }
}

/// Planes that touch a capsule or a cylinder, evenly round its axis, with normals that rise by that many turns.
static void add_ring(undine_volume *volume, double cap, double rise, int count) {
    un_vec3 radii = un_vec((double)volume->half_size[0], cap, (double)volume->half_size[2]);
    for (int i = 0; i < count; i++) {
        un_vec3 normal = un_scale(un_heading(360.0 * i / count), un_cos_turns(rise));
        normal.of[1] = un_sin_turns(rise);
        // The box has those along the axes.
        if (rise != 0 || 4 * i % count != 0) {
            float *plane = volume->planes[volume->plane_count++];
            un_vec3 reach = un_vec(radii.of[0] * normal.of[0], radii.of[1] * normal.of[1], radii.of[2] * normal.of[2]);
            un_to_floats(plane, normal);
            plane[3] = (float)(un_length(reach) + ((double)volume->half_size[1] - cap) * un_abs(normal.of[1]));
        }
    }
}

/// Both use up to all the planes that the box has left.
static void cut_cylinder(undine_volume *box) {
    add_ring(box, 0, 0, 44);
}

static void cut_capsule(undine_volume *box) {
    double cap = un_smallest(un_from_floats(box->half_size));
    add_ring(box, cap, 0, 12);
    for (int end = -1; end <= 1; end += 2) {
        add_ring(box, cap, end * 30.0 / 360, 10);
        add_ring(box, cap, end * 60.0 / 360, 7);
    }
}

undine_status un_volume_init(undine_volume *volume, un_heap *heap, const undine_exclusion_def *def,
                             const undine_mesh *mesh, undine_error *error) {
    *volume = (undine_volume){.size = sizeof *volume};
    if (def->shape == UNDINE_SHAPE_MESH) {
        un_shell shell = {0};
        undine_status status = un_mesh_to_shell(&shell, heap, mesh, def->scale, error);
        status = status == UNDINE_OK ? un_convex_bound(volume, &shell, error) : status;
        un_shell_free(&shell, heap);
        return status;
    }
    un_vec3 corners[2] = {un_scale(un_from_floats(def->extent), -0.5), un_scale(un_from_floats(def->extent), 0.5)};
    un_convex_box(volume, &(un_shell){.vertices = corners, .vertex_count = 2});
    if (def->shape == UNDINE_SHAPE_SPHERE) {
        volume->plane_count = 0;
    } else if (def->shape == UNDINE_SHAPE_CYLINDER) {
        cut_cylinder(volume);
    } else if (def->shape == UNDINE_SHAPE_CAPSULE) {
        cut_capsule(volume);
    }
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
