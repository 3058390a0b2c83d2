#include "stage/film.h"

static un_gl_texture sheet(const un_gl *gl, GLenum format, int width, int height, bool mipmapped) {
    un_gl_texture shape = {
        .target = GL_TEXTURE_2D, .format = format, .width = width, .height = height, .mipmapped = mipmapped};
    return un_gl_texture_create(gl, shape, NULL);
}

undine_status stage_film_init(stage_film *film, const stage_programs *programs, int width, int height, int samples,
                              bool for_data, undine_error *error) {
    const un_gl *gl = &programs->gl;
    GLint largest = 0;
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (width > largest || height > largest) {
        return UN_FAIL(error, UNDINE_INVALID, "this driver draws at most %d pixels each way", largest);
    }
    film->samples = samples * width <= largest && samples * height <= largest ? samples : 1;
    film->scene = sheet(gl, for_data ? GL_RGBA32F : GL_RGBA16F, film->samples * width, film->samples * height, false);
    film->depth = sheet(gl, GL_DEPTH_COMPONENT32F, film->scene.width, film->scene.height, false);
    if (!for_data) {
        film->sky = sheet(gl, GL_RGBA16F, width, height, false);
        film->resolved = sheet(gl, GL_RGBA16F, width, height, true);
        film->display = sheet(gl, GL_RGBA8, width, height, false);
    }
    UN_TRY(un_gl_check(gl, "making the picture's buffers", error));
    stage_aim_at(programs, &film->scene, 0, 0);
    return un_gl_check_target(gl, error);
}

void stage_film_begin(const stage_film *film, stage_programs *programs) {
    const un_gl *gl = &programs->gl;
    if (film->sky.name != 0) {
        un_gl_texture_bind(gl, &film->sky, STAGE_UNIT_PICTURE);
        stage_fill(programs, STAGE_BACKDROP, &film->scene, 0);
    } else {
        stage_aim_at(programs, &film->scene, 0, 0);
        gl->ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    }
    un_gl_texture_attach(gl, &film->depth, GL_DEPTH_ATTACHMENT, 0, 0);
    gl->ClearBufferfv(GL_DEPTH, 0, (const float[1]){1});
}

/// Leaves the picture, at its own size, as the target.
static void resolve(const stage_film *film, stage_programs *programs) {
    if (film->resolved.name != 0) {
        programs->block.samples = film->samples;
        un_gl_texture_bind(&programs->gl, &film->scene, STAGE_UNIT_PICTURE);
        stage_fill(programs, STAGE_RESOLVE, &film->resolved, 0);
    }
}

void stage_film_read_linear(const stage_film *film, stage_programs *programs, float *pixels) {
    resolve(film, programs);
    programs->gl.ReadPixels(0, 0, film->scene.width / film->samples, film->scene.height / film->samples, GL_RGBA,
                            GL_FLOAT, pixels);
}

void stage_film_read_display(const stage_film *film, stage_programs *programs, float exposure, uint8_t *pixels) {
    const un_gl *gl = &programs->gl;
    resolve(film, programs);
    un_gl_texture_bind(gl, &film->resolved, STAGE_UNIT_PICTURE);
    gl->GenerateMipmap(GL_TEXTURE_2D);
    programs->block.exposure = exposure;
    stage_fill(programs, STAGE_TONE, &film->display, 0);
    gl->ReadPixels(0, 0, film->display.width, film->display.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}
