// A painter's textures. Those that are drawn are viewports.
#include <stdlib.h>

#include "drawing/painter.h"

enum { LAYERED_2D_ARRAY = 0, UPDATE_DISABLED = 0 };

static void empty(kept_texture *kept) {
    if (!gd_is_true(kept->viewport)) {
        server_free(&kept->texture);
    }
    server_free(&kept->viewport);
    server_free(&kept->canvas);
    *kept = (kept_texture){.next = kept->next};
}

void painter_free_textures(painter *self, uint64_t since) {
    for (kept_texture **link = &self->textures; *link != NULL;) {
        kept_texture *kept = *link;
        if (kept->last_frame >= since) {
            link = &kept->next;
        } else {
            *link = kept->next;
            empty(kept);
            free(kept);
        }
    }
}

static void make_viewport(kept_texture *kept) {
    const undine_texture_info *info = &kept->info;
    kept->viewport = gd_ask(server, "viewport_create");
    kept->canvas = gd_ask(server, "canvas_create");
    SERVER("viewport_set_disable_3d", kept->viewport, gd_bool(true));
    SERVER("viewport_set_use_hdr_2d", kept->viewport, gd_bool(true));
    SERVER("viewport_set_transparent_background", kept->viewport, gd_bool(true));
    SERVER("viewport_set_size", kept->viewport, gd_int(info->width * (info->layers > 0 ? CELLS_IN_ROW : 1)),
           gd_int(info->height * (info->layers > 0 ? (info->layers - 1) / CELLS_IN_ROW + 1 : 1)));
    SERVER("viewport_set_update_mode", kept->viewport, gd_int(UPDATE_DISABLED));
    SERVER("viewport_attach_canvas", kept->viewport, kept->canvas);
    SERVER("viewport_set_active", kept->viewport, gd_bool(true));
    kept->texture = SERVER("viewport_get_texture", kept->viewport);
}

/// Zeros for a layer that has no stamp.
static gd_value read_layer(painter *self, kept_texture *kept, uint32_t texture, uint32_t layer) {
    const undine_texture_info *info = &kept->info;
    void *room = NULL;
    gd_value bytes = gd_bytes((size_t)info->layer_bytes, &room);
    undine_frame_read_layer(self->frame, texture, layer, room, (size_t)info->layer_bytes, NULL);
    kept->stamps[layer] = undine_frame_layer_stamp(self->frame, texture, layer);
    return server_image(info->width, info->height, info->mip_count > 1, info->texel, bytes);
}

static void fill(painter *self, kept_texture *kept, uint32_t texture) {
    gd_value images = gd_empty(GD_TYPE(ARRAY));
    for (uint32_t layer = 0; layer < kept->info.layers; layer++) {
        GD_CALL(images, "append", read_layer(self, kept, texture, layer));
    }
    kept->texture = kept->info.layers > 0 ? SERVER("texture_2d_layered_create", images, gd_int(LAYERED_2D_ARRAY))
                                          : SERVER("texture_2d_create", read_layer(self, kept, texture, 0));
}

static void refresh(painter *self, kept_texture *kept, uint32_t texture) {
    for (uint32_t layer = 0; layer < MOST_LAYERS; layer++) {
        uint64_t stamp = undine_frame_layer_stamp(self->frame, texture, layer);
        if (stamp != 0 && stamp != kept->stamps[layer]) {
            size_t mark = gd_mark();
            SERVER("texture_2d_update", kept->texture, read_layer(self, kept, texture, layer), gd_int(layer));
            gd_release(mark);
        }
    }
}

kept_texture *painter_texture(painter *self, uint32_t texture, const undine_texture_info *info) {
    kept_texture *kept = self->textures;
    while (kept != NULL && kept->info.key != info->key) {
        kept = kept->next;
    }
    if (info->layers > MOST_LAYERS || (kept == NULL && (kept = calloc(1, sizeof *kept)) == NULL)) {
        return NULL;
    }
    if (kept->info.key == 0) {
        kept->next = self->textures;
        self->textures = kept;
    }
    if (kept->info.width != info->width || kept->info.height != info->height || kept->info.layers != info->layers) {
        empty(kept);
        kept->info = *info;
        texture >= UNDINE_TEXTURE_FOAM_HISTORY ? make_viewport(kept) : fill(self, kept, texture);
    }
    refresh(self, kept, texture);
    kept->last_frame = self->frames;
    return kept;
}
