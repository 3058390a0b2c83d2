// Every colour model as absorption and scattering.
#include <math.h>
#include <stdbool.h>

#include <undine/render.h>

#include "base/error.h"
#include "base/sized.h"

/// The decay of daylight per metre at 650, 550 and 450 nm, from Jerlov's table, and the part of it that is scattering
/// by particles, which is set by eye.
static const struct {
    float decay[3];
    float particles;
} jerlov_types[] = {
    [UNDINE_JERLOV_I] = {{0.36f, 0.063f, 0.019f}, 0.0004f},  [UNDINE_JERLOV_IA] = {{0.37f, 0.067f, 0.026f}, 0.001f},
    [UNDINE_JERLOV_IB] = {{0.37f, 0.072f, 0.036f}, 0.002f},  [UNDINE_JERLOV_II] = {{0.40f, 0.089f, 0.068f}, 0.004f},
    [UNDINE_JERLOV_III] = {{0.445f, 0.12f, 0.135f}, 0.008f}, [UNDINE_JERLOV_1C] = {{0.45f, 0.12f, 0.25f}, 0.009f},
    [UNDINE_JERLOV_3C] = {{0.46f, 0.20f, 0.39f}, 0.016f},    [UNDINE_JERLOV_5C] = {{0.54f, 0.30f, 0.56f}, 0.027f},
    [UNDINE_JERLOV_7C] = {{0.63f, 0.46f, 0.89f}, 0.045f},    [UNDINE_JERLOV_9C] = {{0.76f, 0.63f, 1.6f}, 0.07f},
};

static const float pure_backscattering[3] = {0.0005f, 0.001f, 0.0023f};

/// Light decays by absorption and by the half of the scattering that turns it back.
typedef struct channel {
    float decay;
    float backscattering;
} channel;

/// Undoes undine_deep_reflectance in shaders/medium.glsl.
static float backward_share_for(const float deep[3], int i) {
    const float blending = 0.15f;
    float unblended = i == 0 ? deep[0] : ((1 - blending) * deep[i] - blending * deep[3 - i]) / (1 - 2 * blending);
    float gordon = fmaxf(unblended, 0) / (3.14159265f * 0.563f);
    return fminf((sqrtf(0.0949f * 0.0949f + 4 * 0.0794f * gordon) - 0.0949f) / (2 * 0.0794f), 0.95f);
}

static channel artist_channel(const undine_look_def *look, int i) {
    const float lost_at = 3; // exp(-3) is 5%
    const float tint_depth = 0.2f;
    const float *shallow = look->shallow_color;
    float brightest = fmaxf(fmaxf(shallow[0], shallow[1]), shallow[2]);
    float tint = brightest > 0 ? fmaxf(shallow[i] / brightest, 1e-3f) : 1;
    float decay = (lost_at - logf(tint) / tint_depth) / (2 * look->clarity);
    return (channel){decay, decay * backward_share_for(look->deep_color, i)};
}

undine_status undine_look_coefficients(const undine_look_def *look, float absorption[3], float scattering[3],
                                       undine_error *error) {
    undine_look_def whole;
    undine_look_def_init(&whole, sizeof whole);
    UN_TRY(un_sized_read(&whole, sizeof whole, look, "undine_look_def", error));
    UN_TRY(undine_settings_validate(undine_look_settings(), &whole, error));
    if (absorption == NULL || scattering == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the place for the absorption or the scattering is null");
    }
    for (int i = 0; i < 3; i++) {
        channel made = {jerlov_types[whole.jerlov].decay[i],
                        jerlov_types[whole.jerlov].particles + pure_backscattering[i]};
        made = whole.color_model == UNDINE_COLOR_MODEL_ARTIST ? artist_channel(&whole, i) : made;
        bool given = whole.color_model == UNDINE_COLOR_MODEL_COEFFICIENTS;
        absorption[i] = given ? whole.absorption[i] : made.decay - made.backscattering;
        scattering[i] = given ? whole.scattering[i] : 2 * made.backscattering;
    }
    return UNDINE_OK;
}
