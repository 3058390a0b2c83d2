// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

enum undine_sky_kind {
    UNDINE_SKY_KIND_COMPUTED = 0,
    UNDINE_SKY_KIND_UNIFORM = 1,
    UNDINE_SKY_KIND_FILE = 2,
};

enum undine_terrain_kind {
    UNDINE_TERRAIN_KIND_NONE = 0,
    UNDINE_TERRAIN_KIND_FILE = 1,
    UNDINE_TERRAIN_KIND_LANDFORM = 2,
};

enum undine_terrain_landform {
    UNDINE_TERRAIN_LANDFORM_VALLEY = 0,
    UNDINE_TERRAIN_LANDFORM_CAY = 1,
    UNDINE_TERRAIN_LANDFORM_BAY = 2,
    UNDINE_TERRAIN_LANDFORM_GLEN = 3,
    UNDINE_TERRAIN_LANDFORM_ISLAND = 4,
};

enum undine_terrain_placement {
    UNDINE_TERRAIN_PLACEMENT_CENTRED = 0,
    UNDINE_TERRAIN_PLACEMENT_ORIGIN = 1,
};

enum undine_raw_format {
    UNDINE_RAW_FORMAT_LITTLE = 0,
    UNDINE_RAW_FORMAT_BIG = 1,
    UNDINE_RAW_FORMAT_BYTE = 2,
    UNDINE_RAW_FORMAT_FLOAT = 3,
};

enum undine_terrain_climate {
    UNDINE_TERRAIN_CLIMATE_TEMPERATE = 0,
    UNDINE_TERRAIN_CLIMATE_TROPICAL = 1,
};

/// What a scene holds besides its lists.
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
    /// 1]. It counts only with UNDINE_SKY_KIND_UNIFORM.
    float sky_color[3];
    /// A Radiance .hdr panorama, twice as wide as high. It counts only with UNDINE_SKY_KIND_FILE.
    char sky_file[1024];
    /// The cloud cover of a computed sky: 0 is clear, and 1 is overcast and hides the sun. From 0 to 1; default 0.3.
    float sky_clouds;
    /// Haze in the air. 0 turns it off. From 0 to 10 1/m; default 2e-05.
    float fog_density;
    /// The height over which haze thins to 37%, from `fog.density` at y = 0; 0 for the same at every height. From 0 to
    /// 100000 m; default 0.
    float fog_height;
    /// From none to a downpour. From 0 to 1; default 0.
    float rain;
    /// From none to a thick fall. From 0 to 1; default 0.
    float snow;
    /// No terrain, one from a file, or one that is computed. Default UNDINE_TERRAIN_KIND_NONE.
    uint32_t terrain_kind;
    /// A heightmap: a PNG, a RAW file, an EXR, a GeoTIFF, an ESRI ASCII grid or a bare matrix in text. Columns run to
    /// +X and rows to +Z. It counts only with UNDINE_TERRAIN_KIND_FILE.
    char terrain_file[1024];
    /// A terrain computed from the scene's seed: a lake's bed among hills, a sandy cay on a reef, a bay with a beach, a
    /// glen that steps down to a tarn, or a high island inside a reef. Its water's level is 0. Default
    /// UNDINE_TERRAIN_LANDFORM_VALLEY. It counts only with UNDINE_TERRAIN_KIND_LANDFORM.
    uint32_t terrain_landform;
    /// Whether the terrain's middle is at the world's origin, or its first sample at `terrain.origin`. Default
    /// UNDINE_TERRAIN_PLACEMENT_CENTRED.
    uint32_t terrain_placement;
    /// The x and z of the first sample. From -1000000000 to 1000000000 m; default [0, 0]. It counts only with
    /// UNDINE_TERRAIN_PLACEMENT_ORIGIN.
    double terrain_origin[2];
    /// The distance between samples along x and z; 0 for the terrain's own, which only a GeoTIFF and an ESRI grid have.
    /// From 0 to 100000 m; default [0, 0].
    double terrain_cell_size[2];
    /// The heights of a heightmap's 0 and of its largest possible value, which for floats is 1. Without it those are
    /// metres. From -100000 to 100000 m; default [0, 0].
    float terrain_height_range[2];
    /// A RAW file's samples: 16 bits in either byte order, 8 bits, or little-endian floats, as a .r32 always has.
    /// Default UNDINE_RAW_FORMAT_LITTLE.
    uint32_t terrain_raw_format;
    /// The samples in each of a RAW file's rows; 0 for a square. From 0 to 16385; default 0.
    uint32_t terrain_raw_columns;
    /// How far above the widest water's level the command draws sand. From -1000 to 1000 m; default 1.5.
    float terrain_sand;
    /// How much of the grass the command plants with trees. They are not ground. From 0 to 1; default 0.
    float terrain_trees;
    /// What the command plants: conifers; or palms and jungle, with white sand and a living reef. Default
    /// UNDINE_TERRAIN_CLIMATE_TEMPERATE.
    uint32_t terrain_climate;
    /// How many corals and fish a tropical sea has. They are only drawn. From 0 to 1; default 1.
    float terrain_wildlife;
    /// Where `undine bake` stores the shores; by default the scene's own name, with .bake for .json.
    char bake[1024];
    /// The time step for bodies. Waves need none: they are a function of time. From 0.0001 to 1 s; default
    /// 0.016666666666666666.
    double step;
} undine_scene_def;

/// Fills in the defaults. `size` is `sizeof *def`.
UNDINE_API void undine_scene_def_init(undine_scene_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
UNDINE_API const undine_settings *undine_scene_settings(void);

UNDINE_END_C
