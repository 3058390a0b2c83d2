#include "drawing/server.h"

#include <stdio.h>
#include <string.h>

#include "support/embedded.h"

/// Triangles come in meshes of this many vertices, which is a whole number of quads.
enum { CHUNK = 384, MOST_SHADERS = 32, MOST_MESHES = 16, PATCH_SIDE = UNDINE_FRAME_PATCH_QUADS + 1 };

extern const un_embedded godot_shaders[];

gd_value server;

static gd_value shaders[MOST_SHADERS];

static struct {
    uint32_t topology;
    int vertices;
    gd_value rid;
} meshes[MOST_MESHES];

void server_open(void) {
    gd_keep(&server, gd_singleton("RenderingServer"));
}

void server_free(gd_value *rid) {
    if (gd_is_true(*rid)) {
        SERVER("free_rid", *rid);
    }
    *rid = GD_NULL;
}

void server_close(void) {
    for (int i = 0; i < MOST_SHADERS; i++) {
        server_free(&shaders[i]);
    }
    for (int i = 0; i < MOST_MESHES; i++) {
        server_free(&meshes[i].rid);
    }
    gd_keep(&server, GD_NULL);
}

gd_value server_shader(const char *program) {
    char name[64];
    snprintf(name, sizeof name, "%s.gdshader", program);
    int index = 0;
    while (godot_shaders[index].name != NULL && strcmp(godot_shaders[index].name, name) != 0) {
        index++;
    }
    if (godot_shaders[index].name != NULL && !gd_is_true(shaders[index])) {
        shaders[index] = gd_ask(server, "shader_create");
        SERVER("shader_set_code", shaders[index], gd_text(godot_shaders[index].text));
    }
    return shaders[index];
}

static gd_value patch_indices(void) {
    uint16_t narrow[6 * UNDINE_FRAME_PATCH_QUADS * UNDINE_FRAME_PATCH_QUADS];
    int32_t wide[UN_COUNT_OF(narrow)];
    undine_frame_patch_indices(narrow);
    for (size_t i = 0; i < UN_COUNT_OF(narrow); i++) {
        wide[i] = narrow[i];
    }
    return gd_packed(wide, sizeof wide, "to_int32_array");
}

static gd_value make_mesh(uint32_t topology, int count) {
    void *room = NULL;
    gd_value bytes = gd_bytes((size_t)count * sizeof(vec3), &room);
    for (int i = 0; room != NULL && i < count; i++) {
        ((vec3 *)room)[i][0] = (float)i;
    }
    gd_value mesh = gd_ask(server, "mesh_create");
    SERVER("mesh_add_surface_from_arrays", mesh,
           gd_int(topology == UNDINE_TOPOLOGY_STRIP ? GD_PRIMITIVE_STRIP : GD_PRIMITIVE_TRIANGLES),
           gd_mesh_arrays(gd_ask(bytes, "to_vector3_array"), GD_NULL, GD_NULL,
                          topology == UNDINE_TOPOLOGY_PATCH ? patch_indices() : GD_NULL));
    return mesh;
}

/// There is one for each kind of draw, and a strip for each quality.
gd_value server_mesh(const undine_draw *draw, int *vertices) {
    bool is_chunked = draw->topology == UNDINE_TOPOLOGY_TRIANGLES && draw->vertex_count > 3;
    *vertices = is_chunked ? CHUNK : (int)draw->vertex_count;
    *vertices = draw->topology == UNDINE_TOPOLOGY_PATCH ? PATCH_SIDE * PATCH_SIDE : *vertices;
    for (int i = 0; i < MOST_MESHES; i++) {
        if (!gd_is_true(meshes[i].rid)) {
            meshes[i].topology = draw->topology;
            meshes[i].vertices = *vertices;
            meshes[i].rid = make_mesh(draw->topology, *vertices);
        }
        if (meshes[i].topology == draw->topology && meshes[i].vertices == *vertices) {
            return meshes[i].rid;
        }
    }
    return GD_NULL;
}

gd_value server_image(uint32_t width, uint32_t height, bool mipmapped, uint32_t texel, gd_value bytes) {
    static const int formats[] = {
        [UNDINE_TEXEL_RGBA8] = 5, [UNDINE_TEXEL_RGBA16F] = 15, [UNDINE_TEXEL_RGBA32F] = 11, [UNDINE_TEXEL_R32F] = 8};
    gd_value image = gd_new("Image");
    GD_CALL(image, "set_data", gd_int(width), gd_int(height), gd_bool(mipmapped), gd_int(formats[texel]), bytes);
    return image;
}

bool server_is_compatibility(void) {
    char method[32];
    gd_copy_text(gd_ask(server, "get_current_rendering_method"), method, sizeof method);
    return strcmp(method, "gl_compatibility") == 0;
}
