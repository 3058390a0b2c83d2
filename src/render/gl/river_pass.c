#include "render/gl/river_pass.h"

typedef struct un_river_memory {
    un_memory kept;
    uint64_t stamp;
    float rises[2];
} un_river_memory;

static void upload(const un_gl *gl, const un_frame_river *river, bool with_nodes) {
    for (uint32_t index = 0; index < river->state.section_count; index++) {
        float section[UN_SECTION_TEXELS][4];
        const undine_flow_node *nodes = un_river_read_row(river, index, section);
        int row = (int)(index % UN_RIVER_ROWS);
        int layer = (int)(index / UN_RIVER_ROWS);
        gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, row, layer, UN_SECTION_TEXELS, 1, 1, GL_RGBA, GL_FLOAT, section);
        if (with_nodes) {
            gl->TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, UN_SECTION_TEXELS, row, layer,
                              UN_NODE_TEXELS * (int)river->state.node_count, 1, 1, GL_RGBA, GL_FLOAT, nodes);
        }
    }
}

static void update(un_river_memory *memory, const un_gl *gl, const un_frame_river *river) {
    un_extent extent = un_river_extent(river);
    un_gl_texture shape = {0, GL_TEXTURE_2D_ARRAY, GL_RGBA32F, extent.width, extent.height, .layers = extent.layers};
    un_gl_texture *rows = memory->kept.textures;
    bool is_new = rows->name == 0 || memory->stamp != river->state.stamp;
    un_gl_texture_bind(gl, rows, UN_UNIT_RIVER);
    if (rows->width != shape.width || rows->height != shape.height || rows->layers != shape.layers) {
        un_gl_texture_destroy(gl, rows);
        *rows = un_gl_texture_create(gl, shape, NULL);
    }
    if (is_new || memory->rises[0] != river->rises[0] || memory->rises[1] != river->rises[1]) {
        upload(gl, river, is_new);
    }
    *memory = (un_river_memory){memory->kept, river->state.stamp, {river->rises[0], river->rises[1]}};
}

undine_status un_river_pass_prepare(un_memory **memories, const un_device *device, const un_frame *frame,
                                    undine_error *error) {
    if (!un_frame_has_river(frame)) {
        return UNDINE_OK;
    }
    un_river_memory *memory = un_memory_of(memories, device, frame->river.water, 0, sizeof *memory);
    if (memory == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    update(memory, &device->gl, &frame->river);
    return UNDINE_OK;
}
