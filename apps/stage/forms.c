#include "stage/forms.h"

#include "stage/programs.h"

/// Each leaf of a plant stands this far round from the one before.
#define GOLDEN_ANGLE 2.39996f

enum { MOST_RINGS = 12 };

static const triple upward = {0, 1, 0};

float forms_random(uint32_t *state) {
    *state = *state * 747796405u + 2891336453u;
    uint32_t mixed = ((*state >> ((*state >> 28) + 4)) ^ *state) * 277803737u;
    return (float)((mixed ^ mixed >> 22) >> 8) / 0x1p24f;
}

static float between(form_meshes *meshes, float low, float high) {
    return low + (high - low) * forms_random(&meshes->random);
}

static triple any_way(form_meshes *meshes, float lowest_sine) {
    float elevation = asinf(between(meshes, lowest_sine, 1));
    return triple_from_angles(elevation, between(meshes, 0, 2 * STAGE_PI));
}

/// Joins the next `rows` times `columns` vertices.
static void begin_sheet(form_meshes *meshes, int rows, int columns) {
    uint32_t first = (uint32_t)(meshes->vertices.size / sizeof(form_vertex));
    const int corners[6] = {0, columns, columns + 1, 0, columns + 1, 1};
    for (int i = 0; i < 6 * (rows - 1) * (columns - 1); i++) {
        uint32_t index = first + (uint32_t)(i / 6 / (columns - 1) * columns + i / 6 % (columns - 1) + corners[i % 6]);
        un_buffer_append(&meshes->indices, &index, sizeof index);
    }
}

static void add_vertex(form_meshes *meshes, form_vertex vertex, float open) {
    vertex.normal = triple_scale(triple_unit(vertex.normal), open);
    un_buffer_append(&meshes->vertices, &vertex, sizeof vertex);
}

static triple square_to(triple way) {
    return triple_unit(triple_cross(way, fabsf(way.z) < 0.9f ? (triple){0, 0, 1} : (triple){1, 0, 0}));
}

typedef struct tube {
    int rings;
    int sides;
    triple middles[MOST_RINGS];
    float radii[MOST_RINGS];
    /// At its two ends.
    triple colors[2];
    float open[2];
    int stuff;
} tube;

static void add_tube(form_meshes *meshes, const tube *own) {
    triple way = triple_unit(triple_add_scaled(own->middles[own->rings - 1], own->middles[0], -1));
    triple side = square_to(way);
    begin_sheet(meshes, own->rings, own->sides + 1);
    for (int ring = 0; ring < own->rings; ring++) {
        float along = (float)ring / (float)(own->rings - 1);
        for (int i = 0; i <= own->sides; i++) {
            float turns = (float)i / (float)own->sides;
            triple out = triple_add_scaled(triple_scale(side, cosf(2 * STAGE_PI * turns)), triple_cross(way, side),
                                           sinf(2 * STAGE_PI * turns));
            add_vertex(meshes,
                       (form_vertex){triple_add_scaled(own->middles[ring], out, own->radii[ring]),
                                     triple_add_scaled(out, way, own->radii[ring] == 0 ? 3 : 0),
                                     triple_mix(own->colors[0], own->colors[1], along * along),
                                     {along, 2 * turns - 1, (float)own->stuff}},
                       own->open[0] + (own->open[1] - own->open[0]) * along);
        }
    }
}

/// A palm's leaf arches under its own weight, and its leaflets hang from the spine. `age` is from 0 to 1.
static void add_frond(form_meshes *meshes, triple root, float azimuth, float age, float length, int rows) {
    triple side = triple_from_angles(0, azimuth + STAGE_PI / 2);
    float rise = 1.35f - 1.9f * age + between(meshes, -0.12f, 0.12f);
    float twist = between(meshes, -0.9f, 0.9f);
    float stuff = STAGE_LIFE_PINNATE + between(meshes, 0, 0.9f);
    triple color = age > 0.93f ? (triple){0.17f, 0.11f, 0.045f}
                               : triple_mix((triple){0.04f, 0.095f, 0.014f}, (triple){0.115f, 0.13f, 0.016f},
                                            age * between(meshes, 0, 1));
    begin_sheet(meshes, rows, 3);
    for (int row = 0; row < rows; row++) {
        float along = (float)row / (float)(rows - 1);
        triple way = triple_from_angles(
            fmaxf(rise - (0.9f + 0.5f * sinf(STAGE_PI * age)) * along * sqrtf(along), -1.45f), azimuth);
        triple top = triple_cross(way, side);
        float width = 0.21f * length * (0.25f + 0.75f * sinf(STAGE_PI * powf(0.04f + 0.93f * along, 0.75f)));
        for (int column = -1; column <= 1; column++) {
            float hang = (0.35f + 0.75f * age) * (float)column + twist * along;
            triple out = triple_add_scaled(triple_scale(side, cosf(hang)), top, -sinf(hang));
            add_vertex(meshes,
                       (form_vertex){triple_add_scaled(root, out, (float)column * width),
                                     triple_cross(way, out),
                                     color,
                                     {along, (float)column, stuff}},
                       (1 - 0.45f * age) * (0.55f + 0.45f * along));
        }
        root = triple_add_scaled(root, way, length / (float)(rows - 1));
    }
}

static void add_palm(form_meshes *meshes, int variant, int detail) {
    float lean = 0.06f + 0.13f * (float)variant;
    tube trunk = {11 - 4 * detail,
                  9 - 3 * detail,
                  .colors = {{0.24f, 0.2f, 0.155f}, {0.17f, 0.135f, 0.085f}},
                  {0.7f, 0.6f},
                  STAGE_LIFE_BARK};
    for (int ring = 0; ring < trunk.rings; ring++) {
        float along = powf((float)ring / (float)(trunk.rings - 1), 1.4f);
        trunk.middles[ring] = (triple){lean * along * (1.75f - 0.75f * along), 0.86f * along - 0.03f,
                                       0.02f * sinf(4 * along + (float)variant) * along};
        trunk.radii[ring] = 0.0095f + 0.004f * (1 - along) + 0.011f * expf(-22 * along);
    }
    add_tube(meshes, &trunk);
    int count = 27 - 6 * detail;
    for (int i = 0; i < count; i++) {
        float age = (float)i / (float)(count - 1);
        add_frond(meshes, trunk.middles[trunk.rings - 1], GOLDEN_ANGLE * (float)i, age,
                  between(meshes, 0.3f, 0.37f) * fminf(0.7f + 1.5f * age, 1), 8 - 2 * detail);
    }
}

static void add_young_palm(form_meshes *meshes, int detail) {
    for (int i = 0; i < 11; i++) {
        add_frond(meshes, triple_of(0), GOLDEN_ANGLE * (float)i, 0.033f * (float)i, between(meshes, 0.7f, 1.1f),
                  7 - 2 * detail);
    }
}

/// A square that the shader cuts to shape. `middle` has all but its chart's first two numbers.
static void add_card(form_meshes *meshes, form_vertex middle, triple along, triple across, float open) {
    begin_sheet(meshes, 2, 2);
    for (int i = 0; i < 4; i++) {
        form_vertex corner = middle;
        corner.chart.x = i < 2 ? 0 : 1;
        corner.chart.y = i % 2 == 0 ? -1 : 1;
        corner.place =
            triple_add_scaled(triple_add_scaled(middle.place, along, 2 * corner.chart.x - 1), across, corner.chart.y);
        add_vertex(meshes, corner, open);
    }
}

/// One bough's dome of leaves.
static void add_lobe(form_meshes *meshes, triple middle, float radius, int detail) {
    static const int counts[FORM_DETAILS] = {46, 13, 4};
    static const float sizes[FORM_DETAILS] = {0.42f, 0.68f, 1.05f};
    float shade = between(meshes, 0.8f, 1.2f);
    for (int i = 0; i < counts[detail]; i++) {
        float sine = 1 - 1.3f * ((float)i + 0.3f) / (float)counts[detail];
        triple out = triple_from_angles(asinf(sine), GOLDEN_ANGLE * (float)i + 20 * shade);
        triple place = triple_add_scaled(middle, triple_mul(out, (triple){1, 0.72f, 1}),
                                         radius * between(meshes, 0.85f, 1.2f) * (1.12f - 0.5f * sizes[detail]));
        triple facing = triple_unit(triple_add_scaled(out, any_way(meshes, -0.6f), 0.7f));
        triple along = triple_scale(square_to(facing), sizes[detail] * radius);
        form_vertex card = {place,
                            triple_add_scaled(triple_add_scaled(out, facing, 0.5f), upward, 0.5f),
                            triple_of(shade * between(meshes, 0.75f, 1.25f)),
                            {.z = STAGE_LIFE_FOLIAGE + between(meshes, 0, 0.9f)}};
        add_card(meshes, card, along, triple_cross(facing, along), 0.55f + 0.45f * sine);
    }
}

/// Its boughs are the same at every detail.
static void add_tree(form_meshes *meshes, int variant, int detail) {
    enum { BOUGHS = 12 };
    uint32_t own = 77u + (uint32_t)variant;
    const triple bark = {1.7f, 0.8f, 2.6f};
    for (int i = 0; i < BOUGHS; i++) {
        float out = sqrtf((float)i / BOUGHS) * (0.3f + 0.05f * (float)variant) * (0.8f + 0.5f * forms_random(&own));
        triple middle = triple_scale(triple_from_angles(0, GOLDEN_ANGLE * (float)i + (float)variant), out);
        middle.y = 0.8f - (2.2f - 0.42f * (float)variant) * out * out + 0.16f * (forms_random(&own) - 0.6f);
        add_lobe(meshes, middle, 0.125f + 0.075f * forms_random(&own), detail);
        if (detail == 0 || i == 0) {
            triple fork = {0.25f * middle.x, 0.42f, 0.25f * middle.z};
            add_tube(meshes, &(tube){3,
                                     5 - detail,
                                     {i == 0 ? (triple){0, -0.08f, 0} : (triple){0, 0.25f, 0}, fork, middle},
                                     {i == 0 ? 0.028f : 0.012f, i == 0 ? 0.016f : 0.009f, 0.003f},
                                     {bark, bark},
                                     {0.3f, 0.25f},
                                     STAGE_LIFE_BARK});
        }
    }
}

static void add_shrub(form_meshes *meshes, int detail) {
    for (int i = 0; i < 4; i++) {
        triple middle = triple_scale(triple_from_angles(0, GOLDEN_ANGLE * (float)i), i > 0 ? 0.45f : 0);
        add_lobe(meshes, triple_add_scaled(middle, upward, i > 0 ? 0.2f : 0.45f), 0.45f, detail);
    }
}

/// A colony that grows in knobs.
static void add_boulder_coral(form_meshes *meshes, int detail) {
    int rows = 7 - 2 * detail;
    int columns = 11 - 3 * detail;
    for (int knob = 0; knob < (detail < 2 ? 14 : 5); knob++) {
        float out = 0.11f * sqrtf((float)knob);
        triple middle = triple_add_scaled(triple_scale(triple_from_angles(0, GOLDEN_ANGLE * (float)knob), out), upward,
                                          between(meshes, 0.2f, 0.32f) - 1.5f * out * out);
        float radius = between(meshes, 0.13f, 0.23f) + (knob == 0 ? 0.1f : 0);
        begin_sheet(meshes, rows, columns);
        for (int i = 0; i < rows * columns; i++) {
            int row = i / columns;
            triple way = triple_from_angles(STAGE_PI / 2 - 2.5f * (float)row / (float)(rows - 1),
                                            2 * STAGE_PI * (float)(i % columns) / (float)(columns - 1));
            add_vertex(meshes,
                       (form_vertex){triple_add_scaled(middle, way, radius),
                                     way,
                                     triple_of(0.75f + 0.3f * way.y),
                                     {.z = STAGE_LIFE_CORAL}},
                       0.65f + 0.35f * way.y);
        }
    }
}

/// Growing tips are pale.
static void add_branch(form_meshes *meshes, triple root, triple way, float length, float radius, int forks,
                       int detail) {
    triple end = triple_add_scaled(root, way, length);
    add_tube(meshes, &(tube){3,
                             detail == 0 ? 5 : 3,
                             {root, end, triple_add_scaled(end, way, radius)},
                             {radius, 0.72f * radius, 0},
                             {triple_of(0.8f), forks == 0 ? (triple){1.9f, 2.1f, 2.6f} : triple_of(0.9f)},
                             {0.35f + root.y, fminf(0.45f + end.y, 1)},
                             STAGE_LIFE_CORAL});
    for (int i = 0; i < 3 && forks > 0; i++) {
        triple next = triple_unit(triple_add_scaled(way, any_way(meshes, -0.2f), i == 0 ? 0.3f : 0.95f));
        add_branch(meshes, triple_mix(end, root, 0.3f * (float)i), next, length * between(meshes, 0.55f, 0.9f),
                   0.75f * radius, forks - 1, detail);
    }
}

static void add_thicket(form_meshes *meshes, int stems, float length, float radius, int forks, int detail) {
    for (int i = 0; i < stems; i++) {
        triple way = triple_from_angles(asinf(1 - 0.8f * (float)i / (float)stems), GOLDEN_ANGLE * (float)i);
        add_branch(meshes, triple_mul(way, (triple){0.15f, 0, 0.15f}), way, length,
                   radius * (1 + 0.45f * (float)detail), forks, detail);
    }
}

static void add_table_coral(form_meshes *meshes, int detail) {
    static const float profile[5][3] = {
        {0, 0.3f, 0.9f}, {0.8f, 0.33f, 1}, {1, 0.345f, 1.9f}, {0.85f, 0.29f, 0.5f}, {0.15f, 0, 0.4f}};
    int columns = 41 - 16 * detail;
    for (int tier = 0; tier < 2; tier++) {
        begin_sheet(meshes, 5, columns);
        for (int i = 0; i < 5 * columns; i++) {
            const float *ring = profile[i / columns];
            float angle = 2 * STAGE_PI * (float)(i % columns) / (float)(columns - 1);
            float rim = 1 + 0.13f * sinf(3 * angle + (float)tier) + 0.07f * sinf(7 * angle) + 0.04f * sinf(17 * angle);
            triple place = triple_scale(triple_from_angles(0, angle), ring[0] * rim * (tier == 0 ? 0.55f : 0.36f));
            place = triple_add(place,
                               (triple){0.25f * (float)tier, ring[1] * (1 + 0.45f * (float)tier) + 0.1f * place.z, 0});
            add_vertex(
                meshes,
                (form_vertex){
                    place, {place.x, i < 3 * columns ? 4 : -1, place.z}, triple_of(ring[2]), {.z = STAGE_LIFE_CORAL}},
                i < 3 * columns ? 1 : 0.4f);
        }
    }
}

static void add_upright_cards(form_meshes *meshes, int count, float spread, float turning, int stuff) {
    for (int i = 0; i < count; i++) {
        triple across = triple_from_angles(0, turning * (float)i);
        triple along =
            triple_scale(triple_add_scaled(upward, any_way(meshes, 0), 0.25f), between(meshes, 0.28f, 0.42f));
        triple foot =
            triple_scale(triple_from_angles(0, GOLDEN_ANGLE * (float)i), spread * sqrtf((float)i / (float)count));
        form_vertex card = {triple_add(foot, along),
                            triple_add(upward, triple_cross(across, upward)),
                            triple_of(between(meshes, 0.8f, 1.2f)),
                            {.z = (float)stuff + between(meshes, 0, 0.9f)}};
        add_card(meshes, card, along, triple_scale(across, 0.45f), 0.8f);
    }
}

/// From its nose to its forked tail: the place along it, half its height, and half its thickness.
static void add_fish(form_meshes *meshes) {
    static const float stations[8][3] = {{0.5f, 0.005f, 0.002f},   {0.42f, 0.085f, 0.035f}, {0.25f, 0.175f, 0.062f},
                                         {0.05f, 0.21f, 0.06f},    {-0.17f, 0.17f, 0.04f},  {-0.3f, 0.04f, 0.014f},
                                         {-0.35f, 0.045f, 0.006f}, {-0.4f, 0.18f, 0.001f}};
    begin_sheet(meshes, 8, 9);
    for (int i = 0; i < 8 * 9; i++) {
        const float *own = stations[i / 9];
        float up = sinf(STAGE_PI / 4 * (float)(i % 9));
        float side = cosf(STAGE_PI / 4 * (float)(i % 9));
        triple place = {own[0] - (i / 9 == 7 ? 0.15f * up * up : 0), own[1] * up, own[2] * side * fabsf(side)};
        add_vertex(meshes,
                   (form_vertex){place, {own[0], 0.5f * up, side}, triple_of(1), {0.5f - place.x, up, STAGE_LIFE_FISH}},
                   1);
    }
}

void forms_add(form_meshes *meshes, int form, int detail) {
    meshes->random = (uint32_t)form;
    if (form < FORM_TREE) {
        add_palm(meshes, form - FORM_PALM, detail);
    } else if (form < FORM_SHRUB) {
        add_tree(meshes, form - FORM_TREE, detail);
    } else if (form == FORM_SHRUB) {
        add_shrub(meshes, detail);
    } else if (form == FORM_YOUNG_PALM) {
        add_young_palm(meshes, detail);
    } else if (form == FORM_BOULDER_CORAL) {
        add_boulder_coral(meshes, detail);
    } else if (form == FORM_STAGHORN) {
        add_thicket(meshes, 9, 0.26f + 0.1f * (float)detail, 0.024f, 2 - detail, detail);
    } else if (form == FORM_FINGER_CORAL) {
        add_thicket(meshes, 34 - 11 * detail, 0.24f + 0.05f * (float)detail, 0.045f, detail == 0, detail);
    } else if (form == FORM_TABLE_CORAL) {
        add_table_coral(meshes, detail);
    } else if (form == FORM_SEA_FAN) {
        add_upright_cards(meshes, 2, 0.25f, 0.4f, STAGE_LIFE_FAN);
    } else if (form == FORM_SEAGRASS) {
        add_upright_cards(meshes, 16 - 5 * detail, 1.8f, 1.1f, STAGE_LIFE_BLADES);
    } else {
        add_fish(meshes);
    }
}
