#include "base/error.h"
#include "base/hash.h"
#include "ground/primitives.h"
#include "ground/triangles.h"
#include "math/rotation.h"
#include "settings/check.h"

static un_bounds primitive_bounds(const un_solid *solid) {
    double reach[3] = {0};
    for (int i = 0; i < 9; i++) {
        reach[i % 3] += un_abs(solid->rotation.rows[i % 3].of[i / 3]) * (double)solid->prop.extent[i / 3] / 2;
    }
    return (un_bounds){{-reach[0], -reach[2]}, {reach[0], reach[2]}};
}

static uint64_t hash_of(const un_solid *solid) {
    const undine_prop_def *def = &solid->prop;
    uint64_t hash = def->shape;
    for (int axis = 0; axis < 3; axis++) {
        hash = un_hash_double(hash, def->position[axis]);
    }
    if (def->shape != UNDINE_SHAPE_MESH) {
        return un_hash_floats(un_hash_floats(hash, def->rotation, 4), def->extent, 3);
    }
    hash = un_hash_floats(hash, solid->mesh.vertices, 3 * (size_t)solid->mesh.vertex_count);
    return un_hash_words(hash, solid->mesh.indices, 3 * solid->mesh.triangle_count);
}

undine_status un_prop_init(un_solid *solid, un_heap *heap, const undine_prop_def *def, const undine_mesh *mesh,
                           undine_error *error) {
    undine_prop_def *whole = &solid->prop;
    undine_mesh_init(&solid->mesh, sizeof solid->mesh);
    UN_TRY(un_settings_read(undine_prop_settings(), whole, def, error));
    un_quaternion rotation;
    UN_TRY(un_quaternion_read(&rotation, whole->rotation, error));
    solid->rotation = un_rotation_matrix(rotation);
    bool is_mesh = whole->shape == UNDINE_SHAPE_MESH;
    UN_TRY(is_mesh ? un_triangles_adopt(solid, heap, mesh, error) : UNDINE_OK);
    solid->bounds = is_mesh ? solid->cells.bounds : primitive_bounds(solid);
    for (size_t axis = 0; axis < 2; axis++) {
        solid->bounds.low[axis] += whole->position[2 * axis];
        solid->bounds.high[axis] += whole->position[2 * axis];
    }
    solid->hash = hash_of(solid);
    return UNDINE_OK;
}

void un_prop_cross(const un_solid *solid, double x, double z, un_column *column) {
    const undine_prop_def *def = &solid->prop;
    double offset[2] = {x - def->position[0], z - def->position[2]};
    if (def->shape == UNDINE_SHAPE_MESH) {
        un_triangles_cross(solid, offset[0], offset[1], column);
        return;
    }
    un_line upward;
    un_to_doubles(upward.start, un_unapply(solid->rotation, un_vec(offset[0], 0, offset[1])));
    un_to_doubles(upward.direction, solid->rotation.rows[1]);
    un_solid_span span = un_primitive_span(def->shape, def->extent, upward);
    un_column_add(column, (un_solid_span){def->position[1] + span.bottom, def->position[1] + span.top});
}
