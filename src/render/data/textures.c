// The textures that a host reads from a frame.
#include <string.h>

#include "base/hash.h"
#include "render/data/frame_data.h"
#include "support/errors.h"

undine_texture_info un_texture_info(uint32_t texture, uint64_t owner, un_extent extent, uint32_t texel,
                                    bool mipmapped) {
    static const uint64_t texel_bytes[] = {
        [UNDINE_TEXEL_RGBA8] = 4, [UNDINE_TEXEL_RGBA16F] = 8, [UNDINE_TEXEL_RGBA32F] = 16, [UNDINE_TEXEL_R32F] = 4};
    undine_texture_info info = {
        .key = (owner + 1) * UNDINE_TEXTURE_COUNT + texture,
        .width = (uint32_t)extent.width,
        .height = (uint32_t)extent.height,
        .layers = (uint32_t)extent.layers,
        .texel = texel,
        .repeats = texture == UNDINE_TEXTURE_CASCADES || texture == UNDINE_TEXTURE_PATTERN ||
                   texture == UNDINE_TEXTURE_CAUSTICS,
    };
    // Those with mipmaps are square.
    do {
        info.layer_bytes += texel_bytes[texel] * (info.width >> info.mip_count) * (info.height >> info.mip_count);
    } while (info.width >> ++info.mip_count > 0 && mipmapped);
    return info;
}

static void describe(undine_frame *data, uint32_t texture, uint64_t owner, un_extent extent, uint32_t texel,
                     bool mipmapped) {
    bool is_there = extent.layers > 0 || texture == UNDINE_TEXTURE_PATTERN;
    data->textures[texture] =
        is_there ? un_texture_info(texture, owner, extent, texel, mipmapped) : (undine_texture_info){0};
}

void un_frame_describe_fields(undine_frame *data) {
    const un_frame *frame = &data->frame;
    bool is_drawn = data->water->use == UNDINE_USE_DRAWING;
    uint32_t water = data->water->handle.id;
    describe(data, UNDINE_TEXTURE_CASCADES, 2 * data->water->cascades[0].simulation + is_drawn,
             (un_extent){UNDINE_TILE_TEXELS, UNDINE_TILE_TEXELS, UN_CASCADE_LAYERS * UNDINE_CASCADE_COUNT},
             UNDINE_TEXEL_RGBA16F, is_drawn);
    describe(data, UNDINE_TEXTURE_PATTERN, 0, (un_extent){UN_PATTERN_TEXELS, UN_PATTERN_TEXELS, 0}, UNDINE_TEXEL_RGBA8,
             true);
    describe(data, UNDINE_TEXTURE_SHORE, water,
             (un_extent){frame->shore.texels[0], frame->shore.texels[1], frame->shore.layer_count},
             UNDINE_TEXEL_RGBA32F, false);
    describe(data, UNDINE_TEXTURE_RIVER, water, un_river_extent(&frame->river), UNDINE_TEXEL_RGBA32F, false);
    int nodes = un_wakes_most_nodes(&frame->wakes);
    describe(data, UNDINE_TEXTURE_WAKE_NODES, water, (un_extent){nodes, nodes, 2 * (int)frame->wakes.count},
             UNDINE_TEXEL_R32F, false);
}

/// A step of foam reads only the compression. The other models' cascades are pictures that only scroll.
static uint64_t cascade_stamp(const un_frame_water *water, uint32_t layer) {
    const undine_cascade *cascade = &water->cascades[layer / UN_CASCADE_LAYERS];
    uint32_t own = layer % UN_CASCADE_LAYERS;
    bool is_read =
        water->use == UNDINE_USE_DRAWING ? own != 1 || cascade->displaces != 0 : own == 0 && cascade->displaces != 0;
    bool moves = water->state.model == UNDINE_MODEL_SPECTRUM && cascade->slope_variance > 0;
    return is_read ? un_hash_double(cascade->simulation, moves ? water->time : 0) | 1 : 0;
}

uint64_t undine_frame_layer_stamp(const undine_frame *frame, uint32_t texture, uint32_t layer) {
    if (frame == NULL || texture >= UNDINE_TEXTURE_COUNT || frame->textures[texture].key == 0 ||
        (layer > 0 && layer >= frame->textures[texture].layers)) {
        return 0;
    }
    const un_frame *own = &frame->frame;
    switch (texture) {
    case UNDINE_TEXTURE_CASCADES:
        return cascade_stamp(frame->water, layer);
    case UNDINE_TEXTURE_PATTERN:
        return 1;
    case UNDINE_TEXTURE_SHORE:
        return own->shore.stamps[layer] | 1;
    case UNDINE_TEXTURE_RIVER:
        return un_hash_floats(own->river.state.stamp, own->river.rises, 2) | 1;
    case UNDINE_TEXTURE_WAKE_NODES:
        return own->wakes.fields[layer / 2].heights != NULL ? own->wakes.fields[layer / 2].revision + 1 : 0;
    default:
        return 0;
    }
}

static void read_cascade(const un_frame_water *water, uint32_t layer, uint16_t *halves) {
    undine_cascade cascade = {0};
    undine_surface_transform(water->surface, water->handle, water->use, NULL);
    undine_water_cascade_at(water->surface, water->handle, layer / UN_CASCADE_LAYERS, (const double[2]){0}, &cascade,
                            sizeof cascade, NULL);
    un_cascade_pack(&cascade, layer % UN_CASCADE_LAYERS, water->use == UNDINE_USE_DRAWING, halves);
}

static void read_row(un_frame *frame, uint32_t texture, uint32_t layer, uint32_t row, float *texels) {
    if (texture == UNDINE_TEXTURE_SHORE) {
        memcpy(texels, frame->shore.row, (size_t)un_shore_read_row(&frame->shore, (int)layer, (int)row) * sizeof(vec4));
    } else if (texture == UNDINE_TEXTURE_RIVER && layer * UN_RIVER_ROWS + row < frame->river.state.section_count) {
        const undine_flow_node *nodes = un_river_read_row(&frame->river, layer * UN_RIVER_ROWS + row, (vec4 *)texels);
        memcpy(texels + 4 * UN_SECTION_TEXELS, nodes, frame->river.state.node_count * sizeof *nodes);
    } else if (texture == UNDINE_TEXTURE_WAKE_NODES && row < frame->wakes.fields[layer / 2].resolution) {
        const undine_wake_field *field = &frame->wakes.fields[layer / 2];
        memcpy(texels, (layer % 2 == 0 ? field->heights : field->earlier_heights) + row * field->resolution,
               field->resolution * sizeof(float));
    }
}

undine_status undine_frame_read_layer(undine_frame *frame, uint32_t texture, uint32_t layer, void *texels,
                                      size_t capacity, undine_error *error) {
    if (undine_frame_layer_stamp(frame, texture, layer) == 0 || texels == NULL) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "layer %u of texture %u has no stamp in this draw, or the texels are null", (unsigned)layer,
                       (unsigned)texture);
    }
    const undine_texture_info *info = &frame->textures[texture];
    if (capacity < info->layer_bytes) {
        return UN_FAIL(error, UNDINE_TOO_SMALL, "the layer has %.0f bytes", (double)info->layer_bytes);
    }
    if (texture == UNDINE_TEXTURE_CASCADES) {
        read_cascade(frame->water, layer, texels);
    } else if (texture == UNDINE_TEXTURE_PATTERN) {
        un_pattern_pack(&frame->pattern, texels);
    } else {
        memset(texels, 0, (size_t)info->layer_bytes);
        for (uint32_t row = 0; row < info->height; row++) {
            read_row(&frame->frame, texture, layer, row,
                     (float *)texels + row * (info->layer_bytes / info->height / sizeof(float)));
        }
    }
    return UNDINE_OK;
}
