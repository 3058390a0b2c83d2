#include "stage/film.h"

static un_gl_texture sheet(const un_gl *gl, GLenum format, int width, int height, bool mipmapped) {
    un_gl_texture shape = {
        .target = GL_TEXTURE_2D, .format = format, .width = width, .height = height, .mipmapped = mipmapped};
    return un_gl_texture_create(gl, shape, NULL);
}

static film_plate plate_for(const un_gl *gl, const film_def *def) {
    int width = def->samples * def->width;
    int height = def->samples * (def->height + def->margin);
    film_plate plate = {.color = sheet(gl, def->for_data ? GL_RGBA32F : GL_RGBA16F, width, height, false),
                        .depth = sheet(gl, GL_DEPTH_COMPONENT32F, width, height, false)};
    if (!def->for_data) {
        plate.sky = sheet(gl, GL_RGBA16F, def->width, def->height + def->margin, false);
    }
    return plate;
}

undine_status stage_film_init(stage_film *film, const stage_programs *programs, film_def def, undine_error *error) {
    const un_gl *gl = &programs->gl;
    GLint largest = 0;
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (def.width > largest || def.height > largest) {
        return UN_FAIL(error, UNDINE_INVALID, "this driver draws at most %d pixels each way", largest);
    }
    def.margin = def.height + def.margin <= largest ? def.margin : 0;
    def.samples =
        def.samples * def.width <= largest && def.samples * (def.height + def.margin) <= largest ? def.samples : 1;
    *film = (stage_film){.def = def, .scene = plate_for(gl, &def)};
    if (def.has_mirror) {
        film->mirror = plate_for(gl, &def);
    }
    if (!def.for_data) {
        film->resolved = sheet(gl, GL_RGBA16F, def.width, def.height, true);
        film->display = sheet(gl, GL_RGBA8, def.width, def.height, false);
    }
    UN_TRY(un_gl_check(gl, "making the picture's buffers", error));
    stage_aim_at(programs, &film->scene.color, 0, 0);
    return un_gl_check_target(gl, error);
}

void stage_film_free(stage_film *film, const un_gl *gl) {
    un_gl_texture *all[] = {&film->scene.sky,    &film->scene.color,  &film->scene.depth, &film->mirror.sky,
                            &film->mirror.color, &film->mirror.depth, &film->resolved,    &film->display};
    for (size_t i = 0; i < UN_COUNT_OF(all); i++) {
        un_gl_texture_destroy(gl, all[i]);
    }
}

void stage_film_begin(const film_plate *plate, stage_programs *programs) {
    const un_gl *gl = &programs->gl;
    if (plate->sky.name != 0) {
        un_gl_texture_bind(gl, &plate->sky, STAGE_UNIT_PICTURE);
        stage_fill(programs, STAGE_BACKDROP, &plate->color, 0);
    } else {
        stage_aim_at(programs, &plate->color, 0, 0);
        gl->ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    }
    un_gl_texture_attach(gl, &plate->depth, GL_DEPTH_ATTACHMENT, 0, 0);
    gl->ClearBufferfv(GL_DEPTH, 0, (const float[1]){1});
}

/// Leaves the picture, at its own size, as the target.
static void resolve(const stage_film *film, stage_programs *programs) {
    programs->block.samples = film->def.samples;
    programs->block.margin = film->def.samples * film->def.margin;
    un_gl_texture_bind(&programs->gl, &film->scene.color, STAGE_UNIT_PICTURE);
    stage_fill(programs, STAGE_RESOLVE, &film->resolved, 0);
}

void stage_film_read_linear(const stage_film *film, stage_programs *programs, float *pixels) {
    if (!film->def.for_data) {
        resolve(film, programs);
    }
    programs->gl.ReadPixels(0, film->def.for_data ? film->def.margin : 0, film->def.width, film->def.height, GL_RGBA,
                            GL_FLOAT, pixels);
}

void stage_film_develop(const stage_film *film, stage_programs *programs, float exposure) {
    const un_gl *gl = &programs->gl;
    resolve(film, programs);
    un_gl_texture_bind(gl, &film->resolved, STAGE_UNIT_PICTURE);
    gl->GenerateMipmap(GL_TEXTURE_2D);
    programs->block.exposure = exposure;
    stage_fill(programs, STAGE_TONE, &film->display, 0);
}
