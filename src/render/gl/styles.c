#include "render/gl/styles.h"

#include "base/sized.h"

enum { LONGEST_PICTURE_SIDE = 16385 };

void undine_shaders_init(undine_shaders *shaders, size_t size) {
    un_sized_init(shaders, size, &(undine_shaders){0}, sizeof(undine_shaders));
}

static undine_status style_for(un_style **styles, const un_device *device, undine_water water, un_style **style,
                               undine_error *error) {
    while (*styles != NULL && (*styles)->water.id != water.id) {
        styles = &(*styles)->next;
    }
    if (*styles == NULL) {
        *styles = un_device_allocate(device, sizeof **styles);
    }
    *style = *styles;
    if (*style == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    (*style)->water = water;
    return UNDINE_OK;
}

undine_status un_styles_set_shaders(un_style **styles, const un_device *device, undine_water water,
                                    const undine_shaders *shaders, undine_error *error) {
    undine_shaders whole = {0};
    un_style *style = NULL;
    UN_TRY(shaders != NULL ? un_sized_read(&whole, sizeof whole, shaders, "undine_shaders", error) : UNDINE_OK);
    UN_TRY(style_for(styles, device, water, &style, error));
    GLuint program = 0;
    if (whole.vertex != NULL || whole.surface != NULL) {
        undine_error fault = {0};
        if (un_device_make_surface_program(device, &whole, &program, &fault) != UNDINE_OK) {
            device->gl.DeleteProgram(program);
            return UN_FAIL(error, UNDINE_INVALID, "%s", fault.message);
        }
        un_uniforms_restore(style->uniforms, device, program);
    }
    device->gl.DeleteProgram(style->program);
    style->program = program;
    return UNDINE_OK;
}

undine_status un_styles_set_uniform(un_style **styles, const un_device *device, undine_water water, const char *name,
                                    const float *values, uint32_t count, undine_error *error) {
    un_style *style = NULL;
    UN_TRY(style_for(styles, device, water, &style, error));
    if (style->program == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "no shaders were given for this water, so it has no uniform to set");
    }
    return un_uniforms_set(&style->uniforms, device, style->program, name, values, count, error);
}

typedef struct pattern_work {
    un_pattern pattern;
    un_pattern_ranking ranking;
} pattern_work;

static undine_status make_pattern(const un_device *device, const un_pattern *built_in, const un_picture *picture,
                                  un_gl_texture *texture, undine_error *error) {
    if (picture->width < 2 || picture->height < 2 || picture->width > LONGEST_PICTURE_SIDE ||
        picture->height > LONGEST_PICTURE_SIDE || picture->row_stride < picture->width * sizeof(float)) {
        return UN_FAIL(
            error, UNDINE_INVALID,
            "the foam's texture is %u by %u, and must be from 2 to %d each way with rows that do not overlap",
            (unsigned)picture->width, (unsigned)picture->height, LONGEST_PICTURE_SIDE);
    }
    pattern_work *work = un_device_allocate(device, sizeof *work);
    if (work == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    work->pattern = *built_in;
    un_pattern_adopt(&work->pattern, picture, &work->ranking);
    *texture = un_device_upload_pattern(device, &work->pattern);
    un_device_release(device, work);
    return UNDINE_OK;
}

undine_status un_styles_set_pattern(un_style **styles, const un_device *device, undine_water water,
                                    const un_pattern *built_in, const un_picture *picture, undine_error *error) {
    un_style *style = NULL;
    un_gl_texture texture = {0};
    UN_TRY(style_for(styles, device, water, &style, error));
    UN_TRY(picture->pixels != NULL ? make_pattern(device, built_in, picture, &texture, error) : UNDINE_OK);
    un_gl_texture_destroy(&device->gl, &style->pattern);
    style->pattern = texture;
    return UNDINE_OK;
}

un_style un_styles_for(const un_style *styles, undine_water water) {
    un_style found = {0};
    for (const un_style *style = styles; style != NULL; style = style->next) {
        bool own = style->water.id == water.id;
        if (style->program != 0 && (own || (style->water.id == 0 && found.program == 0))) {
            found.program = style->program;
        }
        if (style->pattern.name != 0 && (own || (style->water.id == 0 && found.pattern.name == 0))) {
            found.pattern = style->pattern;
        }
    }
    return found;
}

void un_styles_prune(un_style **styles, const un_device *device, const undine_surface *surface) {
    while (*styles != NULL) {
        un_style *style = *styles;
        if (surface != NULL && (style->water.id == 0 || undine_water_name(surface, style->water) != NULL)) {
            styles = &style->next;
            continue;
        }
        *styles = style->next;
        device->gl.DeleteProgram(style->program);
        un_gl_texture_destroy(&device->gl, &style->pattern);
        un_uniforms_free(style->uniforms, device);
        un_device_release(device, style);
    }
}
