#include "stage/habitat.h"

/// A larger terrain is planted more thinly.
#define MOST_SITES 1.2e6

enum { FISH_IN_SCHOOL = 44 };

/// A place that something may live at.
typedef struct site {
    const stage_habitat *habitat;
    double place[2];
    /// Over the sea.
    float height;
    float slope;
    float downhill;
    /// As shaders/relief.frag.glsl has it, about.
    float crags;
    /// To a river or a lake.
    float inland;
    uint32_t random;
    un_buffer *organisms;
} site;

static float chance(site *at) {
    return forms_random(&at->random);
}

/// `share` is from 0 to 1.
static size_t one_of(size_t count, float share) {
    return (size_t)((float)count * share);
}

static float height_beside(const site *at, double x, double z) {
    return stage_land_height(at->habitat->land, at->place[0] + x, at->place[1] + z) - at->habitat->sea_level;
}

static void survey(site *at) {
    double step = at->habitat->land->def.cell_size[0];
    const float around[4] = {height_beside(at, 2 * step, 0), height_beside(at, -2 * step, 0),
                             height_beside(at, 0, 2 * step), height_beside(at, 0, -2 * step)};
    at->slope = hypotf(around[0] - around[1], around[2] - around[3]) / (float)(4 * step);
    at->downhill =
        atan2f(height_beside(at, 0, -6) - height_beside(at, 0, 6), height_beside(at, -6, 0) - height_beside(at, 6, 0));
    at->crags = (fabsf(around[0] + around[1] - 2 * at->height) + fabsf(around[2] + around[3] - 2 * at->height)) /
                (float)(8 * step);
    at->inland = stage_banks_distance(at->habitat->banks, at->place[0], at->place[1]);
}

/// From 0 to 1, in patches of about that many metres.
static float patch(const site *at, double metres) {
    double x = 4 * at->place[0] / metres;
    double z = 4 * at->place[1] / metres;
    return (float)(0.5 + 0.25 * (sin(x + 1.7 * sin(0.61 * z + 2)) + sin(0.83 * z + 1.9 * sin(0.47 * x))));
}

static organism *settle(site *at, int form, float size, triple tint) {
    const double *origin = at->habitat->land->def.origin;
    organism own = {
        {(float)(at->place[0] - origin[0]), at->height + at->habitat->sea_level, (float)(at->place[1] - origin[1])},
        .size = size,
        .form = form};
    own.azimuth = 2 * STAGE_PI * chance(at);
    own.random = chance(at);
    own.tint = triple_scale(tint, 0.8f + 0.4f * chance(at));
    un_buffer_append(at->organisms, &own, sizeof own);
    return at->organisms->failed ? NULL : (organism *)(void *)(at->organisms->data + at->organisms->size) - 1;
}

static triple leaf_tint(site *at) {
    float young = 0.6f * chance(at) + 0.4f * patch(at, 60);
    return triple_mix((triple){0.026f, 0.056f, 0.018f}, (triple){0.115f, 0.15f, 0.032f}, young * young * 1.3f);
}

/// Palms line the beach and lean out over it. Jungle takes over behind them.
static void plant_tree(site *at) {
    const undine_scene_def *def = at->habitat->def;
    float over_sand = at->height - def->terrain_sand;
    if (over_sand < -0.45f * patch(at, 22) || at->slope > 1.7f + patch(at, 25) || at->inland < 2.2f ||
        chance(at) > def->terrain_trees) {
        return;
    }
    float jungle = fminf(over_sand / 2 + 1.1f * (patch(at, 45) - 0.5f), over_sand < 8 ? 0.55f : 0.97f);
    if (chance(at) < jungle && at->inland > 5.5f) {
        float size = 6 + 8 * chance(at) * chance(at);
        size *= 1.1f - 0.2f * at->slope - fminf(over_sand / 250, 0.3f);
        settle(at, FORM_TREE + (int)(FORM_VARIANTS * chance(at)), size, leaf_tint(at));
    } else if (chance(at) < 0.3f + 0.6f * patch(at, 28) && at->slope < 0.8f) {
        int variant = (int)(FORM_VARIANTS * chance(at) * (over_sand < 0.4f || at->inland < 6 ? 1 : 0.6f));
        organism *palm = settle(at, FORM_PALM + variant, 7.5f + 10 * chance(at), triple_of(1));
        if (palm != NULL && variant > 1) {
            palm->azimuth = at->downhill + 1.4f * (chance(at) - 0.5f);
        }
    }
}

static void plant_undergrowth(site *at) {
    const undine_scene_def *def = at->habitat->def;
    float over_sand = at->height - def->terrain_sand;
    if (over_sand < 0.3f * patch(at, 14) - 0.05f || at->slope > 2.4f + 2 * patch(at, 25) || at->inland < 1.6f ||
        chance(at) > def->terrain_trees * (0.35f + 0.8f * patch(at, 17))) {
        return;
    }
    float size = (0.9f + 2.1f * chance(at) * chance(at)) * fminf(0.3f + at->inland / 4, 1.15f);
    if (chance(at) < 0.2f && at->slope < 0.7f) {
        settle(at, FORM_YOUNG_PALM, 1.5f * size, triple_of(1));
    } else {
        settle(at, FORM_SHRUB, size, triple_scale(leaf_tint(at), 1.25f));
    }
}

static void plant_reef(site *at) {
    static const triple tints[] = {{0.6f, 0.36f, 0.15f},  {0.52f, 0.4f, 0.17f},  {0.68f, 0.45f, 0.3f},
                                   {0.75f, 0.26f, 0.26f}, {0.46f, 0.24f, 0.46f}, {0.75f, 0.5f, 0.08f},
                                   {0.36f, 0.42f, 0.22f}, {0.8f, 0.25f, 0.06f}};
    static const int forms[] = {FORM_BOULDER_CORAL, FORM_BOULDER_CORAL, FORM_STAGHORN,    FORM_STAGHORN, FORM_STAGHORN,
                                FORM_FINGER_CORAL,  FORM_FINGER_CORAL,  FORM_TABLE_CORAL, FORM_SEA_FAN};
    if (chance(at) > at->habitat->def->terrain_wildlife) {
        return;
    }
    if (at->crags > 0.03f + 0.04f * chance(at)) {
        int form = forms[one_of(UN_COUNT_OF(forms), chance(at))];
        float size = fminf(0.45f + 1.3f * chance(at) * chance(at), -at->height - 0.35f);
        float rare = chance(at);
        settle(at, form, size, tints[one_of(UN_COUNT_OF(tints), rare * sqrtf(rare))]);
    } else if (at->crags < 0.012f && at->height < -1.8f && at->height > -4.5f &&
               chance(at) < 2.2f * (patch(at, 33) * patch(at, 9) - 0.42f)) {
        settle(at, FORM_SEAGRASS, 0.35f + 0.25f * chance(at), (triple){0.1f, 0.17f, 0.035f});
    }
}

/// A school keeps clear of the bottom all round it.
static void add_school(site *at) {
    static const triple liveries[] = {
        {0.6f, 0.5f, 0.05f}, {0.2f, 0.33f, 0.42f}, {0.03f, 0.16f, 0.75f}, {0.6f, 0.2f, 0.05f}};
    float radius = 1.4f + 1.6f * chance(at);
    float highest = at->height;
    for (int i = 0; i < 16; i++) {
        highest = fmaxf(highest, height_beside(at, (double)(0.3f * sqrtf((float)i) * radius) * sin(2.4 * i),
                                               (double)(0.3f * sqrtf((float)i) * radius) * cos(2.4 * i)));
    }
    if (highest < -1.7f && highest - at->height > 0.12f && chance(at) < at->habitat->def->terrain_wildlife) {
        at->height = highest + fminf(-0.5f * highest, 1.5f);
        settle(at, FORM_FISH, radius, liveries[one_of(UN_COUNT_OF(liveries), chance(at))]);
    }
}

typedef struct layer {
    void (*fill)(site *at);
    double spacing;
    /// Over the sea.
    float heights[2];
} layer;

static void fill_layer(const stage_habitat *habitat, const layer *own, un_buffer *organisms) {
    const undine_terrain_def *def = &habitat->land->def;
    const double lengths[2] = {def->cell_size[0] * (def->columns - 1), def->cell_size[1] * (def->rows - 1)};
    double spacing = fmax(own->spacing, sqrt(lengths[0] * lengths[1] / MOST_SITES) * own->spacing);
    uint32_t columns = (uint32_t)(lengths[0] / spacing);
    for (uint32_t row = 0; row < (uint32_t)(lengths[1] / spacing); row++) {
        for (uint32_t column = 0; column < columns; column++) {
            site at = {habitat, .random = (row * columns + column) * 2654435761u + (uint32_t)(100 * spacing),
                       organisms};
            at.place[0] = def->origin[0] + (column + (double)chance(&at)) * spacing;
            at.place[1] = def->origin[1] + (row + (double)chance(&at)) * spacing;
            at.height = height_beside(&at, 0, 0);
            if (at.height > own->heights[0] && at.height < own->heights[1]) {
                survey(&at);
                own->fill(&at);
            }
        }
    }
}

void habitat_populate(const stage_habitat *habitat, un_buffer *organisms) {
    static const layer layers[] = {{plant_tree, 4.4, {0.5f, 1e4f}},
                                   {plant_undergrowth, 2.3, {0.5f, 1e4f}},
                                   {plant_reef, 0.7, {-14, -0.8f}},
                                   {add_school, 7, {-14, -2}}};
    for (size_t i = 0; i < UN_COUNT_OF(layers); i++) {
        fill_layer(habitat, &layers[i], organisms);
    }
}

/// They follow one winding loop, each on a line of its own.
static triple swum_to(const organism *school, const float own[3], double time) {
    double turned = (0.36 / (double)school->size) * time * (school->random < 0.5f ? -1 : 1) +
                    (double)(school->azimuth + 1.9f * own[0] * (1 + own[0]));
    double radius =
        (double)(school->size * (0.4f + 0.6f * own[1])) * (1 + 0.2 * sin(1.7 * turned + 9 * (double)school->random));
    double rise = (double)own[2] - 0.5 + 0.14 * sin(2.3 * turned + 5 * (double)own[1]);
    return triple_add(school->place,
                      (triple){(float)(radius * cos(turned)), (float)rise, (float)(0.8 * radius * sin(turned))});
}

void habitat_swim(const organism *school, double time, un_buffer *fish) {
    uint32_t state = (uint32_t)(1e6f * school->random);
    for (int i = 0; i < FISH_IN_SCHOOL; i++) {
        float own[4];
        for (int n = 0; n < 4; n++) {
            own[n] = forms_random(&state);
        }
        organism one = {swum_to(school, own, time),
                        0,
                        (0.06f + 0.04f * school->size) * (0.8f + 0.4f * own[3]),
                        own[3],
                        school->tint,
                        FORM_FISH};
        triple way = triple_add_scaled(swum_to(school, own, time + 0.3), one.place, -1);
        one.azimuth = atan2f(way.z, way.x);
        un_buffer_append(fish, &one, sizeof one);
    }
}
