#include "stage/panorama.h"

/// In degrees: how far from its brightest pixel the sun, blurred by lens and haze, may reach.
#define SUN_REACH 4.0f
/// The sun is whatever is this many times brighter than the sky just beyond its reach.
#define SUN_CONTRAST 4.0f

static float *pixel_at(const undine_image *sky, size_t index) {
    return sky->pixels + 3 * index;
}

static triple direction_of(const undine_image *sky, size_t index) {
    size_t row = index / sky->width;
    float elevation = STAGE_PI * (0.5f - ((float)row + 0.5f) / (float)sky->height);
    return triple_from_angles(elevation, 2 * STAGE_PI * ((float)(index % sky->width) + 0.5f) / (float)sky->width);
}

static size_t brightest_above_horizon(const undine_image *sky) {
    size_t brightest = 0;
    for (size_t i = 0; i < (size_t)sky->width * (sky->height / 2); i++) {
        if (triple_luminance(triple_load(pixel_at(sky, i))) > triple_luminance(triple_load(pixel_at(sky, brightest)))) {
            brightest = i;
        }
    }
    return brightest;
}

/// The pixels in the rows near the sun.
typedef struct surroundings {
    size_t first;
    size_t end;
    triple middle;
    float reach;
} surroundings;

static surroundings surroundings_of(const undine_image *sky, size_t brightest) {
    float reach = fmaxf(SUN_REACH * STAGE_RADIANS_PER_DEGREE, 1.5f * STAGE_PI / (float)sky->height);
    size_t rows = (size_t)(2 * reach / STAGE_PI * (float)sky->height) + 1;
    size_t row = brightest / sky->width;
    size_t end_row = row + rows < sky->height ? row + rows + 1 : sky->height;
    return (surroundings){(row > rows ? row - rows : 0) * sky->width, end_row * sky->width,
                          direction_of(sky, brightest), reach};
}

static float ring_luminance(const undine_image *sky, surroundings near) {
    float sum = 0;
    float count = 0;
    for (size_t i = near.first; i < near.end; i++) {
        triple way = direction_of(sky, i);
        float cosine = triple_dot(way, near.middle);
        if (way.y > 0 && cosine < cosf(near.reach) && cosine > cosf(2 * near.reach)) {
            sum += triple_luminance(triple_load(pixel_at(sky, i)));
            count++;
        }
    }
    return count > 0 ? sum / count : INFINITY;
}

panorama_sun panorama_take_sun(undine_image *sky) {
    surroundings near = surroundings_of(sky, brightest_above_horizon(sky));
    float ceiling = SUN_CONTRAST * ring_luminance(sky, near);
    float pixel_angle = STAGE_PI / (float)sky->height;
    triple irradiance = {0};
    triple centre = triple_scale(near.middle, 1e-9f);
    for (size_t i = near.first; i < near.end; i++) {
        triple way = direction_of(sky, i);
        triple color = triple_load(pixel_at(sky, i));
        float luminance = triple_luminance(color);
        if (luminance > ceiling && triple_dot(way, near.middle) >= cosf(near.reach)) {
            float solid_angle = pixel_angle * pixel_angle * sqrtf(1 - way.y * way.y);
            irradiance = triple_add_scaled(irradiance, color, (1 - ceiling / luminance) * solid_angle);
            centre = triple_add_scaled(centre, way, fminf((luminance - ceiling) * solid_angle, 1e12f));
            triple_store(pixel_at(sky, i), triple_scale(color, ceiling / luminance));
        }
    }
    centre = triple_unit(centre);
    float turns = atan2f(centre.x, centre.z) / (2 * STAGE_PI);
    return (panorama_sun){asinf(centre.y) / STAGE_RADIANS_PER_DEGREE, turns - floorf(turns), irradiance};
}
