// The Vulkan example's picture, drawn by the OpenGL renderer.
#include <stdio.h>
#include <stdlib.h>

#include "examples/vulkan/shot.h"
#include "stage/context.h"
#include "support/gl_texture.h"

static float pixels[4 * SHOT_WIDTH * SHOT_HEIGHT];

static void aim_at_sky(const un_gl *gl, const float sky[3]) {
    un_gl_texture color = un_gl_texture_create(
        gl, (un_gl_texture){0, GL_TEXTURE_2D, GL_RGBA32F, SHOT_WIDTH, .height = SHOT_HEIGHT}, NULL);
    un_gl_texture depth = un_gl_texture_create(
        gl, (un_gl_texture){0, GL_TEXTURE_2D, GL_DEPTH_COMPONENT32F, SHOT_WIDTH, .height = SHOT_HEIGHT}, NULL);
    GLuint framebuffer = 0;
    gl->GenFramebuffers(1, &framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    un_gl_texture_attach(gl, &color, GL_COLOR_ATTACHMENT0, 0, 0);
    un_gl_texture_attach(gl, &depth, GL_DEPTH_ATTACHMENT, 0, 0);
    gl->Viewport(0, 0, SHOT_WIDTH, SHOT_HEIGHT);
    gl->ClearBufferfv(GL_COLOR, 0, (float[]){sky[0], sky[1], sky[2], 1});
    gl->ClearBufferfv(GL_DEPTH, 0, &(float){1});
}

int main(int count, char **words) {
    undine_error error = {UNDINE_INVALID, "usage: gl_twin SCENE SECONDS PICTURE.ppm"};
    shot scene = {0};
    stage_context context = {0};
    un_gl gl;
    undine_renderer *renderer = NULL;
    if (count == 4 && shot_prepare(&scene, words[1], strtod(words[2], NULL), &error) &&
        stage_context_open(&context, &error) == UNDINE_OK && un_gl_load(&gl, context.load, &error) == UNDINE_OK) {
        aim_at_sky(&gl, scene.view.sky_color);
        renderer = undine_renderer_create(scene.world, &scene.quality, context.load, &error);
    }
    if (renderer == NULL ||
        undine_renderer_draw(renderer, undine_world_time(scene.world), &scene.view, &error) != UNDINE_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    gl.ReadPixels(0, 0, SHOT_WIDTH, SHOT_HEIGHT, GL_RGBA, GL_FLOAT, pixels);
    return !shot_write(words[3], pixels, true);
}
