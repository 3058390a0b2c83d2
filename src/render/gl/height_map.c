#include "render/gl/height_map.h"

/// In metres: every level lies within half of this from zero.
#define HEIGHT_RANGE 50000.0f

static void make_target(un_height_map *map, const un_gl *gl) {
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA32F};
    shape.width = shape.height = UNDINE_HEIGHT_MAP_TEXELS;
    map->heights = un_gl_texture_create(gl, shape, NULL);
    shape.format = GL_DEPTH_COMPONENT32F;
    map->depth = un_gl_texture_create(gl, shape, NULL);
    gl->GenFramebuffers(1, &map->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    un_gl_texture_attach(gl, &map->heights, GL_COLOR_ATTACHMENT0, 0, 0);
    un_gl_texture_attach(gl, &map->depth, GL_DEPTH_ATTACHMENT, 0, 0);
}

undine_status un_height_map_begin(un_height_map *map, const un_device *device, const double center[2], float width,
                                  undine_view *view, un_host_state *target, undine_error *error) {
    const un_gl *gl = &device->gl;
    if (center == NULL || !(width >= 0.01f && width <= 1e6f)) {
        return UN_FAIL(error, UNDINE_INVALID, "a map of heights needs a center, and a width from 0.01 to 1000000 m");
    }
    if (map->framebuffer == 0) {
        make_target(map, gl);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    gl->ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    gl->ClearBufferfv(GL_DEPTH, 0, (const float[1]){1});
    *target = (un_host_state){.draw_framebuffer = (GLint)map->framebuffer,
                              .viewport = {0, 0, UNDINE_HEIGHT_MAP_TEXELS, UNDINE_HEIGHT_MAP_TEXELS}};
    // Its depths lie from 0 to 1, which suits either kind of clip space.
    const float from_above[16] = {1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1};
    const float projection[16] = {2 / width, 0, 0, 0, 0, 2 / width, 0, 0, 0, 0, -1 / HEIGHT_RANGE, 0, 0, 0, 0.5f, 1};
    undine_view_init(view, sizeof *view);
    undine_view_set_camera(view, from_above, projection);
    view->origin[0] = center[0];
    view->origin[2] = center[1];
    view->output = UNDINE_OUTPUT_POSITION;
    return UNDINE_OK;
}

void un_height_map_free(un_height_map *map, const un_device *device) {
    device->gl.DeleteFramebuffers(1, &map->framebuffer);
    un_gl_texture_destroy(&device->gl, &map->heights);
    un_gl_texture_destroy(&device->gl, &map->depth);
}
