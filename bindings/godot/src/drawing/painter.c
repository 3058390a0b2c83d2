#include "drawing/painter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/// Frames for which something that is not used is kept.
enum { IDLE_FRAMES = 240 };
/// The texture of attributes has eight texels for each instance; tools/generate/godot.py reads it so.
enum { INSTANCES_IN_ROW = 64, INSTANCE_TEXELS = 8 };
/// Water comes before the scene's other transparent things, which it then hides where it is nearer.
enum { RENDER_PRIORITY = -64 };
enum { TRANSFORM_2D = 0, TRANSFORM_3D = 1, SHADOWS_OFF = 0, UPDATE_ONCE = 1 };

static void make_objects(kept_draw *kept, const undine_draw *draw) {
    kept->material = gd_ask(server, "material_create");
    kept->multimesh = gd_ask(server, "multimesh_create");
    SERVER("material_set_shader", kept->material, server_shader(draw->program));
    if (draw->target != NULL) {
        kept->canvas_item = gd_ask(server, "canvas_item_create");
        SERVER("canvas_item_set_material", kept->canvas_item, kept->material);
        SERVER("canvas_item_set_custom_rect", kept->canvas_item, gd_bool(true),
               gd_wrap(GD_TYPE(RECT2), (const float[]){0, 0, 1e5f, 1e5f}));
        SERVER("canvas_item_add_multimesh", kept->canvas_item, kept->multimesh);
        return;
    }
    kept->instance = gd_ask(server, "instance_create");
    SERVER("material_set_render_priority", kept->material, gd_int(RENDER_PRIORITY));
    SERVER("instance_set_base", kept->instance, kept->multimesh);
    SERVER("instance_geometry_set_material_override", kept->instance, kept->material);
    SERVER("instance_geometry_set_cast_shadows_setting", kept->instance, gd_int(SHADOWS_OFF));
    SERVER("instance_set_custom_aabb", kept->instance,
           gd_wrap(GD_TYPE(AABB), (const float[]){-1e4f, -1e4f, -1e4f, 2e4f, 2e4f, 2e4f}));
    SERVER("instance_set_ignore_culling", kept->instance, gd_bool(true));
}

/// A program may be drawn to the picture several times for one water, and then has objects for each time.
static kept_draw *draw_for(painter *self, const undine_draw *draw) {
    uint64_t key =
        un_hash(un_hash_text(draw->water.id, draw->program), draw->target != NULL ? draw->target_layer + 1 : 0);
    kept_draw **link = &self->draws;
    while (*link != NULL && ((*link)->key != key || ((*link)->last_frame == self->frames && draw->target == NULL))) {
        link = &(*link)->next;
    }
    if (*link == NULL && (*link = calloc(1, sizeof **link)) != NULL) {
        (*link)->key = key;
        make_objects(*link, draw);
    }
    return *link;
}

static void set_parameter(const kept_draw *kept, const char *name, const char *kind, gd_value value) {
    char whole[64];
    snprintf(whole, sizeof whole, "undine_%s_%s", name, kind);
    SERVER("material_set_param", kept->material, gd_text(whole), value);
}

/// Their transforms are all zeros, since the shaders place every vertex.
static void set_copies(kept_draw *kept, const undine_draw *draw, UndineHost *host) {
    gd_value mesh = server_mesh(draw, &host->mesh_vertices);
    host->instance_vertices = draw->topology == UNDINE_TOPOLOGY_PATCH ? host->mesh_vertices : (int)draw->vertex_count;
    host->instance_count = (int)draw->instance_count;
    uint32_t copies = (uint32_t)(((int64_t)host->instance_vertices * host->instance_count + host->mesh_vertices - 1) /
                                 host->mesh_vertices);
    if (copies > kept->copies || kept->copies == 0) {
        void *room = NULL;
        kept->copies = copies + copies / 2 + 1;
        SERVER("multimesh_allocate_data", kept->multimesh, gd_int(kept->copies),
               gd_int(draw->target != NULL ? TRANSFORM_2D : TRANSFORM_3D));
        SERVER("multimesh_set_mesh", kept->multimesh, mesh);
        SERVER("multimesh_set_custom_aabb", kept->multimesh, gd_wrap(GD_TYPE(AABB), (const float[]){0, 0, 0, 1, 1, 1}));
        SERVER("multimesh_set_buffer", kept->multimesh,
               gd_ask(gd_bytes(kept->copies * sizeof(float) * (draw->target != NULL ? 8 : 12), &room),
                      "to_float32_array"));
    }
    SERVER("multimesh_set_visible_instances", kept->multimesh, gd_int(copies));
}

static void set_attributes(kept_draw *kept, const undine_draw *draw) {
    uint32_t rows = draw->instance_count / INSTANCES_IN_ROW + 1;
    if (rows > kept->attribute_rows) {
        server_free(&kept->attributes);
        kept->attribute_rows = rows + rows / 2;
    }
    void *room = NULL;
    gd_value bytes = gd_bytes((size_t)kept->attribute_rows * INSTANCES_IN_ROW * INSTANCE_TEXELS * sizeof(vec4), &room);
    for (size_t i = 0; room != NULL && i < (size_t)draw->instance_count * draw->attribute_count; i++) {
        memcpy((vec4 *)room + i / draw->attribute_count * INSTANCE_TEXELS + i % draw->attribute_count,
               draw->attributes + 3 * i, sizeof(vec3));
    }
    gd_value image =
        server_image(INSTANCES_IN_ROW * INSTANCE_TEXELS, kept->attribute_rows, false, UNDINE_TEXEL_RGBA32F, bytes);
    if (gd_is_true(kept->attributes)) {
        SERVER("texture_2d_update", kept->attributes, image, gd_int(0));
    } else {
        kept->attributes = SERVER("texture_2d_create", image);
        set_parameter(kept, "attributes", "texture", kept->attributes);
    }
}

static undine_status set_textures(painter *self, const kept_draw *kept, const undine_draw *draw) {
    static const char *const names[] = {"cascades",   "pattern",      "shore", "river",
                                        "wake_nodes", "foam_history", "wakes", "caustics"};
    for (uint32_t texture = 0; texture < UN_COUNT_OF(names); texture++) {
        const undine_texture_info *info = &draw->textures[texture];
        const kept_texture *read = info->key != 0 ? painter_texture(self, texture, info) : NULL;
        if (info->key != 0 && read == NULL) {
            return UNDINE_OUT_OF_MEMORY;
        }
        set_parameter(kept, names[texture], "texture", read != NULL ? read->texture : GD_NULL);
    }
    set_parameter(kept, "environment", "texture", self->sky);
    return UNDINE_OK;
}

static undine_status aim_at_target(painter *self, const kept_draw *kept, const undine_draw *draw, UndineHost *host) {
    const kept_texture *target = painter_texture(self, draw->target_texture, draw->target);
    if (target == NULL) {
        return UNDINE_OUT_OF_MEMORY;
    }
    const uint32_t cell[2] = {draw->target_layer % CELLS_IN_ROW, draw->target_layer / CELLS_IN_ROW};
    for (int axis = 0; axis < 2; axis++) {
        host->cell[axis] = (float)(cell[axis] * draw->target->width);
        host->cell[2 + axis] = (float)draw->target->width;
    }
    SERVER("canvas_item_set_parent", kept->canvas_item, target->canvas);
    // A viewport is drawn before its parent.
    SERVER("viewport_set_parent_viewport", target->viewport, self->viewport);
    SERVER("viewport_set_update_mode", target->viewport, gd_int(UPDATE_ONCE));
    return UNDINE_OK;
}

/// At the eye they are all as far, and their offsets alone give their order.
static void aim_at_picture(painter *self, const kept_draw *kept) {
    SERVER("instance_set_scenario", kept->instance, self->scenario);
    SERVER("instance_set_transform", kept->instance,
           GD_CALL(gd_empty(GD_TYPE(TRANSFORM3D)), "translated", gd_wrap(GD_TYPE(VECTOR3), self->host.eye)));
    SERVER("instance_set_pivot_data", kept->instance, gd_real(self->draws_so_far++), gd_bool(false));
}

static undine_status paint_draw(painter *self, const undine_draw *draw) {
    static const char *const blocks[UNDINE_BLOCK_COUNT] = {"water", "view", "things", "pass"};
    kept_draw *kept = draw_for(self, draw);
    if (kept == NULL) {
        return UNDINE_OUT_OF_MEMORY;
    }
    UndineHost host = self->host;
    kept->last_frame = self->frames;
    set_copies(kept, draw, &host);
    if (draw->attributes != NULL) {
        set_attributes(kept, draw);
    }
    undine_status status = set_textures(self, kept, draw);
    if (draw->target == NULL) {
        aim_at_picture(self, kept);
    } else if (status == UNDINE_OK) {
        status = aim_at_target(self, kept, draw, &host);
    }
    for (int block = 0; block < UNDINE_BLOCK_COUNT; block++) {
        set_parameter(kept, blocks[block], "block",
                      gd_packed(draw->blocks[block], draw->block_sizes[block], "to_int32_array"));
    }
    set_parameter(kept, "host", "block", gd_packed(&host, sizeof host, "to_int32_array"));
    return status;
}

static undine_status take_draw(void *context, undine_frame *frame, const undine_draw *draw) {
    (void)frame;
    size_t mark = gd_mark();
    undine_status status = gd_is_true(server_shader(draw->program)) ? paint_draw(context, draw) : UNDINE_OK;
    gd_release(mark);
    return status;
}

static void free_draw(kept_draw *kept) {
    gd_value *const rids[] = {&kept->instance, &kept->canvas_item, &kept->multimesh, &kept->material,
                              &kept->attributes};
    for (size_t i = 0; i < UN_COUNT_OF(rids); i++) {
        server_free(rids[i]);
    }
    free(kept);
}

/// Shows the draws of this frame and hides the others, and frees what no frame has used since one.
static void tidy(painter *self, uint64_t since) {
    for (kept_draw **link = &self->draws; *link != NULL;) {
        kept_draw *kept = *link;
        gd_value is_shown = gd_bool(kept->last_frame == self->frames);
        if (kept->last_frame < since) {
            *link = kept->next;
            free_draw(kept);
            continue;
        }
        bool is_instance = gd_is_true(kept->instance);
        SERVER(is_instance ? "instance_set_visible" : "canvas_item_set_visible",
               is_instance ? kept->instance : kept->canvas_item, is_shown);
        link = &kept->next;
    }
    painter_free_textures(self, since);
}

static void end_frame(painter *self) {
    tidy(self, self->frames > IDLE_FRAMES ? self->frames - IDLE_FRAMES : 0);
}

undine_status painter_paint(painter *self, double time, const undine_view *view, const uint32_t size[2],
                            undine_error *error) {
    self->frames++;
    self->draws_so_far = 0;
    undine_status status = undine_frame_run(self->frame, time, view, size[0], size[1], take_draw, self, error);
    end_frame(self);
    return status;
}

void painter_rest(painter *self) {
    self->frames++;
    end_frame(self);
}

void painter_free(painter *self) {
    tidy(self, UINT64_MAX);
    undine_frame_destroy(self->frame);
    *self = (painter){0};
}
