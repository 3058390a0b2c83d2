// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_color_model {
    UNDINE_COLOR_MODEL_COEFFICIENTS = 0,
    UNDINE_COLOR_MODEL_JERLOV = 1,
    UNDINE_COLOR_MODEL_ARTIST = 2,
};

enum undine_jerlov {
    UNDINE_JERLOV_I = 0,
    UNDINE_JERLOV_IA = 1,
    UNDINE_JERLOV_IB = 2,
    UNDINE_JERLOV_II = 3,
    UNDINE_JERLOV_III = 4,
    UNDINE_JERLOV_1C = 5,
    UNDINE_JERLOV_3C = 6,
    UNDINE_JERLOV_5C = 7,
    UNDINE_JERLOV_7C = 8,
    UNDINE_JERLOV_9C = 9,
};

enum undine_foam_look {
    UNDINE_FOAM_LOOK_OPEN_SEA = 0,
    UNDINE_FOAM_LOOK_STORM = 1,
    UNDINE_FOAM_LOOK_SURF = 2,
    UNDINE_FOAM_LOOK_CALM_LAKE = 3,
    UNDINE_FOAM_LOOK_RAPIDS = 4,
};

/// How a water is drawn. It never changes a query or a hash.
typedef struct undine_look_def {
    /// Set by undine_look_def_init.
    uint32_t size;
    /// Switched off, the water is not drawn and costs the renderer nothing. Queries and bodies still feel it. 1 or 0;
    /// default 1.
    uint32_t visible;
    /// What gives the water its colour: absorption and scattering, a Jerlov type, or an artist's colours. Default
    /// UNDINE_COLOR_MODEL_COEFFICIENTS.
    uint32_t color_model;
    /// How much red, green and blue light the water absorbs. The default is pure water. From 0 to 1000 1/m; default
    /// [0.34, 0.0565, 0.0092]. It counts only with UNDINE_COLOR_MODEL_COEFFICIENTS.
    float absorption[3];
    /// How much red, green and blue light the water scatters. The default is pure water. From 0 to 1000 1/m; default
    /// [0.001, 0.002, 0.005]. It counts only with UNDINE_COLOR_MODEL_COEFFICIENTS.
    float scattering[3];
    /// One of Jerlov's types of water, from the clearest ocean (I) through the coast (1C) to a murky estuary (9C).
    /// Default UNDINE_JERLOV_II. It counts only with UNDINE_COLOR_MODEL_JERLOV.
    uint32_t jerlov;
    /// The tint of a white bottom at a fifth of the depth `clarity`. Its brightness does not count. From 0 to 1;
    /// default [0.1, 0.7, 0.65]. It counts only with UNDINE_COLOR_MODEL_ARTIST.
    float shallow_color[3];
    /// The colour of deep water, as if it were paint. No water is brighter than 0.28. From 0 to 1; default [0.002,
    /// 0.025, 0.05]. It counts only with UNDINE_COLOR_MODEL_ARTIST.
    float deep_color[3];
    /// The depth at which the bottom is lost: 5% of its clearest colour comes back. From 0.01 to 1000 m; default 12. It
    /// counts only with UNDINE_COLOR_MODEL_ARTIST.
    float clarity;
    /// Whether the water mirrors anything. 1 or 0; default 1.
    uint32_t reflection_enabled;
    /// Multiplies the reflection of the sky and the scene. 1 is Fresnel's law. From 0 to 4; default 1.
    float reflection_strength;
    /// Blurs that reflection, on top of what the ripples do. From 0 to 1; default 0.
    float reflection_blur;
    /// Mirrors what is on the screen. 1 or 0; default 1.
    uint32_t reflection_screen_space;
    /// Mirrors the host's picture from under the water, which also has what is off the screen. 1 or 0; default 0.
    uint32_t reflection_planar;
    /// Whether the sun glitters. 1 or 0; default 1.
    uint32_t highlight_enabled;
    /// Multiplies the sun's glitter. 1 is physical. From 0 to 10; default 1.
    float highlight_strength;
    /// Whether there are ripples shorter than any simulated wave. 1 or 0; default 1.
    uint32_t roughness_enabled;
    /// Multiplies the slopes of those ripples. 1 follows the wind. From 0 to 4; default 1.
    float roughness_strength;
    /// The RMS slope of further ripples, whatever the wind. From 0 to 0.5; default 0.
    float roughness_added;
    /// Whether the view bends at the surface. Off, the bottom is seen straight through. 1 or 0; default 1.
    uint32_t refraction_enabled;
    /// Multiplies how far the waves make the bottom wobble. 1 is Snell's law. From 0 to 4; default 1.
    float refraction_strength;
    /// Leaves the shortest ripples out of that wobble, from none of them to all. From 0 to 1; default 0.5.
    float refraction_smoothing;
    /// Whether the waves focus sunlight on what is under them. 1 or 0; default 1.
    uint32_t caustics_enabled;
    /// Multiplies the contrast of the caustics. From 0 to 4; default 1.
    float caustics_strength;
    /// Whether the water fades out where it meets the ground. 1 or 0; default 1.
    uint32_t edge_enabled;
    /// The depth over which it does. From 0 to 10 m; default 0.06.
    float edge_softness;
    /// Whether there is any foam. 1 or 0; default 1.
    uint32_t foam_enabled;
    /// The foam's thickness, grain and the air under it. The other settings scale this. Default
    /// UNDINE_FOAM_LOOK_OPEN_SEA.
    uint32_t foam_look;
    /// Multiplies the share of the sea that the wind covers with whitecaps. From 0 to 10; default 1.
    float foam_amount;
    /// Multiplies the foam's natural white. From 0 to 1; default [1, 1, 1].
    float foam_color[3];
    /// Multiplies the size of the foam's holes. From 0.05 to 8; default 1.
    float foam_hole_size;
    /// Multiplies the streaks that a gale draws out. From 0 to 10; default 1.
    float foam_streaks;
    /// Whether there is foam where the water meets the ground or an object. 1 or 0; default 1.
    uint32_t foam_shore;
    /// How far it reaches from an upright wall. On a beach it reaches to a fifth of this depth. From 0 to 50 m; default
    /// 0.8.
    float foam_shore_width;
    /// Multiplies that foam, which also grows with the waves. From 0 to 10; default 1.
    float foam_shore_amount;
    /// Whether a strong wind blows spray off breaking crests. 1 or 0; default 1.
    uint32_t spray_enabled;
    /// Multiplies that spray. From 0 to 10; default 1.
    float spray_amount;
    /// Whether the water is drawn round a camera that is in it. 1 or 0; default 1.
    uint32_t underwater_enabled;
    /// Multiplies the scattering that veils what is seen from under the water. From 0 to 20; default 1.
    float underwater_haze;
    /// Whether caustics and shadows shape the sun's light in the water. 1 or 0; default 1.
    uint32_t underwater_shafts;
    /// Multiplies the contrast that the caustics give those shafts. From 0 to 4; default 1.
    float underwater_shaft_strength;
    /// Multiplies the width of the line where the water meets the lens. 0 draws none. From 0 to 8; default 1.
    float underwater_meniscus;
    /// Whether lamps light the water. 1 or 0; default 1.
    uint32_t lamps_enabled;
    /// Multiplies their images in the surface and through it. From 0 to 10; default 1.
    float lamps_highlights;
    /// Multiplies their glow and beams in the water. From 0 to 20; default 1.
    float lamps_scattering;
    /// Whether rain and snow mark the water. 1 or 0; default 1.
    uint32_t rain_enabled;
    /// Multiplies the slopes of their rings. From 0 to 4; default 1.
    float rain_strength;
    /// Multiplies the foam that hulls and splashes leave. From 0 to 4; default 1.
    float foam_wake;
    /// Multiplies the foam of bores and swash; 0 for none. From 0 to 4; default 1.
    float surf_foam;
    /// Multiplies the spray that bores throw; 0 for none. From 0 to 10; default 1.
    float surf_spray;
    /// Whether a baked shore draws its swash and its wet on the host's scene. 1 or 0; default 1.
    uint32_t wet_enabled;
    /// How much darker the wet makes the ground, besides what a film of water does. From 0 to 0.75; default 0.5.
    float wet_darkening;
    /// How long the film that a wave leaves takes to soak in. From 0.1 to 600 s; default 10.
    float wet_soaking;
    /// How long the ground then takes to dry. From 0.1 to 10000 s; default 60.
    float wet_drying;
    /// A river turns white from about this speed, and sooner where it is shallow or is checked. From 0.05 to 30 m/s;
    /// default 1.5.
    float rapids_speed;
    /// Multiplies a river's white water, and the lines of foam that it leaves. From 0 to 5; default 1.
    float rapids_foam;
} undine_look_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_look_def_init(undine_look_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_look_settings(void);

UNDINE_END_C
