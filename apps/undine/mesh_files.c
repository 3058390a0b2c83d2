#include "mesh_files.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/files.h"
#include "support/numbers.h"

#define MOST_VERTICES 4.2e6

bool mesh_is_named(const char *path) {
    return un_path_has_extension(path, ".obj") || un_path_has_extension(path, ".gltf") ||
           un_path_has_extension(path, ".glb");
}

undine_status mesh_allocate(mesh_grid *grid, double columns, double rows, undine_error *error) {
    if (columns * rows > MOST_VERTICES) {
        return UN_FAIL(error, UNDINE_INVALID, "that is %.3g by %.3g vertices, and the limit is %g: raise --spacing",
                       columns, rows, MOST_VERTICES);
    }
    grid->columns = (size_t)columns;
    grid->rows = (size_t)rows;
    grid->vertices = calloc(grid->columns * grid->rows, sizeof *grid->vertices);
    return grid->vertices != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

/// The triangles of a grid, over the vertices that they use.
typedef struct triangles {
    const mesh_grid *grid;
    /// Of 32 bits: the grid's index of each such vertex, and three of those vertices for each triangle.
    un_buffer used;
    un_buffer corners;
} triangles;

static const uint32_t *numbers_in(const un_buffer *list, size_t *count) {
    *count = list->size / sizeof(uint32_t);
    return (const uint32_t *)(const void *)list->data;
}

static void add_triangle(triangles *mesh, uint32_t *numbers, const size_t corners[3]) {
    const mesh_vertex *vertices = mesh->grid->vertices;
    for (int i = 0;
         i < 3 && !isnan(vertices[corners[0]].place[1] + vertices[corners[1]].place[1] + vertices[corners[2]].place[1]);
         i++) {
        if (numbers[corners[i]] == 0) {
            un_buffer_append(&mesh->used, &(uint32_t){(uint32_t)corners[i]}, sizeof(uint32_t));
            numbers[corners[i]] = (uint32_t)(mesh->used.size / sizeof(uint32_t));
        }
        un_buffer_append(&mesh->corners, &(uint32_t){numbers[corners[i]] - 1}, sizeof(uint32_t));
    }
}

static undine_status triangulate(triangles *mesh, undine_error *error) {
    size_t columns = mesh->grid->columns;
    uint32_t *numbers = calloc(columns * mesh->grid->rows, sizeof *numbers);
    for (size_t i = 0; numbers != NULL && columns > 1 && i < columns * (mesh->grid->rows - 1); i++) {
        if (i % columns + 1 < columns) {
            add_triangle(mesh, numbers, (const size_t[3]){i, i + columns, i + columns + 1});
            add_triangle(mesh, numbers, (const size_t[3]){i, i + columns + 1, i + 1});
        }
    }
    bool has_failed = numbers == NULL || mesh->used.failed || mesh->corners.failed;
    free(numbers);
    if (has_failed) {
        return UN_FAIL_MEMORY(error);
    }
    return mesh->corners.size > 0 ? UNDINE_OK : UN_FAIL(error, UNDINE_INVALID, "there is no water in that area");
}

/// v runs down the picture, as in glTF.
static void find_texel(const mesh_grid *grid, uint32_t index, float texel[2]) {
    size_t row = index / grid->columns;
    texel[0] = ((float)(index % grid->columns) + 0.5f) / (float)grid->columns;
    texel[1] = ((float)row + 0.5f) / (float)grid->rows;
}

static void encode_obj(un_buffer *file, const triangles *mesh) {
    size_t count = 0;
    const uint32_t *used = numbers_in(&mesh->used, &count);
    un_buffer_add(file, "o ");
    for (const char *letter = mesh->grid->name; *letter != '\0'; letter++) {
        un_buffer_append(file, strchr(" #\\", *letter) != NULL ? "_" : letter, 1);
    }
    un_buffer_add(file, "\n");
    for (size_t i = 0; i < count; i++) {
        const mesh_vertex *own = &mesh->grid->vertices[used[i]];
        float texel[2];
        find_texel(mesh->grid, used[i], texel);
        un_buffer_add(file, "v ");
        un_number_add_double(file, own->place[0]);
        un_buffer_add(file, " ");
        un_number_add_float(file, (float)own->place[1]);
        un_buffer_add(file, " ");
        un_number_add_double(file, own->place[2]);
        un_buffer_print(file, "\nvn %.4f %.4f %.4f\nvt %.6f %.6f\n", (double)own->normal[0], (double)own->normal[1],
                        (double)own->normal[2], (double)texel[0], 1 - (double)texel[1]);
    }
    const uint32_t *corners = numbers_in(&mesh->corners, &count);
    for (size_t i = 0; i < count; i++) {
        unsigned number = corners[i] + 1;
        un_buffer_print(file, "%s %u/%u/%u%s", i % 3 == 0 ? "f" : "", number, number, number, i % 3 == 2 ? "\n" : "");
    }
}

enum { VERTEX_FLOATS = 8, GLTF_FLOAT = 5126, GLTF_INTEGER = 5125, GLTF_VERTICES = 34962, GLTF_INDICES = 34963 };

/// Places are floats, and so are from an origin. `box` receives their lowest and highest.
static void pack_vertices(un_buffer *bytes, const triangles *mesh, const double origin[3], float box[2][3]) {
    size_t count = 0;
    const uint32_t *used = numbers_in(&mesh->used, &count);
    for (size_t i = 0; i < count; i++) {
        const mesh_vertex *own = &mesh->grid->vertices[used[i]];
        float packed[VERTEX_FLOATS];
        for (int axis = 0; axis < 3; axis++) {
            packed[axis] = (float)(own->place[axis] - origin[axis]);
            packed[3 + axis] = own->normal[axis] / hypotf(hypotf(own->normal[0], own->normal[1]), own->normal[2]);
            box[0][axis] = i > 0 ? fminf(box[0][axis], packed[axis]) : packed[axis];
            box[1][axis] = i > 0 ? fmaxf(box[1][axis], packed[axis]) : packed[axis];
        }
        find_texel(mesh->grid, used[i], packed + 6);
        un_buffer_append(bytes, packed, sizeof packed);
    }
}

/// All but the end of its one buffer's object.
static void describe_gltf(un_buffer *json, const triangles *mesh, un_buffer *bytes) {
    const mesh_vertex *first = &mesh->grid->vertices[*(const uint32_t *)(const void *)mesh->used.data];
    const double origin[3] = {round(first->place[0]), 0, round(first->place[2])};
    float box[2][3] = {{0}};
    pack_vertices(bytes, mesh, origin, box);
    size_t vertex_bytes = bytes->size;
    unsigned count = (unsigned)(mesh->used.size / sizeof(uint32_t));
    un_buffer_append(bytes, mesh->corners.data, mesh->corners.size);
    un_buffer_add(json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"Undine\"},\"scene\":0,\"scenes\":[{\"nodes\":["
                        "0]}],\"nodes\":[{\"name\":");
    un_text_add_json(json, mesh->grid->name);
    un_buffer_print(json, ",\"mesh\":0,\"translation\":[%.0f,0,%.0f]}],", origin[0], origin[2]);
    un_buffer_add(json, "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0,\"NORMAL\":1,\"TEXCOORD_0\":2},"
                        "\"indices\":3}]}],\"accessors\":[");
    for (int i = 0; i < 3; i++) {
        un_buffer_print(json,
                        "{\"bufferView\":0,\"byteOffset\":%d,\"componentType\":%d,\"count\":%u,\"type\":\"VEC%d\"",
                        12 * i, GLTF_FLOAT, count, i < 2 ? 3 : 2);
        for (int end = 0; i == 0 && end < 2; end++) {
            un_buffer_print(json, ",\"%s\":[%.17g,%.17g,%.17g]", end == 0 ? "min" : "max", (double)box[end][0],
                            (double)box[end][1], (double)box[end][2]);
        }
        un_buffer_add(json, "},");
    }
    un_buffer_print(json, "{\"bufferView\":1,\"componentType\":%d,\"count\":%u,\"type\":\"SCALAR\"}],", GLTF_INTEGER,
                    (unsigned)(mesh->corners.size / sizeof(uint32_t)));
    un_buffer_print(json, "\"bufferViews\":[{\"buffer\":0,\"byteLength\":%u,\"byteStride\":%d,\"target\":%d},",
                    (unsigned)vertex_bytes, 4 * VERTEX_FLOATS, GLTF_VERTICES);
    un_buffer_print(json,
                    "{\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%u,\"target\":%d}],\"buffers\":[{\"byteLength\":%u",
                    (unsigned)vertex_bytes, (unsigned)mesh->corners.size, GLTF_INDICES, (unsigned)bytes->size);
}

static void encode_gltf(un_buffer *file, const triangles *mesh, bool is_binary) {
    un_buffer json = {0};
    un_buffer bytes = {0};
    describe_gltf(is_binary ? &json : file, mesh, &bytes);
    if (is_binary) {
        un_buffer_add(&json, "}]}");
        un_buffer_append(&json, "   ", (4 - json.size % 4) % 4);
        const uint32_t header[5] = {0x46546C67, 2, (uint32_t)(28 + json.size + bytes.size), (uint32_t)json.size,
                                    0x4E4F534A};
        un_buffer_append(file, header, sizeof header);
        un_buffer_append(file, json.data, json.size);
        un_buffer_append(file, (const uint32_t[2]){(uint32_t)bytes.size, 0x4E4942}, 8);
        un_buffer_append(file, bytes.data, bytes.size);
    } else {
        un_buffer_add(file, ",\"uri\":\"data:application/octet-stream;base64,");
        un_text_add_base64(file, bytes.data, bytes.size);
        un_buffer_add(file, "\"}]}\n");
    }
    file->failed = file->failed || json.failed || bytes.failed;
    un_buffer_free(&json);
    un_buffer_free(&bytes);
}

undine_status mesh_write(const char *path, const mesh_grid *grid, undine_error *error) {
    triangles mesh = {.grid = grid};
    un_buffer file = {0};
    undine_status status = triangulate(&mesh, error);
    if (status == UNDINE_OK && un_path_has_extension(path, ".obj")) {
        encode_obj(&file, &mesh);
    } else if (status == UNDINE_OK) {
        encode_gltf(&file, &mesh, un_path_has_extension(path, ".glb"));
    }
    status = status == UNDINE_OK ? un_file_write(path, &file, error) : status;
    un_buffer_free(&file);
    un_buffer_free(&mesh.used);
    un_buffer_free(&mesh.corners);
    return status;
}
