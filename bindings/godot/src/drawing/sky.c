#include "drawing/sky.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "drawing/lights.h"
#include "nodes/world.h"

#define PI 3.14159265f
/// In radians. Within the first of the sun, the sky is no brighter than it is out to the second.
#define SUN_REACH 0.07f
#define SUN_RING 0.1f
/// In seconds: a sun that moves in every frame has the sky read no more often.
#define LEAST_INTERVAL 0.5

enum { WIDTH = 512, HEIGHT = 256, FORMAT_RGBAF = 11, FORMAT_RGBAH = 15, BACKGROUND_COLOR = 1, BACKGROUND_SKY = 2 };
/// Godot draws a sky before it can bake it, and may spread that over some frames.
enum { FIRST_READING = 1, SETTLED_READING = 12 };

typedef float panorama[HEIGHT][WIDTH][4];

static gd_value environment_of(gd_value camera) {
    gd_value world = gd_ask(camera, "get_world_3d");
    const gd_value choices[] = {gd_member(camera, "environment"), gd_member(world, "environment")};
    return gd_is_true(choices[0]) ? choices[0]
                                  : (gd_is_true(choices[1]) ? choices[1] : gd_member(world, "fallback_environment"));
}

/// As shaders/read_light.glsl finds its texels.
static float cosine_to(const float way[3], int column, int row) {
    float down = PI * ((float)row + 0.5f) / HEIGHT;
    float round = 2 * PI * ((float)column + 0.5f) / WIDTH;
    return way[1] * cosf(down) - sinf(down) * (way[0] * sinf(round) + way[2] * cosf(round));
}

/// The water mirrors the sun by itself.
static void remove_sun(panorama pixels, const float sun[3]) {
    float middle = acosf(fmaxf(fminf(sun[1], 1), -1)) / PI * HEIGHT;
    int first = (int)fmaxf(middle - SUN_RING / PI * HEIGHT, 0);
    int end = (int)fminf(middle + SUN_RING / PI * HEIGHT + 1, HEIGHT / 2.0f);
    float ring[3] = {0};
    for (int is_clamping = 0; is_clamping < 2; is_clamping++) {
        for (int i = first * WIDTH; i < end * WIDTH; i++) {
            float cosine = cosine_to(sun, i % WIDTH, i / WIDTH);
            float *pixel = pixels[i / WIDTH][i % WIDTH];
            for (int channel = 0; channel < 3 && cosine > cosf(SUN_RING); channel++) {
                ring[channel] = cosine < cosf(SUN_REACH) ? fmaxf(ring[channel], pixel[channel]) : ring[channel];
                pixel[channel] = is_clamping ? fminf(pixel[channel], ring[channel]) : pixel[channel];
            }
        }
    }
}

/// A blurred sky must not take in the ground, so the lower half mirrors the upper.
static void finish_panorama(panorama pixels, float ambient[3]) {
    memset(ambient, 0, sizeof(vec3));
    for (int row = 0; row < HEIGHT / 2; row++) {
        float weight = sinf(2 * PI * ((float)row + 0.5f) / HEIGHT) * PI * PI / (HEIGHT * WIDTH);
        for (int i = 0; i < 3 * WIDTH; i++) {
            float *value = &pixels[row][i / 3][i % 3];
            *value = *value > 0 ? fminf(*value, 60000) : 0;
            ambient[i % 3] += weight * *value;
        }
        memcpy(pixels[HEIGHT - 1 - row], pixels[row], sizeof pixels[row]);
    }
}

static void read_sky(kept_sky *sky, gd_value environment, const float sun[3]) {
    gd_value baked = SERVER("sky_bake_panorama", gd_ask(gd_member(environment, "sky"), "get_rid"),
                            gd_member(environment, "background_energy_multiplier"), gd_bool(false),
                            gd_wrap(GD_TYPE(VECTOR2I), (const int32_t[]){WIDTH, HEIGHT}));
    size_t size = 0;
    void *room = NULL;
    GD_CALL(baked, "convert", gd_int(FORMAT_RGBAF));
    const void *given = gd_view(gd_ask(baked, "get_data"), &size);
    gd_value bytes = gd_bytes(sizeof(panorama), &room);
    if (size != sizeof(panorama) || room == NULL) {
        return;
    }
    memcpy(room, given, size);
    remove_sun(room, sun);
    finish_panorama(room, sky->ambient);
    gd_value image = server_image(WIDTH, HEIGHT, false, UNDINE_TEXEL_RGBA32F, bytes);
    gd_ask(image, "generate_mipmaps");
    GD_CALL(image, "convert", gd_int(FORMAT_RGBAH));
    if (gd_is_true(sky->texture)) {
        SERVER("texture_2d_update", sky->texture, image, gd_int(0));
    } else {
        sky->texture = SERVER("texture_2d_create", image);
    }
}

static bool is_due(kept_sky *sky, gd_value environment, const undine_view *view, double interval) {
    uint64_t stamp = un_hash(gd_id(environment), gd_id(gd_member(gd_member(environment, "sky"), "sky_material")));
    stamp = un_hash_floats(un_hash_floats(stamp, view->sun_direction, 3), view->sun_irradiance, 3);
    stamp = un_hash_double(stamp, gd_number(gd_member(environment, "background_energy_multiplier")));
    double waited = world_local_time() - sky->read_at;
    sky->age += sky->age <= SETTLED_READING;
    if (stamp != sky->stamp && (waited > LEAST_INTERVAL || sky->stamp == 0)) {
        sky->stamp = stamp;
        sky->age = 0;
    }
    return sky->age == FIRST_READING || sky->age == SETTLED_READING ||
           (interval > 0 && waited > interval && sky->age > 0);
}

static void fill_axes(gd_value environment, const undine_view *view, UndineHost *host, float sun[3]) {
    float axes[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    gd_value turn = gd_member(environment, "sky_rotation");
    gd_unwrap(gd_ask(GD_CALL(gd_empty(GD_TYPE(BASIS)), "from_euler", turn), "transposed"), GD_TYPE(BASIS), axes);
    for (int row = 0; row < 3; row++) {
        memcpy(host->sky_axes[row], axes[row], sizeof axes[row]);
        sun[row] = axes[row][0] * view->sun_direction[0] + axes[row][1] * view->sun_direction[1] +
                   axes[row][2] * view->sun_direction[2];
    }
}

/// Compatibility tone-maps as it draws, unless there is a pass after that.
static float exposure_of(kept_sky *sky, gd_value environment) {
    static const char *const later_passes[] = {"glow_enabled", "adjustment_enabled", "ssao_enabled"};
    bool is_mapped = server_is_compatibility() && gd_is_true(environment);
    for (size_t i = 0; i < UN_COUNT_OF(later_passes); i++) {
        is_mapped = is_mapped && !gd_is_true(gd_member(environment, later_passes[i]));
    }
    if (is_mapped && gd_number(gd_member(environment, "tonemap_mode")) != 0 && !sky->has_warned && !gd_is_editor()) {
        gd_report_warning("What is under the water is tone-mapped twice. Turn on the environment's adjustments or "
                          "glow, so that Compatibility does that after drawing.");
        sky->has_warned = true;
    }
    return is_mapped ? fmaxf((float)gd_number(gd_member(environment, "tonemap_exposure")), 1e-3f) : 1;
}

void sky_fill(kept_sky *sky, gd_value camera, double interval, undine_view *view, UndineHost *host) {
    gd_value environment = environment_of(camera);
    int background = (int)gd_number(gd_member(environment, "background_mode"));
    bool has_sky = background == BACKGROUND_SKY && gd_is_true(gd_member(environment, "sky"));
    float sun[3];
    fill_axes(environment, view, host, sun);
    host->exposure = exposure_of(sky, environment);
    if (has_sky && is_due(sky, environment, view, interval)) {
        read_sky(sky, environment, sun);
        sky->read_at = world_local_time();
    }
    read_linear_color(background == BACKGROUND_COLOR ? gd_member(environment, "background_color")
                                                     : gd_ask(server, "get_default_clear_color"),
                      gd_is_true(environment) ? gd_number(gd_member(environment, "background_energy_multiplier")) : 1,
                      view->sky_color);
    view->environment = has_sky && gd_is_true(sky->texture);
    view->environment_size = WIDTH / 4;
    for (int i = 0; i < 3; i++) {
        view->ambient[i] = view->environment != 0 ? sky->ambient[i] : PI * view->sky_color[i];
    }
}

void sky_free(kept_sky *sky) {
    server_free(&sky->texture);
    *sky = (kept_sky){0};
}
