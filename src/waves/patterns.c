#include "waves/patterns.h"

#include "base/hash.h"
#include "math/vector.h"
#include "waves/laws.h"

/// Gradient noise has most of its variance at about this many cells.
#define CELLS_PER_WAVE 1.75
/// Crests are this much longer than they are apart.
#define ELONGATION 1.8
/// The RMS slope of the built-in ripples at a strength of one, both layers together.
#define RIPPLE_SLOPE 0.11
#define FIELD_REACH 8.0
/// The octaves reach down to a sixth of the length, so the wind's is longer than its peak, and in metres at least this.
#define LENGTH_PER_PEAK 1.2
#define LEAST_NATURAL_LENGTH 4.0

enum { OCTAVES = 3, SURVEY_SIDE = 29, LAYERS = 2 };

/// Along the tile. Each is odd, so that the octaves' lattices do not line up.
static const int octave_cells[OCTAVES] = {7, 15, 31};

/// A layer's size as a share of the stated one, its degrees off the stated direction, and its share of the variance.
static const double layers[UNDINE_CASCADE_COUNT][3] = {
    {1, -17, 0.62}, {0.71, 26, 0.38}, {1, 38, 0.5}, {0.59, -49, 0.5}};

/// A height, and its slope along x and z.
typedef struct relief {
    double height;
    double slope[2];
} relief;

/// Mostly along the heading, which draws the crests out across it.
static void gradient_at(const un_scroll *scroll, int octave, int x, int z, double gradient[2]) {
    int cells = octave_cells[octave];
    uint64_t random = un_hash(scroll->seed, (uint32_t)((octave * 64 + x % cells) * 64 + z % cells));
    double along = (double)(random & 0xFFFF) / 0x8000 - 1;
    double across = ((double)(random >> 16 & 0xFFFF) / 0x8000 - 1) / (ELONGATION * ELONGATION);
    gradient[0] = along * scroll->heading[0] + across * scroll->heading[1];
    gradient[1] = along * scroll->heading[1] - across * scroll->heading[0];
}

/// Perlin's, with his quintic fade. `place` is in tiles, and the slope is for each cell.
static relief noise_at(const un_scroll *scroll, int octave, const double place[2]) {
    int cell[2];
    double past[2];
    double fade[2];
    double fading[2];
    for (int axis = 0; axis < 2; axis++) {
        double along = place[axis] * octave_cells[octave] + 0.37 * octave;
        cell[axis] = (int)along;
        double t = past[axis] = along - cell[axis];
        fade[axis] = t * t * t * (10 - 15 * t + 6 * t * t);
        fading[axis] = 30 * t * t * (1 - t) * (1 - t);
    }
    relief sum = {0};
    for (int corner = 0; corner < 4; corner++) {
        int side[2] = {corner % 2, corner / 2};
        double gradient[2];
        gradient_at(scroll, octave, cell[0] + side[0], cell[1] + side[1], gradient);
        double value = gradient[0] * (past[0] - side[0]) + gradient[1] * (past[1] - side[1]);
        double weights[2] = {side[0] == 1 ? fade[0] : 1 - fade[0], side[1] == 1 ? fade[1] : 1 - fade[1]};
        sum.height += weights[0] * weights[1] * value;
        for (int axis = 0; axis < 2; axis++) {
            sum.slope[axis] +=
                weights[1 - axis] * (weights[axis] * gradient[axis] + (2 * side[axis] - 1) * fading[axis] * value);
        }
    }
    return sum;
}

static double wavenumber_of(const un_cascade *cascade, int octave) {
    return UN_TAU * octave_cells[octave] / (CELLS_PER_WAVE * cascade->tile.length);
}

typedef struct texel_fields {
    double of[UNDINE_PLANE_COUNT][2];
} texel_fields;

/// No water moves sideways. The stretch is what a wave of that height would have, which is where crests break, and the
/// renderer sharpens the ripples' crests by the shift.
static void add_octave(texel_fields *sum, const un_cascade *cascade, int octave, double amplitude,
                       const double place[2]) {
    relief own = noise_at(&cascade->scroll, octave, place);
    double k = wavenumber_of(cascade, octave);
    bool is_ripples = cascade->scroll.kind == UN_PATTERN_RIPPLES;
    sum->of[UNDINE_PLANE_HEIGHT][0] += amplitude * own.height;
    for (int axis = 0; axis < 2; axis++) {
        double slope = amplitude * own.slope[axis] * octave_cells[octave] / cascade->tile.length;
        sum->of[UNDINE_PLANE_SLOPE][axis] += slope;
        sum->of[UNDINE_PLANE_RISE][0] -= slope * cascade->scroll.velocity[axis];
        sum->of[UNDINE_PLANE_SHIFT][axis] += is_ripples ? slope / k : 0;
        sum->of[UNDINE_PLANE_STRETCH][axis] -= is_ripples ? 0 : k * amplitude * own.height / 2;
    }
}

static double octave_share(const un_wave_model *model, const un_cascade *cascade, int octave) {
    double falloff = cascade->scroll.kind == UN_PATTERN_NOISE ? (double)model->def.noise_detail : 0.45;
    return octave == 0 ? 1 : falloff * (octave == 1 ? 1 : falloff);
}

static texel_fields fields_at(const un_wave_model *model, const un_cascade *cascade, int column, int row) {
    texel_fields sum = {{{0}}};
    if (cascade->scroll.kind == UN_PATTERN_RIPPLES && model->extras.ripples != NULL) {
        for (int axis = 0; axis < 2; axis++) {
            sum.of[UNDINE_PLANE_SLOPE][axis] = cascade->scroll.amplitude * UN_RIPPLE_STEP *
                                               (*model->extras.ripples)[row * UNDINE_TILE_TEXELS + column][axis];
        }
        return sum;
    }
    const double place[2] = {(double)column / UNDINE_TILE_TEXELS, (double)row / UNDINE_TILE_TEXELS};
    for (int octave = 0; octave < OCTAVES; octave++) {
        add_octave(&sum, cascade, octave, cascade->scroll.amplitude * octave_share(model, cascade, octave), place);
    }
    return sum;
}

/// The mean square of each field, from texels all over the tile.
static texel_fields survey(const un_wave_model *model, const un_cascade *cascade) {
    texel_fields squares = {{{0}}};
    for (int i = 0; i < SURVEY_SIDE * SURVEY_SIDE; i++) {
        uint64_t jitter = un_hash(0, (uint64_t)i);
        texel_fields own =
            fields_at(model, cascade, i % SURVEY_SIDE * UNDINE_TILE_TEXELS / SURVEY_SIDE + (int)(jitter % 9),
                      i / SURVEY_SIDE * UNDINE_TILE_TEXELS / SURVEY_SIDE + (int)(jitter / 9 % 9));
        for (int field = 0; field < 2 * UNDINE_PLANE_COUNT; field++) {
            double value = own.of[field / 2][field % 2];
            squares.of[field / 2][field % 2] += value * value / (SURVEY_SIDE * SURVEY_SIDE);
        }
    }
    return squares;
}

static void sum_up(un_wave_model *model, un_cascade *cascade) {
    texel_fields squares = survey(model, cascade);
    for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
        // A normal map may be flat but for a few steep places.
        double least = p == UNDINE_PLANE_SLOPE && !cascade->displaces
                           ? cascade->scroll.amplitude * cascade->scroll.amplitude / 16
                           : 1e-24;
        double variance = un_max(squares.of[p][0] + squares.of[p][1], model->extras.ripples != NULL ? least : 1e-24);
        cascade->steps.of[p][0] = cascade->steps.of[p][1] = (float)(FIELD_REACH * un_sqrt(variance) / INT16_MAX);
    }
    double slopes = squares.of[UNDINE_PLANE_SLOPE][0] + squares.of[UNDINE_PLANE_SLOPE][1];
    double k = wavenumber_of(cascade, OCTAVES - 1);
    cascade->moments = (un_moments){.height_variance = squares.of[UNDINE_PLANE_HEIGHT][0],
                                    .slope_variance = slopes,
                                    .curvature_variance = slopes * k * k / 3,
                                    .stretch_variance = 4 * squares.of[UNDINE_PLANE_STRETCH][0]};
    cascade->median_wavelength = UN_TAU / wavenumber_of(cascade, 0);
    un_decay_of_wave(&cascade->decay, wavenumber_of(cascade, 0), model->medium.depth);
}

static void start_layer(un_wave_model *model, int c, double tile, double direction, double speed, uint64_t seed) {
    un_cascade *cascade = &model->cascades[c];
    un_vec3 heading = un_heading(direction + layers[c][1]);
    cascade->tile.rate = un_spatial_rate_of(1 / (tile * layers[c][0]));
    cascade->tile.length = 1 / un_turns_per_metre(cascade->tile.rate);
    cascade->has_waves = true;
    cascade->displaces = c < LAYERS;
    cascade->scroll = (un_scroll){c < LAYERS ? UN_PATTERN_NOISE : UN_PATTERN_RIPPLES,
                                  un_hash(seed, (uint64_t)c),
                                  1,
                                  {speed * heading.of[0], speed * heading.of[2]},
                                  {heading.of[0], heading.of[2]}};
    double *velocity = cascade->scroll.velocity;
    double left[2] = {model->medium.current[0] + velocity[0], model->medium.current[1] + velocity[1]};
    un_cascade_set_adrift(cascade, left, model->medium.loop_length);
    velocity[0] -= left[0];
    velocity[1] -= left[1];
    un_groups_init(cascade->groups, &cascade->tile, &model->medium, un_hash_text(cascade->scroll.seed, "groups"));
}

static void add_noise_layer(un_wave_model *model, int c, uint64_t seed) {
    const undine_ocean_def *def = &model->def;
    double period = un_fetch_law(un_max((double)def->wind_speed, 1), (double)def->wind_fetch).period;
    double natural =
        un_max(LENGTH_PER_PEAK * UN_TAU / un_wavenumber(UN_TAU / period, model->medium.depth), LEAST_NATURAL_LENGTH);
    double length = def->noise_length > 0 ? un_max((double)def->noise_length, 0.2) : natural;
    double k = UN_TAU / (length * layers[c][0]);
    double speed = (double)def->noise_speed * un_frequency(k, model->medium.depth) / k;
    un_cascade *cascade = &model->cascades[c];
    start_layer(model, c, length * octave_cells[0] / CELLS_PER_WAVE, (double)def->wind_direction, speed, seed);
    cascade->scroll.amplitude = un_sqrt(layers[c][2] / 16 / survey(model, cascade).of[UNDINE_PLANE_HEIGHT][0]);
    sum_up(model, cascade);
    double total = 0;
    for (int i = 0; i < 2 * OCTAVES; i++) {
        double share = octave_share(model, cascade, i % OCTAVES) * octave_share(model, cascade, i % OCTAVES);
        double frequency = un_max(speed, 0.01) * wavenumber_of(cascade, i % OCTAVES);
        total += i < OCTAVES ? share : 0;
        un_bands_add(&model->bands, 0.6 * frequency, 1.4 * frequency,
                     i < OCTAVES ? 0 : layers[c][2] / 16 * share / total);
    }
    model->peak_frequency = c == 0 ? un_frequency(k, model->medium.depth) : model->peak_frequency;
}

static void add_ripple_layer(un_wave_model *model, int c, uint64_t seed) {
    const undine_ocean_def *def = &model->def;
    un_cascade *cascade = &model->cascades[c];
    start_layer(model, c, (double)def->ripples_scale, (double)def->wind_direction, (double)def->ripples_speed, seed);
    texel_fields squares = survey(model, cascade);
    double slopes = squares.of[UNDINE_PLANE_SLOPE][0] + squares.of[UNDINE_PLANE_SLOPE][1];
    double scale = model->extras.ripples != NULL ? 1 : RIPPLE_SLOPE / un_sqrt(slopes);
    cascade->scroll.amplitude = (double)def->ripples_strength * un_sqrt(layers[c][2]) * scale;
    sum_up(model, cascade);
}

void un_patterns_lay_out(un_wave_model *model, uint64_t seed) {
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (c < LAYERS && model->def.model == UNDINE_MODEL_NOISE) {
            add_noise_layer(model, c, seed);
        } else if (c >= LAYERS && model->def.ripples_strength > 0) {
            add_ripple_layer(model, c, seed);
        }
    }
}

static un_texel pack(const double values[2], const float steps[2]) {
    un_texel texel = 0;
    for (int field = 0; field < 2; field++) {
        double count = un_clamp(values[field] / (double)steps[field], -INT16_MAX, INT16_MAX);
        texel |= (un_texel)(uint16_t)((int32_t)(count + 0x8000 + 0.5) - 0x8000) << 16 * field;
    }
    return texel;
}

void un_pattern_fill(const un_wave_model *model, int c, un_texel *const planes[UNDINE_PLANE_COUNT]) {
    const un_cascade *cascade = &model->cascades[c];
    // The first row and column come again after the last.
    for (int row = 0; row <= UNDINE_TILE_TEXELS; row++) {
        for (int column = 0; column <= UNDINE_TILE_TEXELS; column++) {
            texel_fields own = fields_at(model, cascade, column % UNDINE_TILE_TEXELS, row % UNDINE_TILE_TEXELS);
            for (int p = 0; p < UNDINE_PLANE_COUNT; p++) {
                if (planes[p] != NULL) {
                    planes[p][row * UN_ROW_TEXELS + column] = pack(own.of[p], cascade->steps.of[p]);
                }
            }
        }
    }
}

double un_noise_height(const undine_ocean_def *def) {
    if (def->model != UNDINE_MODEL_NOISE) {
        return 1;
    }
    return def->noise_height > 0 ? (double)def->noise_height
                                 : un_fetch_law((double)def->wind_speed, (double)def->wind_fetch).height;
}
