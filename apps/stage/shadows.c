#include "stage/shadows.h"

#include <string.h>

#include "stage/vector.h"

enum { CASCADES = STAGE_SHADOW_LAYERS - 1 };

/// In metres: the radii of the finest square, of the widest, and of the one from above.
#define LEAST_RADIUS 7.0f
#define GREATEST_RADIUS 8000.0f
#define OVERHEAD_RADIUS 40.0f

_Static_assert(CASCADES <= UNDINE_MAX_SHADOW_CASCADES, "the renderer reads the same map");

un_gl_texture stage_shadows_create(const un_gl *gl, uint32_t quality, int lamp_layers) {
    un_gl_texture shape = {
        .target = GL_TEXTURE_2D_ARRAY, .format = GL_DEPTH_COMPONENT32F, .layers = STAGE_SHADOW_LAYERS + lamp_layers};
    shape.width = shape.height = 512 << quality;
    un_gl_texture map = un_gl_texture_create(gl, shape, NULL);
    gl->TexParameteri(map.target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl->TexParameteri(map.target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(map.target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return map;
}

/// Relative to the eye.
typedef struct ball {
    triple middle;
    float radius;
} ball;

static ball ball_round(const extent *box, const double eye[3]) {
    float middle[3];
    float size[3];
    for (int axis = 0; axis < 3; axis++) {
        middle[axis] = (float)((box->low[axis] + box->high[axis]) / 2 - eye[axis]);
        size[axis] = (float)(box->high[axis] - box->low[axis]);
    }
    return (ball){triple_load(middle), triple_length(triple_load(size)) / 2 + 1};
}

/// From places to u, v and depth, for a square round `focus` that is deep enough for `all`. It moves by whole texels of
/// the world, so that the shadows' edges do not crawl.
static void fit(triple to_light, ball focus, ball all, const double eye[3], int texels, mat4 matrix) {
    triple right =
        triple_unit(triple_cross(fabsf(to_light.y) < 0.99f ? (triple){0, 1, 0} : (triple){1, 0, 0}, to_light));
    triple axes[3] = {right, triple_cross(to_light, right), triple_scale(to_light, -1)};
    memset(matrix, 0, sizeof(mat4));
    for (int row = 0; row < 3; row++) {
        float width = 2 * (row < 2 ? focus : all).radius;
        double texel = (double)width / texels;
        double at_eye = eye[0] * (double)axes[row].x + eye[1] * (double)axes[row].y + eye[2] * (double)axes[row].z;
        double middle = (double)triple_dot(axes[row], (row < 2 ? focus : all).middle);
        matrix[row] = axes[row].x / width;
        matrix[4 + row] = axes[row].y / width;
        matrix[8 + row] = axes[row].z / width;
        matrix[12 + row] = 0.5f - (float)(round((at_eye + middle) / texel) * texel - at_eye) / width;
    }
    matrix[15] = 1;
}

static void draw_layer(const un_gl_texture *map, int layer, stage_scenery *scenery, stage_programs *programs,
                       const double eye[3]) {
    const un_gl *gl = &programs->gl;
    const float *matrix = programs->scenery.shadow_matrices[layer];
    for (int i = 0; i < 16; i++) {
        programs->scenery.view_projection[i] = i % 4 < 3 ? 2 * matrix[i] - matrix[i / 4 * 4 + 3] : matrix[i];
    }
    stage_aim_at(programs, &(un_gl_texture){.width = map->width, .height = map->height}, 0, 0);
    un_gl_texture_attach(gl, map, GL_DEPTH_ATTACHMENT, layer, 0);
    gl->ClearBufferfv(GL_DEPTH, 0, (const float[1]){1});
    stage_scenery_draw(scenery, programs, eye, layer < CASCADES ? SCENERY_FROM_SUN : SCENERY_GROUND_DEPTH);
}

void stage_shadows_draw(const un_gl_texture *map, stage_scenery *scenery, stage_programs *programs, undine_view *view) {
    const un_gl *gl = &programs->gl;
    StageScenery *block = &programs->scenery;
    ball all = ball_round(&scenery->bounds, view->origin);
    triple ahead = triple_scale(triple_load(view->back), -1);
    float height = (float)fmax(view->origin[1] - fmax(scenery->water_level, scenery->bounds.low[1]), 0);
    float nearest = fminf(fmaxf(LEAST_RADIUS, 1.5f * height), GREATEST_RADIUS);
    float farthest = fminf(fmaxf(0.7f * (triple_length(all.middle) + all.radius), nearest), GREATEST_RADIUS);
    gl->Enable(GL_POLYGON_OFFSET_FILL);
    gl->PolygonOffset(1.5f, 4);
    for (int layer = 0; layer <= CASCADES; layer++) {
        bool of_sun = layer < CASCADES;
        float radius = of_sun ? nearest * powf(farthest / nearest, (float)layer / (CASCADES - 1)) : OVERHEAD_RADIUS;
        radius = exp2f(ceilf(2 * log2f(radius)) / 2);
        fit(of_sun ? triple_unit(triple_load(view->sun_direction)) : (triple){0, 1, 0},
            (ball){triple_scale(ahead, 0.65f * radius), radius}, all, view->origin, map->width,
            block->shadow_matrices[layer]);
        draw_layer(map, layer, scenery, programs, view->origin);
        if (of_sun) {
            block->shadow_texels[layer] = 2 * radius / (float)map->width;
        }
    }
    gl->Disable(GL_POLYGON_OFFSET_FILL);
    un_gl_texture_bind(gl, map, STAGE_UNIT_SHADOWS);
    memcpy(view->shadow_matrices, block->shadow_matrices, CASCADES * sizeof(mat4));
    view->shadow_map = map->name;
    view->shadow_cascades = CASCADES;
}
