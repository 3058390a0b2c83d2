#include "nodes/shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "nodes/convex.h"

/// Null if memory has run out. Room comes in powers of two.
static shape *append(shape_list *list, const node_pose *pose) {
    if ((list->count & (list->count - 1)) == 0) {
        shape *larger = realloc(list->shapes, (2 * (size_t)list->count + 1) * sizeof *larger);
        if (larger == NULL) {
            list->lacks_memory = true;
            return NULL;
        }
        list->shapes = larger;
    }
    shape *added = &list->shapes[list->count++];
    *added = (shape){.bounds = {{HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, -HUGE_VAL}}};
    undine_part_def_init(&added->def, sizeof added->def);
    undine_mesh_init(&added->mesh, sizeof added->mesh);
    memcpy(added->def.position, pose->position, sizeof pose->position);
    return added;
}

static void widen(shape *bounded, const float place[3]) {
    for (size_t axis = 0; axis < 2; axis++) {
        double at = bounded->def.position[2 * axis] + (double)place[2 * axis];
        bounded->bounds[axis][0] = fmin(bounded->bounds[axis][0], at);
        bounded->bounds[axis][1] = fmax(bounded->bounds[axis][1], at);
    }
}

/// Row by row, as Godot keeps it.
static void turn(const float basis[9], float place[3]) {
    const float own[3] = {place[0], place[1], place[2]};
    for (size_t row = 0; row < 3; row++) {
        place[row] = basis[3 * row] * own[0] + basis[3 * row + 1] * own[1] + basis[3 * row + 2] * own[2];
    }
}

static void add_primitive(shape_list *list, uint32_t kind, const double size[3], gd_value transform) {
    node_pose pose = pose_of_transform(transform);
    shape *added = append(list, &pose);
    if (added == NULL) {
        return;
    }
    float basis[12] = {0};
    gd_unwrap(transform, GD_TYPE(TRANSFORM3D), basis);
    added->def.shape = kind;
    memcpy(added->def.rotation, pose.rotation, sizeof pose.rotation);
    for (int corner = 0; corner < 8; corner++) {
        float place[3];
        for (int axis = 0; axis < 3; axis++) {
            added->def.extent[axis] = fmaxf((float)size[axis] * pose.scale[axis], 0.001f);
            place[axis] = (float)size[axis] * ((float)(corner >> axis & 1) - 0.5f);
        }
        turn(basis, place);
        widen(added, place);
    }
}

/// Takes over both arrays, either of which may be null for lack of memory.
static shape *add_mesh(shape_list *list, float *vertices, size_t vertex_count, uint32_t *indices, size_t triangle_count,
                       gd_value transform) {
    node_pose pose = pose_of_transform(transform);
    list->lacks_memory |= vertices == NULL || indices == NULL;
    shape *added = vertices != NULL && indices != NULL && triangle_count > 0 ? append(list, &pose) : NULL;
    if (added == NULL) {
        free(vertices);
        free(indices);
        return NULL;
    }
    float basis[12] = {0};
    gd_unwrap(transform, GD_TYPE(TRANSFORM3D), basis);
    for (size_t i = 0; i < vertex_count; i++) {
        turn(basis, &vertices[3 * i]);
        widen(added, &vertices[3 * i]);
    }
    added->def.shape = UNDINE_SHAPE_MESH;
    added->mesh.vertices = vertices;
    added->mesh.vertex_count = (uint32_t)vertex_count;
    added->mesh.indices = indices;
    added->mesh.triangle_count = triangle_count;
    return added;
}

static float *copy_points(gd_value packed, size_t *count) {
    size_t size = 0;
    const void *given = gd_view(packed, &size);
    float *points = calloc(size + 1, 1);
    *count = size / sizeof(float[3]);
    return points != NULL && given != NULL ? memcpy(points, given, size) : points;
}

void shapes_add_faces(shape_list *list, gd_value faces, gd_value transform) {
    size_t count = 0;
    float *vertices = copy_points(faces, &count);
    uint32_t *indices = malloc((count + 1) * sizeof *indices);
    for (uint32_t i = 0; indices != NULL && i < count; i++) {
        indices[i] = i;
    }
    add_mesh(list, vertices, count, indices, count / 3, transform);
}

static void add_convex(shape_list *list, gd_value points, gd_value transform) {
    size_t count = 0;
    size_t triangles = 0;
    float *vertices = copy_points(points, &count);
    uint32_t *indices = vertices != NULL ? convex_hull((const float(*)[3])vertices, count, &triangles) : NULL;
    add_mesh(list, vertices, count, indices, triangles, transform);
}

void grid_indices(uint32_t columns, uint32_t rows, uint32_t *indices) {
    const uint32_t corners[6] = {0, 1, columns + 1, 0, columns + 1, columns};
    for (uint32_t row = 0; row + 1 < rows; row++) {
        for (uint32_t i = 0; i < 6 * (columns - 1); i++) {
            *indices++ = row * columns + i / 6 + corners[i % 6];
        }
    }
}

static void add_heightmap(shape_list *list, gd_value map, gd_value transform) {
    uint32_t columns = (uint32_t)gd_number(gd_member(map, "map_width"));
    uint32_t rows = (uint32_t)gd_number(gd_member(map, "map_depth"));
    size_t size = 0;
    const float *heights = gd_view(gd_member(map, "map_data"), &size);
    size_t count = (size_t)columns * rows;
    if (columns < 2 || rows < 2 || size != count * sizeof *heights) {
        return;
    }
    float *vertices = malloc(count * sizeof(float[3]));
    uint32_t *indices = malloc(count * sizeof(uint32_t[6]));
    if (vertices != NULL && indices != NULL) {
        grid_indices(columns, rows, indices);
        for (size_t i = 0; i < count; i++) {
            size_t row = i / columns;
            vertices[3 * i] = (float)(i % columns) - 0.5f * (float)(columns - 1);
            vertices[3 * i + 1] = heights[i];
            vertices[3 * i + 2] = (float)row - 0.5f * (float)(rows - 1);
        }
    }
    shape *added = add_mesh(list, vertices, count, indices, 2 * (size_t)(columns - 1) * (rows - 1), transform);
    if (added != NULL) {
        added->is_heightmap = true;
    }
}

void shapes_add(shape_list *list, gd_value resource, gd_value transform) {
    double width = 2 * gd_number(gd_member(resource, "radius"));
    double size[3] = {width, gd_number(gd_member(resource, "height")), width};
    if (gd_is(resource, "BoxShape3D")) {
        read_vector(gd_member(resource, "size"), size);
        add_primitive(list, UNDINE_SHAPE_BOX, size, transform);
    } else if (gd_is(resource, "SphereShape3D")) {
        add_primitive(list, UNDINE_SHAPE_SPHERE, (const double[]){width, width, width}, transform);
    } else if (gd_is(resource, "CapsuleShape3D")) {
        add_primitive(list, UNDINE_SHAPE_CAPSULE, size, transform);
    } else if (gd_is(resource, "CylinderShape3D")) {
        add_primitive(list, UNDINE_SHAPE_CYLINDER, size, transform);
    } else if (gd_is(resource, "ConvexPolygonShape3D")) {
        add_convex(list, gd_ask(resource, "get_points"), transform);
    } else if (gd_is(resource, "ConcavePolygonShape3D")) {
        shapes_add_faces(list, gd_ask(resource, "get_faces"), transform);
    } else if (gd_is(resource, "HeightMapShape3D")) {
        add_heightmap(list, resource, transform);
    }
}

void shapes_add_body(shape_list *list, gd_value body, gd_value transform) {
    gd_value owners = gd_ask(body, "get_shape_owners");
    for (size_t i = 0; i < gd_size(owners); i++) {
        gd_value owner = gd_at(owners, i);
        gd_value placed = gd_multiply(transform, GD_CALL(body, "shape_owner_get_transform", owner));
        bool counts = !gd_is_true(GD_CALL(body, "is_shape_owner_disabled", owner));
        for (int own = 0; counts && own < (int)gd_number(GD_CALL(body, "shape_owner_get_shape_count", owner)); own++) {
            shapes_add(list, GD_CALL(body, "shape_owner_get_shape", owner, gd_int(own)), placed);
        }
    }
}

uint64_t shapes_hash(const shape_list *list) {
    uint64_t hash = list->count;
    for (const shape *each = list->shapes; each < list->shapes + list->count; each++) {
        for (int axis = 0; axis < 3; axis++) {
            hash = un_hash_double(hash, each->def.position[axis]);
        }
        hash =
            un_hash_floats(un_hash_floats(un_hash(hash, each->def.shape), each->def.rotation, 4), each->def.extent, 3);
        hash = un_hash_floats(hash, each->mesh.vertices, 3 * (size_t)each->mesh.vertex_count);
    }
    return hash;
}

void shapes_free(shape_list *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        free((void *)list->shapes[i].mesh.vertices);
        free((void *)list->shapes[i].mesh.indices);
    }
    free(list->shapes);
    *list = (shape_list){0};
}
