#include "stage/atmosphere.h"

// Lengths are in kilometres here.
#define EARTH_RADIUS 6360.0f
#define AIR_HEIGHT 80.0f
#define HAZE_ASYMMETRY 0.76f
#define HAZE_ALBEDO 0.95f
#define SEA_ALBEDO 0.12f

enum { HEIGHTS = 24, SUN_ANGLES = 64, LIGHT_STEPS = 24, VIEW_STEPS = 28, SPHERE_DIRECTIONS = 12 };

/// Above the air. It is a little blue so that the noon sun is white, as a camera set for daylight sees it.
static const triple solar_irradiance = {10.6f, 11.1f, 12.3f};
// At sea level, and in the ozone layer's middle, for the wavelengths that sRGB's primaries stand for.
static const triple air_scattering = {6.4e-3f, 13.5e-3f, 29.5e-3f};
static const triple haze_extinction = {10e-3f, 12e-3f, 15e-3f};
/// Fine dust, which only absorbs. It is added as the sun sinks, for a warm evening after a clear blue day.
static const triple dust_absorption = {11e-3f, 19e-3f, 27e-3f};
static const triple ozone_absorption = {2.2e-3f, 1.75e-3f, 0.1e-3f};

typedef struct medium {
    triple air;
    triple haze;
    triple extinction;
} medium;

static float dust_for(float sun_elevation) {
    return 0.12f + 1.1f * expf(-fmaxf(sun_elevation, 0) * fmaxf(sun_elevation, 0) / 0.07f);
}

static medium medium_at(float height, float dust) {
    medium here = {.air = triple_scale(air_scattering, expf(-height / 8))};
    triple haze = triple_scale(haze_extinction, expf(-height / 1.2f));
    here.haze = triple_scale(haze, HAZE_ALBEDO);
    here.extinction =
        triple_add_scaled(triple_add(here.air, haze), ozone_absorption, fmaxf(1 - fabsf(height - 25) / 15, 0));
    here.extinction = triple_add_scaled(here.extinction, dust_absorption, dust * expf(-height / 3.5f));
    return here;
}

static triple decayed(triple extinction, float length) {
    return (triple){expf(-extinction.x * length), expf(-extinction.y * length), expf(-extinction.z * length)};
}

/// A ray from a height, whose angle from the zenith has the cosine `rise`.
typedef struct ray {
    float height;
    float rise;
    float length;
    /// Whether it ends on the sea.
    int grounded;
} ray;

static ray ray_from(float height, float rise) {
    float radius = EARTH_RADIUS + height;
    float to_lowest = -radius * rise;
    float to_ground = to_lowest * to_lowest - height * (radius + EARTH_RADIUS);
    if (rise < 0 && to_ground > 0) {
        return (ray){height, rise, to_lowest - sqrtf(to_ground), 1};
    }
    float to_top = to_lowest * to_lowest + (AIR_HEIGHT - height) * (radius + EARTH_RADIUS + AIR_HEIGHT);
    return (ray){height, rise, to_lowest + sqrtf(to_top), 0};
}

/// One of a ray's steps, which grow with the distance.
typedef struct step {
    float distance;
    float length;
    float height;
} step;

static step step_of(ray path, int index, int count) {
    float start = (float)(index * index) / (float)(count * count) * path.length;
    float end = (float)((index + 1) * (index + 1)) / (float)(count * count) * path.length;
    float distance = (start + end) / 2;
    float radius = EARTH_RADIUS + path.height;
    float gain = distance * (distance + 2 * radius * path.rise);
    return (step){distance, end - start, fmaxf(path.height + gain / (radius + sqrtf(radius * radius + gain)), 0)};
}

static triple transmittance(float height, float rise, float dust) {
    ray path = ray_from(height, rise);
    triple depth = {0};
    for (int i = 0; i < LIGHT_STEPS; i++) {
        step part = step_of(path, i, LIGHT_STEPS);
        depth = triple_add_scaled(depth, medium_at(part.height, dust).extinction, part.length);
    }
    return path.grounded ? triple_of(0) : decayed(depth, 1);
}

triple atmosphere_sunlight(float height, float sun_elevation) {
    return triple_mul(solar_irradiance,
                      transmittance(height / 1000 + 0.002f, sinf(sun_elevation), dust_for(sun_elevation)));
}

/// A quantity by height and by the sun's rise, both finer towards zero.
typedef struct light_table {
    triple values[HEIGHTS][SUN_ANGLES];
} light_table;

static float table_height(int row) {
    float share = (float)row / (HEIGHTS - 1);
    return 0.002f + (AIR_HEIGHT - 1) * share * share;
}

static float table_rise(int column) {
    float share = 2 * (float)column / (SUN_ANGLES - 1) - 1;
    return share * fabsf(share);
}

static triple look_up(const light_table *table, float height, float rise) {
    float row = fminf(sqrtf(height / (AIR_HEIGHT - 1)) * (HEIGHTS - 1), HEIGHTS - 1.001f);
    float column =
        fminf(fmaxf((copysignf(sqrtf(fabsf(rise)), rise) + 1) / 2 * (SUN_ANGLES - 1), 0), SUN_ANGLES - 1.001f);
    const triple *low = &table->values[(int)row][(int)column];
    const triple *high = &table->values[(int)row + 1][(int)column];
    float across = column - floorf(column);
    return triple_mix(triple_mix(low[0], low[1], across), triple_mix(high[0], high[1], across), row - floorf(row));
}

typedef struct lighting {
    float dust;
    light_table direct;
    /// The light that has been scattered more than once, taken as coming evenly from all round.
    light_table diffuse;
} lighting;

typedef struct gathered {
    /// For a sun of unit irradiance.
    triple radiance;
    /// What the same ray would gather from air that was evenly lit with unit radiance.
    triple echo;
} gathered;

/// `phases` are of air and of haze, and `sun_cosine` is between the ray and the sun.
static gathered gather(const lighting *light, ray path, float sun_rise, float sun_cosine, const float phases[2],
                       int steps) {
    gathered sum = {0};
    triple through = triple_of(1);
    for (int i = 0; i < steps; i++) {
        step part = step_of(path, i, steps);
        medium here = medium_at(part.height, light->dust);
        float rise =
            ((EARTH_RADIUS + path.height) * sun_rise + part.distance * sun_cosine) / (EARTH_RADIUS + part.height);
        triple kept = decayed(here.extinction, part.length);
        triple reach = triple_mul(through, (triple){(1 - kept.x) / here.extinction.x, (1 - kept.y) / here.extinction.y,
                                                    (1 - kept.z) / here.extinction.z});
        triple scattering = triple_mul(reach, triple_add(here.air, here.haze));
        triple turned = triple_mul(reach, triple_add_scaled(triple_scale(here.air, phases[0]), here.haze, phases[1]));
        sum.radiance = triple_add(sum.radiance, triple_mul(turned, look_up(&light->direct, part.height, rise)));
        sum.radiance = triple_add(sum.radiance, triple_mul(scattering, look_up(&light->diffuse, part.height, rise)));
        sum.echo = triple_add(sum.echo, scattering);
        through = triple_mul(through, kept);
    }
    if (path.grounded) {
        triple lit = triple_mul(through, look_up(&light->direct, 0, sun_rise));
        sum.radiance = triple_add_scaled(sum.radiance, lit, SEA_ALBEDO / STAGE_PI * fmaxf(sun_rise, 0));
    }
    return sum;
}

/// The second scattering, and all further ones as a geometric series.
static triple diffuse_light(const lighting *light, float height, float sun_rise) {
    static const float even[2] = {1 / (4 * STAGE_PI), 1 / (4 * STAGE_PI)};
    gathered mean = {0};
    for (int i = 0; i < SPHERE_DIRECTIONS; i++) {
        float rise = (2 * (float)i + 1) / SPHERE_DIRECTIONS - 1;
        float sideways = sqrtf((1 - rise * rise) * (1 - sun_rise * sun_rise)) * cosf(2.4f * (float)i);
        gathered one = gather(light, ray_from(height, rise), sun_rise, rise * sun_rise + sideways, even, 8);
        mean.radiance = triple_add_scaled(mean.radiance, one.radiance, 1.0f / SPHERE_DIRECTIONS);
        mean.echo = triple_add_scaled(mean.echo, one.echo, 1.0f / SPHERE_DIRECTIONS);
    }
    return triple_mul(mean.radiance, (triple){1 / (1 - mean.echo.x), 1 / (1 - mean.echo.y), 1 / (1 - mean.echo.z)});
}

static void fill_lighting(lighting *light, float dust) {
    *light = (lighting){.dust = dust};
    for (int row = 0; row < HEIGHTS; row++) {
        for (int column = 0; column < SUN_ANGLES; column++) {
            light->direct.values[row][column] = transmittance(table_height(row), table_rise(column), dust);
        }
    }
    light_table diffuse;
    for (int row = 0; row < HEIGHTS; row++) {
        for (int column = 0; column < SUN_ANGLES; column++) {
            diffuse.values[row][column] = diffuse_light(light, table_height(row), table_rise(column));
        }
    }
    light->diffuse = diffuse;
}

/// Cornette and Shanks's.
static float haze_phase(float cosine) {
    float g = HAZE_ASYMMETRY;
    float spread = 1 + g * g - 2 * g * cosine;
    return 3 / (8 * STAGE_PI) * (1 - g * g) * (1 + cosine * cosine) / ((2 + g * g) * spread * sqrtf(spread));
}

static float row_elevation(int row) {
    float v = (float)row / (ATMOSPHERE_ROWS - 1);
    return v * v * STAGE_PI / 2;
}

void atmosphere_fill(atmosphere_table *table, float sun_elevation) {
    lighting light;
    fill_lighting(&light, dust_for(sun_elevation));
    triple sun = triple_from_angles(sun_elevation, 0);
    for (int row = 0; row < ATMOSPHERE_ROWS; row++) {
        for (int column = 0; column < ATMOSPHERE_COLUMNS; column++) {
            float u = (float)column / (ATMOSPHERE_COLUMNS - 1);
            triple way = triple_from_angles(row_elevation(row), STAGE_PI * u * u);
            float cosine = triple_dot(way, sun);
            float phases[2] = {3 / (16 * STAGE_PI) * (1 + cosine * cosine), haze_phase(cosine)};
            gathered sky = gather(&light, ray_from(0.01f, way.y), sun.y, cosine, phases, VIEW_STEPS);
            triple_store(table->texels[row][column], triple_mul(sky.radiance, solar_irradiance));
            table->texels[row][column][3] = 1;
        }
    }
}

triple atmosphere_mean(const atmosphere_table *table) {
    triple sum = {0};
    float total = 0;
    for (int row = 0; row < ATMOSPHERE_ROWS; row++) {
        for (int column = 0; column < ATMOSPHERE_COLUMNS; column++) {
            float weight = (float)(row * column) * sinf(2 * row_elevation(row));
            sum = triple_add_scaled(sum, triple_load(table->texels[row][column]), weight);
            total += weight;
        }
    }
    return triple_scale(sum, 1 / total);
}
