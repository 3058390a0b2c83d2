#include "render/gl/styles.h"

#include <string.h>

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

static void delete_programs(const un_device *device, const GLuint programs[UN_CUSTOM_PROGRAM_COUNT]) {
    for (int i = 0; i < UN_CUSTOM_PROGRAM_COUNT; i++) {
        device->gl.DeleteProgram(programs[i]);
    }
}

undine_status un_styles_set_shaders(un_style **styles, const un_device *device, undine_water water,
                                    const undine_shaders *shaders, undine_error *error) {
    undine_shaders whole = {0};
    un_style *style = NULL;
    UN_TRY(shaders != NULL ? un_sized_read(&whole, sizeof whole, shaders, "undine_shaders", error) : UNDINE_OK);
    UN_TRY(style_for(styles, device, water, &style, error));
    GLuint programs[UN_CUSTOM_PROGRAM_COUNT] = {0};
    bool has_any = whole.vertex != NULL || whole.surface != NULL || whole.underwater != NULL;
    for (int i = 0; has_any && i < UN_CUSTOM_PROGRAM_COUNT; i++) {
        undine_error fault = {0};
        if (un_device_make_program(device, UN_FIRST_CUSTOM_PROGRAM + i, &whole, &programs[i], &fault) != UNDINE_OK) {
            delete_programs(device, programs);
            return UN_FAIL(error, UNDINE_INVALID, "%s", fault.message);
        }
        un_uniforms_restore(style->uniforms, device, programs[i]);
    }
    delete_programs(device, style->programs);
    memcpy(style->programs, programs, sizeof programs);
    return UNDINE_OK;
}

undine_status un_styles_set_uniform(un_style **styles, const un_device *device, undine_water water, const char *name,
                                    const float *values, uint32_t count, undine_error *error) {
    un_style *style = NULL;
    UN_TRY(style_for(styles, device, water, &style, error));
    if (style->programs[0] == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "no shaders were given for this water, so it has no uniform to set");
    }
    // The surface's program has all the custom functions in it.
    UN_TRY(un_uniforms_set(&style->uniforms, device, style->programs[0], name, values, count, error));
    for (int i = 1; i < UN_CUSTOM_PROGRAM_COUNT; i++) {
        un_uniforms_set(&style->uniforms, device, style->programs[i], name, values, count, NULL);
    }
    return UNDINE_OK;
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

un_style un_styles_for(const un_style *styles, const un_device *device, const un_gl_texture *built_in,
                       undine_water water) {
    un_style found = {.pattern = *built_in};
    memcpy(found.programs, &device->programs[UN_FIRST_CUSTOM_PROGRAM], sizeof found.programs);
    const uint32_t general_first[] = {0, water.id};
    for (size_t i = 0; i < UN_COUNT_OF(general_first); i++) {
        for (const un_style *style = styles; style != NULL; style = style->next) {
            if (style->water.id == general_first[i] && style->programs[0] != 0) {
                memcpy(found.programs, style->programs, sizeof found.programs);
            }
            found.pattern =
                style->water.id == general_first[i] && style->pattern.name != 0 ? style->pattern : found.pattern;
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
        delete_programs(device, style->programs);
        un_gl_texture_destroy(&device->gl, &style->pattern);
        un_uniforms_free(style->uniforms, device);
        un_device_release(device, style);
    }
}
