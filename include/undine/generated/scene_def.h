// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_sky_kind {
    UNDINE_SKY_KIND_COMPUTED = 0,
    UNDINE_SKY_KIND_UNIFORM = 1,
    UNDINE_SKY_KIND_FILE = 2,
};

/// What a scene holds besides its waters and cameras.
typedef struct undine_scene_def {
    /// Set by undine_scene_def_init.
    uint32_t size;
    /// The world's seed. From 0 to 4294967295; default 0.
    uint32_t seed;
    /// The sun's angle above the horizon. A sky file brings its own. From -90 to 90 °; default 25.
    float sun_elevation;
    /// Where the sun stands: 0 is +Z and 90 is +X. A sky file is turned so that its sun stands there. From -720 to 720
    /// °; default 0.
    float sun_azimuth;
    /// Multiplies the natural sun's direct light. 0 turns it off and leaves the sky. From 0 to 1000; default 1.
    float sun_intensity;
    /// A sky computed from the sun, one colour all over, or a photograph. Default UNDINE_SKY_KIND_COMPUTED.
    uint32_t sky_kind;
    /// The radiance of a uniform sky. A white surface under the noon sun has about 3. From 0 to 10000; default [1, 1,
    /// 1].
    float sky_color[3];
    /// A Radiance .hdr panorama, twice as wide as high.
    char sky_file[1024];
    /// The cloud cover of a computed sky: 0 is clear, and 1 is overcast and hides the sun. From 0 to 1; default 0.3.
    float sky_clouds;
    /// Haze in the air. 0 turns it off. From 0 to 10 1/m; default 2e-05.
    float fog_density;
    /// The time step for whatever in the scene is stepped. Waves are not: they are a function of time. From 0.0001 to 1
    /// s; default 0.016666666666666666.
    double step;
} undine_scene_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_scene_def_init(undine_scene_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_scene_settings(void);

UNDINE_END_C
