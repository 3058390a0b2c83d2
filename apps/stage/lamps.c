#include "stage/lamps.h"

#include <stdlib.h>
#include <string.h>

#include "stage/lens.h"
#include "stage/vector.h"

enum { TILES_ACROSS = 4, TILES_PER_LAYER = TILES_ACROSS * TILES_ACROSS, COOKIE_TEXELS = 128 };

#define WIDEST_SPOT 170.0f
/// A little over a quarter turn, so that the faces of a cube overlap.
#define CUBE_FACE_DEGREES 93.0f

_Static_assert(STAGE_MOST_LAMPS == UNDINE_MAX_LAMPS && STAGE_MOST_PROJECTIONS == UNDINE_MAX_LAMP_SHADOWS, "");

typedef struct cookie_sheet {
    float texels[UNDINE_MAX_LAMPS][COOKIE_TEXELS * COOKIE_TEXELS][4];
} cookie_sheet;

static undine_status add_cookie(float (*tile)[4], const undine_scene *scene, uint32_t index, undine_error *error) {
    undine_image image;
    UN_TRY(undine_scene_load_cookie(scene, index, &image, error));
    for (size_t i = 0; i < (size_t)COOKIE_TEXELS * COOKIE_TEXELS; i++) {
        size_t row = (COOKIE_TEXELS - 1 - i / COOKIE_TEXELS) * image.height / COOKIE_TEXELS;
        triple_store(tile[i],
                     triple_of(image.pixels[row * image.width + i % COOKIE_TEXELS * image.width / COOKIE_TEXELS]));
    }
    undine_image_free(&image);
    return UNDINE_OK;
}

static void add_lamp(stage_lamps *lamps, const undine_lamp_def *def, bool casts_shadows) {
    undine_lamp *lamp = &lamps->list[lamps->count];
    memcpy(lamps->positions[lamps->count++], def->position, sizeof def->position);
    undine_lamp_init(lamp, sizeof *lamp);
    triple_store(lamp->intensity, triple_scale(triple_load(def->color), def->intensity));
    triple_store(lamp->direction, triple_unit(triple_load(def->direction)));
    lamp->range = def->range;
    lamp->radius = def->radius;
    lamp->cone = def->cone;
    lamp->cone_softness = def->cone_softness;
    lamp->has_cookie = def->cookie[0] != '\0';
    int faces = def->cone <= WIDEST_SPOT ? 1 : 6;
    // Each lamp may take one projection for its cookie.
    bool fits = lamps->shadow_tiles + faces + (int)lamps->count <= UNDINE_MAX_LAMP_SHADOWS;
    lamp->shadow_count = casts_shadows && def->shadows != 0 && fits ? (uint32_t)faces : 0;
    lamps->shadow_tiles += (int)lamp->shadow_count;
}

undine_status stage_lamps_check(const undine_scene *scene, undine_error *error) {
    undine_lamp_def def;
    for (uint32_t i = 0; undine_scene_lamp_at(scene, i, &def, sizeof def, NULL) == UNDINE_OK; i++) {
        if (i == UNDINE_MAX_LAMPS) {
            return UN_FAIL(error, UNDINE_INVALID, "lamp '%s' is one more than the %d that can be lit", def.name,
                           UNDINE_MAX_LAMPS);
        }
        if (def.cookie[0] == '\0') {
            continue;
        }
        if (def.cone > WIDEST_SPOT) {
            return UN_FAIL(error, UNDINE_INVALID, "lamp '%s' has a cookie, so its cone must be at most %g degrees",
                           def.name, (double)WIDEST_SPOT);
        }
        undine_image image;
        UN_TRY(undine_scene_load_cookie(scene, i, &image, error));
        undine_image_free(&image);
    }
    return UNDINE_OK;
}

static undine_status read_lamps(stage_lamps *lamps, cookie_sheet *sheet, const undine_scene *scene, bool is_night,
                                bool casts_shadows, undine_error *error) {
    UN_TRY(stage_lamps_check(scene, error));
    undine_lamp_def def;
    for (uint32_t i = 0; undine_scene_lamp_at(scene, i, &def, sizeof def, NULL) == UNDINE_OK; i++) {
        if (def.night_only != 0 && !is_night) {
            continue;
        }
        UN_TRY(def.cookie[0] != '\0' ? add_cookie(sheet->texels[lamps->count], scene, i, error) : UNDINE_OK);
        add_lamp(lamps, &def, casts_shadows);
    }
    return UNDINE_OK;
}

undine_status stage_lamps_read(stage_lamps *lamps, const un_gl *gl, const undine_scene *scene, bool is_night,
                               bool casts_shadows, undine_error *error) {
    un_gl_texture_destroy(gl, &lamps->cookies);
    lamps->count = 0;
    lamps->shadow_tiles = 0;
    cookie_sheet *sheet = calloc(1, sizeof *sheet);
    undine_status status =
        sheet != NULL ? read_lamps(lamps, sheet, scene, is_night, casts_shadows, error) : UN_FAIL_MEMORY(error);
    if (status == UNDINE_OK && lamps->count > 0) {
        un_gl_texture shape = {.target = GL_TEXTURE_2D, .format = GL_RGBA16F, .width = COOKIE_TEXELS};
        shape.height = COOKIE_TEXELS * (int)lamps->count;
        lamps->cookies = un_gl_texture_create(gl, shape, sheet->texels);
    }
    free(sheet);
    return status;
}

int stage_lamps_layers(const stage_lamps *lamps) {
    return (lamps->shadow_tiles + TILES_PER_LAYER - 1) / TILES_PER_LAYER;
}

/// To clip space, through a spot's cone or one face of a cube.
static void look_from(const undine_lamp *lamp, int face, mat4 matrix) {
    bool is_spot = lamp->cone <= WIDEST_SPOT;
    undine_camera_def camera = {.fov = is_spot ? lamp->cone : CUBE_FACE_DEGREES, .up = {0, 1, 0}};
    for (int axis = 0; axis < 3; axis++) {
        camera.target[axis] = is_spot ? (double)lamp->direction[axis] : (face / 2 == axis) * (face % 2 * 2 - 1);
    }
    undine_view view = {0};
    lens_aim(&view, &camera, 1, 4 * lamp->radius);
    memcpy(view.eye, lamp->position, sizeof view.eye);
    lens_matrix(&view, matrix);
}

/// From clip space to a rectangle of a texture, and to depths from 0 to 1.
static void fit_to(const float bounds[4], const mat4 clip, mat4 matrix) {
    const float low[3] = {bounds[0], bounds[1], 0};
    const float high[3] = {bounds[2], bounds[3], 1};
    for (int i = 0; i < 16; i++) {
        float w = clip[i / 4 * 4 + 3];
        matrix[i] = i % 4 < 3 ? low[i % 4] * w + (high[i % 4] - low[i % 4]) * (clip[i] + w) / 2 : w;
    }
}

static void draw_shadow(undine_lamp *lamp, int face, int tile, const un_gl_texture *shadows, stage_scenery *scenery,
                        stage_programs *programs, const double eye[3]) {
    const un_gl *gl = &programs->gl;
    int corner[2] = {tile % TILES_ACROSS, tile % TILES_PER_LAYER / TILES_ACROSS};
    float *bounds = lamp->shadow_bounds[face];
    for (int i = 0; i < 2; i++) {
        bounds[i] = (float)corner[i] / TILES_ACROSS;
        bounds[2 + i] = (float)(corner[i] + 1) / TILES_ACROSS;
    }
    lamp->shadow_layers[face] = (uint32_t)(STAGE_SHADOW_LAYERS + tile / TILES_PER_LAYER);
    look_from(lamp, face, programs->scenery.view_projection);
    fit_to(bounds, programs->scenery.view_projection, lamp->shadow_matrices[face]);
    for (int i = 0; i < 4; i++) {
        bounds[i] += (i < 2 ? 1.0f : -1.0f) / (float)shadows->width;
    }
    stage_aim_at(programs, &(un_gl_texture){0}, 0, 0);
    un_gl_texture_attach(gl, shadows, GL_DEPTH_ATTACHMENT, (int)lamp->shadow_layers[face], 0);
    if (tile % TILES_PER_LAYER == 0) {
        gl->ClearBufferfv(GL_DEPTH, 0, (const float[1]){1});
    }
    int texels = shadows->width / TILES_ACROSS;
    gl->Viewport(corner[0] * texels, corner[1] * texels, texels, texels);
    stage_scenery_draw(scenery, programs, eye, SCENERY_GROUND_DEPTH);
}

static void describe(const undine_lamp *lamp, StageLamps *block, int *used) {
    StageLamp *own = &block->list[block->count++];
    bool is_spot = lamp->cone <= WIDEST_SPOT;
    float half = lamp->cone * STAGE_RADIANS_PER_DEGREE / 2;
    *own = (StageLamp){
        .place = {(float)lamp->position[0], (float)lamp->position[1], (float)lamp->position[2]},
        .range = lamp->range,
        .radius = lamp->radius,
        .cone = {is_spot ? cosf(half) : -3, is_spot ? cosf(half * (1 - lamp->cone_softness)) + 1e-6f : -2},
        .cookie = lamp->has_cookie != 0 && *used < STAGE_MOST_PROJECTIONS ? (*used)++ : -1,
    };
    triple_store(own->intensity, triple_load(lamp->intensity));
    triple_store(own->direction, triple_load(lamp->direction));
    if (own->cookie >= 0) {
        memcpy(block->matrices[own->cookie], lamp->cookie_matrix, sizeof(mat4));
    }
    own->first_shadow = *used;
    for (uint32_t face = 0; face < lamp->shadow_count; face++, ++*used) {
        memcpy(block->matrices[*used], lamp->shadow_matrices[face], sizeof(mat4));
        memcpy(block->bounds[*used], lamp->shadow_bounds[face], sizeof(vec4));
        block->layers[*used][0] = (float)lamp->shadow_layers[face];
    }
    own->end_shadow = *used;
}

void stage_lamps_aim(stage_lamps *lamps, const un_gl_texture *shadows, stage_scenery *scenery, stage_programs *programs,
                     undine_view *view) {
    StageLamps block = {0};
    int tile = 0;
    int projections = 0;
    programs->gl.Enable(GL_POLYGON_OFFSET_FILL);
    for (uint32_t i = 0; i < lamps->count; i++) {
        undine_lamp *lamp = &lamps->list[i];
        for (int axis = 0; axis < 3; axis++) {
            lamp->position[axis] = lamps->positions[i][axis] - view->origin[axis];
        }
        for (int face = 0; face < (int)lamp->shadow_count; face++) {
            draw_shadow(lamp, face, tile++, shadows, scenery, programs, view->origin);
        }
        mat4 clip;
        look_from(lamp, 0, clip);
        fit_to((const float[4]){0, (float)i / (float)lamps->count, 1, (float)(i + 1) / (float)lamps->count}, clip,
               lamp->cookie_matrix);
        describe(lamp, &block, &projections);
    }
    programs->gl.Disable(GL_POLYGON_OFFSET_FILL);
    un_gl_set_block(&programs->gl, STAGE_BLOCK_LAMPS, programs->buffers[STAGE_BLOCK_LAMPS], &block, sizeof block);
    un_gl_texture_bind(&programs->gl, &lamps->cookies, STAGE_UNIT_COOKIES);
    view->lamps = lamps->list;
    view->lamp_count = lamps->count;
    view->lamp_cookies = lamps->cookies.name;
}
