// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_camera_ride {
    UNDINE_CAMERA_RIDE_LEVEL = 0,
    UNDINE_CAMERA_RIDE_FIXED = 1,
    UNDINE_CAMERA_RIDE_FOLLOW = 2,
};

/// A place from which a scene is seen.
typedef struct undine_camera_def {
    /// Set by undine_camera_def_init.
    uint32_t size;
    /// What the camera is called.
    char name[64];
    /// The vertical field of view. From 0.1 to 170 °; default 60.
    float fov;
    /// Where the camera stands. From -1000000000 to 1000000000 m; default [0, 4, 0].
    double position[3];
    /// The point in the middle of its picture. From -1000000000 to 1000000000 m; default [0, 2, 50].
    double target[3];
    /// The way that is up in its picture. From -1000000000 to 1000000000; default [0, 1, 0].
    float up[3];
    /// Brightens or darkens a tone-mapped picture, from the exposure that the sky's light suggests. From -20 to 20
    /// stops; default 0.
    float exposure;
    /// The body that it rides on. Its position, target and up are then in that body's own axes.
    char body[64];
    /// How it turns with that body: with its heading alone, with every roll and pitch too, or not at all. Default
    /// UNDINE_CAMERA_RIDE_LEVEL.
    uint32_t ride;
    /// The share of that body's rise and fall from its starting height that it follows, unless it is fixed. From 0 to
    /// 1; default 1.
    float sway;
    /// How far ahead the water meets the lens: the near plane. 0 chooses it. From 0 to 1000 m; default 0.
    double lens_distance;
} undine_camera_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_camera_def_init(undine_camera_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_camera_settings(void);

UNDINE_END_C
