#include "render/look_constants.h"

#include <math.h>
#include <string.h>

/// A mirror serves the waters whose level is within this many metres of its own.
#define MIRROR_SLACK 0.1
/// Waves this high, in metres, make a shore's foam in full.
#define FOAMING_HEIGHT 0.22f
/// Beaufort's scale has the first spray at 5, and spindrift from 8 on.
#define FIRST_SPRAY 10.0f
#define FULL_SPRAY 19.0f

static const struct {
    float opacity;
    float hole_size;
    /// Along the wind.
    float stretch;
    float aeration;
} foam_looks[] = {
    [UNDINE_FOAM_LOOK_OPEN_SEA] = {1, 1, 1, 1},           [UNDINE_FOAM_LOOK_STORM] = {1.05f, 1.1f, 1.15f, 1.15f},
    [UNDINE_FOAM_LOOK_SURF] = {1.45f, 0.5f, 0.75f, 1.4f}, [UNDINE_FOAM_LOOK_CALM_LAKE] = {0.8f, 0.3f, 0.75f, 0.25f},
    [UNDINE_FOAM_LOOK_RAPIDS] = {1.4f, 0.4f, 1.5f, 2},
};

static float if_on(uint32_t enabled, float strength) {
    return enabled != 0 ? strength : 0;
}

static float saturate(float value) {
    return fminf(fmaxf(value, 0), 1);
}

static int choose_mirrors(const un_frame_water *water, const un_view *view) {
    const undine_look_def *look = &water->look;
    double mirror_level = view->given.origin[1] + (double)view->given.mirror_level;
    if (if_on(look->reflection_enabled, look->reflection_strength) == 0) {
        return UNDINE_MIRRORS_SKY;
    }
    if (look->reflection_planar != 0 && view->given.mirror_color != 0 &&
        fabs(mirror_level - (double)water->state.level) < MIRROR_SLACK) {
        return UNDINE_MIRRORS_PLANAR;
    }
    bool on_screen = look->reflection_screen_space != 0 && view->block.has_color != 0;
    return on_screen && view->block.reflection_steps > 0 ? UNDINE_MIRRORS_SCREEN : UNDINE_MIRRORS_SKY;
}

static void fill_foam(un_frame_water *water, const double drifting[2]) {
    const undine_look_def *look = &water->look;
    UndineLook *block = &water->block.look;
    memcpy(block->foam_color, look->foam_color, sizeof block->foam_color);
    block->foam_opacity = foam_looks[look->foam_look].opacity;
    block->foam_aeration = foam_looks[look->foam_look].aeration;
    block->foam_scale[1] = 1 / (look->foam_hole_size * foam_looks[look->foam_look].hole_size);
    block->foam_scale[0] = block->foam_scale[1] / foam_looks[look->foam_look].stretch;
    un_pattern_origin(drifting, water->block.grain, block->foam_scale, block->foam_origin);
    block->shore_width = look->foam_shore_width;
    float agitation = sqrtf(saturate((water->state.significant_height - 0.02f) / FOAMING_HEIGHT));
    bool has_shore = look->foam_enabled != 0 && look->foam_shore != 0 && look->foam_shore_width > 0;
    block->shore_foam = has_shore ? look->foam_shore_amount * agitation : 0;
    block->surf_foam = if_on(look->foam_enabled, look->surf_foam);
    block->surf_spray = if_on(look->spray_enabled, look->surf_spray);
    block->wake_foam = if_on(look->foam_enabled, look->foam_wake);
    block->wake_spray = if_on(look->spray_enabled, look->spray_amount);
    block->spray = if_on(look->spray_enabled, look->spray_amount) * water->block.breaks *
                   saturate((water->block.wind_speed - FIRST_SPRAY) / (FULL_SPRAY - FIRST_SPRAY));
}

/// The depth at which a cascade's typical wave brings the sun to a focus.
static float focal_depth(const un_frame_water *water, int c) {
    const float bending = 0.25f;
    return 1 / (bending * water->block.cascades[c].gain * sqrtf(water->cascades[c].curvature_variance));
}

/// The tile is made from the cascade that comes to a focus nearest to where a bottom is best seen.
static void fill_caustics(un_frame_water *water, const un_view *view) {
    const float deepest_focus = 60;
    float wanted = 0.7f * fminf(water->state.depth, 2.5f);
    float best = deepest_focus;
    UndineCaustics *block = &water->block.caustics;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        float depth = water->block.cascades[c].gain > 0 ? focal_depth(water, c) : deepest_focus;
        if (depth < deepest_focus && fabsf(logf(depth / wanted)) < fabsf(logf(best / wanted))) {
            best = depth;
            block->cascade = c;
        }
    }
    const float *sun = view->block.sun_irradiance;
    bool sunny = view->block.sun_direction[1] > 0 && sun[0] + sun[1] + sun[2] > 0;
    block->first_depth = 0.55f * best;
    block->strength =
        best < deepest_focus && sunny ? if_on(water->look.caustics_enabled, water->look.caustics_strength) : 0;
}

void un_look_fill(un_frame_water *water, const un_view *view, const double drifting[2]) {
    const undine_look_def *look = &water->look;
    float has_beams = view->block.beam_samples > 0 ? 1 : 0;
    water->block.look = (UndineLook){
        .reflection = if_on(look->reflection_enabled, look->reflection_strength),
        .reflection_blur = look->reflection_blur,
        .mirrors = choose_mirrors(water, view),
        .highlight = if_on(look->highlight_enabled, look->highlight_strength),
        .refracts = if_on(look->refraction_enabled, 1),
        .wobble = look->refraction_strength,
        .wobble_smoothing = look->refraction_smoothing,
        .edge_softness = if_on(look->edge_enabled, look->edge_softness),
        .has_underwater = if_on(look->underwater_enabled, 1),
        .has_shafts = if_on(look->underwater_shafts, has_beams),
        .has_lamps = if_on(look->lamps_enabled, 1),
        .underwater_haze = look->underwater_haze,
        .shafts = look->underwater_shaft_strength,
        .meniscus = if_on(look->underwater_enabled, look->underwater_meniscus),
        .rain = if_on(look->rain_enabled, look->rain_strength),
        .soaking = look->wet_soaking,
        .drying = look->wet_drying,
        .darkening = if_on(look->wet_enabled, look->wet_darkening + 1e-6f),
        .lamp_highlights = if_on(look->lamps_enabled, look->lamps_highlights),
        .lamp_scattering = if_on(look->lamps_enabled, look->lamps_scattering * has_beams),
    };
    fill_foam(water, drifting);
    fill_caustics(water, view);
}
