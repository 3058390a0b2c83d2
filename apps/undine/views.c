#include "views.h"

#include <math.h>
#include <string.h>

#include "support/errors.h"

static const char *const names[] = {[UNDINE_OUTPUT_COLOR] = "color",
                                    [UNDINE_OUTPUT_POSITION] = "position",
                                    [UNDINE_OUTPUT_FOAM] = "foam",
                                    [UNDINE_OUTPUT_NORMAL] = "normal",
                                    [UNDINE_OUTPUT_REFRACTION] = "refraction",
                                    [UNDINE_OUTPUT_PATH_LENGTH] = "path_length",
                                    [UNDINE_OUTPUT_MESH] = "mesh",
                                    [UNDINE_OUTPUT_MASK] = "mask",
                                    [UNDINE_OUTPUT_SHORE] = "shore",
                                    [UNDINE_OUTPUT_SURF] = "surf",
                                    [UNDINE_OUTPUT_SWASH] = "swash",
                                    [UNDINE_OUTPUT_WETNESS] = "wetness",
                                    [UNDINE_OUTPUT_SPRAY] = "spray",
                                    [UNDINE_OUTPUT_FLOW] = "flow"};

undine_status view_from_name(const char *name, undine_output *output, undine_error *error) {
    char known[200] = "";
    for (size_t i = 0; i < UN_COUNT_OF(names); i++) {
        if (name == NULL || strcmp(names[i], name) == 0) {
            *output = (undine_output)i;
            return UNDINE_OK;
        }
        un_list_word(known, sizeof known, names[i]);
    }
    return UN_FAIL(error, UNDINE_INVALID, "--view is '%.40s', and must be one of: %s", name, known);
}

/// From blue through green at 1 m/s to red, with a streamline for each tenth of the discharge.
static float flow_color(const float data[3], int channel) {
    float speed = hypotf(data[0], data[1]);
    float hue = 2 - 2 * speed / (speed + 1) * 1.25f;
    float line = fabsf(10 * data[2] - roundf(10 * data[2])) < 0.06f && data[2] > 0.05f && data[2] < 0.95f ? 0.45f : 1;
    return line * (0.1f + 0.9f * fminf(fmaxf(1.4f - 1.2f * fabsf(fmaxf(hue, 0) - (float)channel), 0), 1));
}

/// From 0 to 1, for a pixel that shows water.
static float visible(undine_output output, const float data[3], int channel) {
    const float half_turn = 3.14159265f;
    switch (output) {
    case UNDINE_OUTPUT_POSITION:
        return data[channel] - floorf(data[channel]);
    case UNDINE_OUTPUT_NORMAL:
        return channel == 2 ? data[1] : 0.5f + 1.5f * data[channel == 0 ? 0 : 2];
    case UNDINE_OUTPUT_REFRACTION:
        return channel == 2 ? data[2] : 0.5f + atanf(data[channel] / 40) / half_turn;
    case UNDINE_OUTPUT_PATH_LENGTH:
        return sqrtf(data[0] / 16);
    case UNDINE_OUTPUT_MESH:
        return (0.6f + 0.35f * cosf(1.1f * log2f(data[0]) + 2 * half_turn / 3 * (float)channel)) * (1 - 0.7f * data[1]);
    case UNDINE_OUTPUT_SHORE:
        return data[1] * (channel == 2 ? 0.8f : data[0] * (channel == 0 ? 1 : 0.5f) * (1 - 0.8f * data[2]));
    case UNDINE_OUTPUT_SWASH:
        return channel == 2 ? 0.4f * data[2] : sqrtf(data[0] / (channel == 0 ? 0.05f : 0.4f));
    case UNDINE_OUTPUT_FLOW:
        return flow_color(data, channel);
    default:
        return data[channel];
    }
}

void view_make_visible(undine_output output, void *pixels, size_t count) {
    static const float no_water[3] = {0.25f, 0.12f, 0.2f};
    for (size_t i = 0; i < count; i++) {
        float data[4];
        uint8_t bytes[4] = {0, 0, 0, UINT8_MAX};
        memcpy(data, (const char *)pixels + i * sizeof data, sizeof data);
        for (int channel = 0; channel < 3; channel++) {
            float value = data[3] > 0 || output == UNDINE_OUTPUT_MASK || output == UNDINE_OUTPUT_SPRAY
                              ? visible(output, data, channel)
                              : no_water[channel];
            bytes[channel] = (uint8_t)lroundf(UINT8_MAX * fminf(fmaxf(value, 0), 1));
        }
        memcpy((char *)pixels + i * sizeof bytes, bytes, sizeof bytes);
    }
}
