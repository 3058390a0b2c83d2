#include "stage/sky.h"
#include "stage/quality.h"

#include <stdlib.h>

#include "stage/atmosphere.h"
#include "stage/panorama.h"

enum { NOISE_TEXELS = 96, CLOUD_HEIGHT = 700 };

static const int environment_texels[] = {[STAGE_LOW] = 64, [STAGE_MEDIUM] = 128, [STAGE_HIGH] = 256};
static const int cloud_steps[] = {[STAGE_LOW] = 56, [STAGE_MEDIUM] = 72, [STAGE_HIGH] = 96};

/// Right, up and forward of each face, as OpenGL lays out a cube map.
static const triple faces[6][3] = {
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}, {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}}, {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},  {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
};

static void make_cloud_noise(stage_sky *sky, stage_programs *programs) {
    un_gl_texture shape = {.target = GL_TEXTURE_3D, .format = GL_RGBA8, .repeats = true};
    shape.width = shape.height = shape.layers = NOISE_TEXELS;
    sky->cloud_noise = un_gl_texture_create(&programs->gl, shape, NULL);
    for (int layer = 0; layer < NOISE_TEXELS; layer++) {
        programs->block.noise_slice = ((float)layer + 0.5f) / NOISE_TEXELS;
        stage_fill(programs, STAGE_CLOUD_NOISE, &sky->cloud_noise, layer);
    }
}

static float smoothstep(float low, float high, float x) {
    float t = fminf(fmaxf((x - low) / (high - low), 0), 1);
    return t * t * (3 - 2 * t);
}

static undine_status compute_sky(stage_sky *sky, stage_programs *programs, const undine_scene_def *def,
                                 undine_error *error) {
    atmosphere_table *table = malloc(sizeof *table);
    if (table == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    StageBlock *block = &programs->block;
    float elevation = def->sun_elevation * STAGE_RADIANS_PER_DEGREE;
    atmosphere_fill(table, elevation);
    un_gl_texture shape = {
        .target = GL_TEXTURE_2D, .format = GL_RGBA16F, .width = ATMOSPHERE_COLUMNS, .height = ATMOSPHERE_ROWS};
    sky->source = un_gl_texture_create(&programs->gl, shape, table->texels);
    triple_store(block->sky_color, atmosphere_mean(table));
    free(table);
    triple_store(block->cloud_sunlight, atmosphere_sunlight(CLOUD_HEIGHT, elevation));
    block->weather = (float)(def->seed % 101);
    block->cloud_cover = def->sky_clouds;
    block->overcast = smoothstep(0.55f, 1, def->sky_clouds);
    triple_store(block->sun_irradiance, triple_scale(triple_load(block->sun_irradiance), 1 - block->overcast));
    if (def->sky_clouds > 0 && sky->cloud_noise.name == 0) {
        make_cloud_noise(sky, programs);
    }
    return UNDINE_OK;
}

static undine_status adopt_photograph(stage_sky *sky, stage_programs *programs, const undine_scene_def *def,
                                      undine_image *photograph, undine_error *error) {
    panorama_sun sun = panorama_take_sun(photograph);
    StageBlock *block = &programs->block;
    float azimuth = def->sun_azimuth * STAGE_RADIANS_PER_DEGREE;
    triple_store(block->sun_direction, triple_from_angles(sun.elevation * STAGE_RADIANS_PER_DEGREE, azimuth));
    triple_store(block->sun_irradiance, triple_scale(sun.irradiance, def->sun_intensity));
    block->photograph_turn = sun.column + def->sun_azimuth / 360;

    size_t count = (size_t)photograph->width * photograph->height;
    float *texels = calloc(count, 4 * sizeof(float));
    if (texels == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < 3 * count; i++) {
        texels[i / 3 * 4 + i % 3] = fminf(photograph->pixels[i], 60000); // no more than a half float holds
    }
    un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .repeats = true};
    shape.width = (int)photograph->width;
    shape.height = (int)photograph->height;
    sky->source = un_gl_texture_create(&programs->gl, shape, texels);
    free(texels);
    return UNDINE_OK;
}

static void look_along(stage_programs *programs, const triple axes[3]) {
    triple_store(programs->block.right, axes[0]);
    triple_store(programs->block.up, axes[1]);
    triple_store(programs->block.forward, axes[2]);
}

static void draw_into(const stage_sky *sky, stage_programs *programs, const un_gl_texture *target, int face) {
    un_gl_texture_bind(&programs->gl, &sky->source, STAGE_UNIT_PICTURE);
    un_gl_texture_bind(&programs->gl, &sky->cloud_noise, STAGE_UNIT_NOISE);
    stage_fill(programs, STAGE_SKY, target, face);
}

static void make_environment(stage_sky *sky, stage_programs *programs, int texels) {
    const un_gl *gl = &programs->gl;
    un_gl_texture shape = {.target = GL_TEXTURE_CUBE_MAP, .format = GL_RGBA16F, .mipmapped = true};
    shape.width = shape.height = texels;
    sky->environment = un_gl_texture_create(gl, shape, NULL);
    for (int face = 0; face < 6; face++) {
        look_along(programs, faces[face]);
        draw_into(sky, programs, &sky->environment, face);
    }
    un_gl_texture_bind(gl, &sky->environment, STAGE_UNIT_PICTURE);
    gl->GenerateMipmap(GL_TEXTURE_CUBE_MAP);
    for (int face = 0; face < 6; face++) {
        stage_aim_at(programs, &sky->environment, face, (int)lroundf(log2f((float)texels / SKY_METER_TEXELS)));
        gl->ReadPixels(0, 0, SKY_METER_TEXELS, SKY_METER_TEXELS, GL_RGBA, GL_FLOAT, sky->meter[face]);
    }
}

undine_status stage_sky_make(stage_sky *sky, stage_programs *programs, const undine_scene_def *def,
                             undine_image *photograph, uint32_t quality, undine_view *view, undine_error *error) {
    StageBlock *block = &programs->block;
    float elevation = def->sun_elevation * STAGE_RADIANS_PER_DEGREE;
    un_gl_texture_destroy(&programs->gl, &sky->source);
    un_gl_texture_destroy(&programs->gl, &sky->environment);
    *block = (StageBlock){.sky_kind = (int)def->sky_kind};
    block->cloud_steps = cloud_steps[quality];
    block->fog_density = def->fog_density;
    triple_store(block->sky_color, triple_load(def->sky_color));
    triple_store(block->sun_direction, triple_from_angles(elevation, def->sun_azimuth * STAGE_RADIANS_PER_DEGREE));
    triple_store(block->sun_irradiance, triple_scale(atmosphere_sunlight(0, elevation), def->sun_intensity));
    if (def->sky_kind == UNDINE_SKY_KIND_COMPUTED) {
        UN_TRY(compute_sky(sky, programs, def, error));
    } else if (def->sky_kind == UNDINE_SKY_KIND_FILE) {
        UN_TRY(adopt_photograph(sky, programs, def, photograph, error));
    }
    make_environment(sky, programs, environment_texels[quality]);
    triple_store(view->sun_direction, triple_load(block->sun_direction));
    triple_store(view->sun_irradiance, triple_load(block->sun_irradiance));
    view->environment = sky->environment.name;
    view->environment_size = (uint32_t)sky->environment.width;
    view->fog_density = def->fog_density;
    view->fog_height = def->fog_height;
    return UNDINE_OK;
}

void stage_sky_free(stage_sky *sky, const un_gl *gl) {
    un_gl_texture_destroy(gl, &sky->source);
    un_gl_texture_destroy(gl, &sky->cloud_noise);
    un_gl_texture_destroy(gl, &sky->environment);
}

void stage_sky_aim(stage_programs *programs, const undine_view *view) {
    triple up = triple_scale(triple_load(view->up), 1 / view->projection[5]);
    triple axes[3] = {triple_scale(triple_load(view->right), 1 / view->projection[0]), up,
                      triple_add_scaled(triple_scale(up, view->projection[9]), triple_load(view->back), -1)};
    look_along(programs, axes);
}

void stage_sky_draw(const stage_sky *sky, stage_programs *programs, const un_gl_texture *target) {
    draw_into(sky, programs, target, 0);
}

/// The sky's mean luminance, weighted towards the low sky that the camera faces.
static float facing_luminance(const stage_sky *sky, triple ahead) {
    float sum = 0;
    float total = 0;
    for (int face = 0; face < 6; face++) {
        for (int i = 0; i < SKY_METER_TEXELS * SKY_METER_TEXELS; i++) {
            int row = i / SKY_METER_TEXELS;
            triple way = triple_add_scaled(faces[face][2], faces[face][0],
                                           (float)(2 * (i % SKY_METER_TEXELS) + 1) / SKY_METER_TEXELS - 1);
            way = triple_unit(triple_add_scaled(way, faces[face][1], (float)(2 * row + 1) / SKY_METER_TEXELS - 1));
            float weight = way.y > 0 ? expf(9 * triple_dot(way, ahead) - 9 * way.y * way.y) : 0;
            sum += weight * triple_luminance(triple_load(sky->meter[face][i]));
            total += weight;
        }
    }
    return sum / total;
}

float stage_sky_exposure(const stage_sky *sky, const undine_view *view, bool has_land) {
    const float sky_key = 0.64f;
    const float darkest_adaptation = 0.01f; // below this the picture gets dark, as dusk should
    float sunlit_white =
        triple_luminance(triple_load(view->sun_irradiance)) * fmaxf(view->sun_direction[1], 0) / STAGE_PI;
    float facing = facing_luminance(sky, (triple){-view->back[0], 0.1f, -view->back[2]});
    return sky_key / (facing + (has_land ? 0.2f : 0.03f) * sunlit_white + darkest_adaptation);
}
