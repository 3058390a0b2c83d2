// What each quality spends.
#include <undine/render.h>

#include <string.h>

#include "base/error.h"
#include "base/sized.h"
#include "base/spelling.h"

static void make_low(undine_renderer_def *def) {
    def->scene_copy = 0;
    def->lean_shading = 1;
    def->mesh_quad_pixels = 16;
    def->mesh_finest = 48;
    def->filter_taps = 1;
    def->fine_ripples = 0;
    def->foam_levels = 0;
    def->foam_texels = 256;
    def->foam_finest = 1;
    def->spray_levels = 0;
    def->spray_puffs = 0;
    def->refraction_steps = 5;
    def->reflection_steps = 0;
    def->caustic_cells = 0;
    def->beam_samples = 0;
    def->wake_texels = 256;
}

static void make_medium(undine_renderer_def *def) {
    def->mesh_quad_pixels = 10;
    def->mesh_finest = 80;
    def->filter_taps = 4;
    def->foam_levels = 4;
    def->foam_texels = 384;
    def->foam_finest = 0.5f;
    def->spray_levels = 1;
    def->spray_puffs = 96;
    def->refraction_steps = 12;
    def->reflection_steps = 16;
    def->caustic_cells = 256;
    def->beam_samples = 4;
}

static const struct {
    const char *name;
    /// From the defaults. Null for none.
    void (*change)(undine_renderer_def *def);
} tiers[] = {{"low", make_low}, {"medium", make_medium}, {"high", NULL}};

const char *undine_renderer_preset_name(uint32_t index) {
    return index < UN_COUNT_OF(tiers) ? tiers[index].name : NULL;
}

static undine_status apply(void (*change)(undine_renderer_def *), undine_renderer_def *def, undine_error *error) {
    undine_renderer_def given;
    undine_renderer_def_init(&given, sizeof given);
    undine_renderer_def made = given;
    UN_TRY(un_sized_read(&given, sizeof given, def, "undine_renderer_def", error));
    made.waves = given.waves;
    made.motion_vectors = given.motion_vectors;
    made.shadow_layout = given.shadow_layout;
    made.debug_markers = given.debug_markers;
    made.skips_hidden = given.skips_hidden;
    if (change != NULL) {
        change(&made);
    }
    return un_sized_write(def, un_sized_size(def), &made, sizeof made, error);
}

undine_status undine_renderer_def_preset(undine_renderer_def *def, const char *quality, undine_error *error) {
    char names[40] = "";
    for (size_t i = 0; i < UN_COUNT_OF(tiers); i++) {
        if (quality != NULL && strcmp(tiers[i].name, quality) == 0) {
            return apply(tiers[i].change, def, error);
        }
        un_list_word(names, sizeof names, tiers[i].name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "quality is '%.60s', and must be one of: %s", quality != NULL ? quality : "",
                   names);
}
