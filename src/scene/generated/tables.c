// Written by tools/generate from schema/. Do not edit.
#include "scene/generated/buoy_def.h"
#include <undine/generated/camera_def.h>
#include "scene/generated/carried_def.h"
#include <undine/generated/dressing_def.h>
#include "scene/generated/following_def.h"
#include <undine/generated/lamp_def.h>
#include "scene/generated/laying_def.h"
#include "scene/generated/look_files_def.h"
#include <undine/generated/mesh_file_def.h>
#include <undine/generated/scene_def.h>
#include "scene/generated/waypoint_def.h"

_Static_assert(sizeof(undine_buoy_def) == offsetof(undine_buoy_def, ripples_normal_map) + sizeof(((undine_buoy_def *)0)->ripples_normal_map),
               "a member that is appended later would hide in the tail padding");

static const undine_setting buoy_list[] = {
    {
        .name = "spectrum.file",
        .member = "spectrum_file",
        .unit = "",
        .help = "A spectral density file of NOAA's National Data Buoy Center. It replaces the wind's waves and the swell.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_buoy_def, spectrum_file),
        .cost = UNDINE_COST_SPECTRUM,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "spectrum.record",
        .member = "spectrum_record",
        .unit = "",
        .help = "Which of the file's records to use, counting from 0.",
        .type = UNDINE_SETTING_INTEGER,
        .count = 1,
        .offset = offsetof(undine_buoy_def, spectrum_record),
        .cost = UNDINE_COST_SPECTRUM,
        .defaults = {0},
        .range = {0, 10000000},
        .slider = {0, 100},
    },
    {
        .name = "ripples.normal_map",
        .member = "ripples_normal_map",
        .unit = "",
        .help = "A PNG that tiles, with green upwards, in place of the built-in ripples.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_buoy_def, ripples_normal_map),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
};

const undine_settings *undine_buoy_settings(void) {
    static const undine_settings table = {"buoy", buoy_list, 3, sizeof(undine_buoy_def)};
    return &table;
}

void undine_buoy_def_init(undine_buoy_def *def, size_t size) {
    undine_settings_init(undine_buoy_settings(), def, size);
}

_Static_assert(sizeof(undine_camera_def) == offsetof(undine_camera_def, lens_distance) + sizeof(((undine_camera_def *)0)->lens_distance),
               "a member that is appended later would hide in the tail padding");

static const undine_setting camera_list[] = {
    {
        .name = "name",
        .member = "name",
        .unit = "",
        .help = "What the camera is called.",
        .type = UNDINE_SETTING_TEXT,
        .count = 64,
        .offset = offsetof(undine_camera_def, name),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "fov",
        .member = "fov",
        .unit = "\302\260",
        .help = "The vertical field of view.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_camera_def, fov),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {60},
        .range = {0.1, 170},
        .slider = {2, 120},
    },
    {
        .name = "position",
        .member = "position",
        .unit = "m",
        .help = "Where the camera stands.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 3,
        .offset = offsetof(undine_camera_def, position),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 4, 0},
        .range = {-1000000000, 1000000000},
        .slider = {-1000, 1000},
    },
    {
        .name = "target",
        .member = "target",
        .unit = "m",
        .help = "The point in the middle of its picture.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 3,
        .offset = offsetof(undine_camera_def, target),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 2, 50},
        .range = {-1000000000, 1000000000},
        .slider = {-1000, 1000},
    },
    {
        .name = "up",
        .member = "up",
        .unit = "",
        .help = "The way that is up in its picture.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 3,
        .offset = offsetof(undine_camera_def, up),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 1, 0},
        .range = {-1000000000, 1000000000},
        .slider = {-1, 1},
    },
    {
        .name = "exposure",
        .member = "exposure",
        .unit = "stops",
        .help = "Brightens or darkens a tone-mapped picture, from the exposure that the sky's light suggests.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_camera_def, exposure),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {-20, 20},
        .slider = {-3, 3},
    },
    {
        .name = "body",
        .member = "body",
        .unit = "",
        .help = "The body that it rides on. Its position, target and up are then in that body's own axes.",
        .type = UNDINE_SETTING_TEXT,
        .count = 64,
        .offset = offsetof(undine_camera_def, body),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "ride",
        .member = "ride",
        .unit = "",
        .help = "How it turns with that body: with its heading alone, with every roll and pitch too, or not at all.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_camera_def, ride),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 2},
        .slider = {0, 2},
        .choices = (const char *const[]){"level", "fixed", "follow", NULL},
    },
    {
        .name = "sway",
        .member = "sway",
        .unit = "",
        .help = "The share of that body's rise and fall from its starting height that it follows, unless it is fixed.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_camera_def, sway),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "lens_distance",
        .member = "lens_distance",
        .unit = "m",
        .help = "How far ahead the water meets the lens: the near plane. 0 chooses it.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 1,
        .offset = offsetof(undine_camera_def, lens_distance),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1000},
        .slider = {0, 1},
    },
};

const undine_settings *undine_camera_settings(void) {
    static const undine_settings table = {"camera", camera_list, 10, sizeof(undine_camera_def)};
    return &table;
}

void undine_camera_def_init(undine_camera_def *def, size_t size) {
    undine_settings_init(undine_camera_settings(), def, size);
}

_Static_assert(sizeof(undine_carried_def) == offsetof(undine_carried_def, body) + sizeof(((undine_carried_def *)0)->body),
               "a member that is appended later would hide in the tail padding");

static const undine_setting carried_list[] = {
    {
        .name = "body",
        .member = "body",
        .unit = "",
        .help = "The body in whose own axes it is placed. Empty for the world's.",
        .type = UNDINE_SETTING_TEXT,
        .count = 64,
        .offset = offsetof(undine_carried_def, body),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
};

const undine_settings *undine_carried_settings(void) {
    static const undine_settings table = {"carried", carried_list, 1, sizeof(undine_carried_def)};
    return &table;
}

void undine_carried_def_init(undine_carried_def *def, size_t size) {
    undine_settings_init(undine_carried_settings(), def, size);
}

_Static_assert(sizeof(undine_dressing_def) == offsetof(undine_dressing_def, material) + sizeof(((undine_dressing_def *)0)->material),
               "a member that is appended later would hide in the tail padding");

static const undine_setting dressing_list[] = {
    {
        .name = "paint",
        .member = "paint",
        .unit = "",
        .help = "A mesh's own colours, where it has them, or `color`.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_dressing_def, paint),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
        .choices = (const char *const[]){"own", "color", NULL},
    },
    {
        .name = "color",
        .member = "color",
        .unit = "",
        .help = "The share of light that it reflects.",
        .type = UNDINE_SETTING_COLOR,
        .count = 3,
        .offset = offsetof(undine_dressing_def, color),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0.5, 0.5, 0.5},
        .range = {0, 1},
        .slider = {0, 1},
        .selector = "paint",
        .selected = "color",
    },
    {
        .name = "material",
        .member = "material",
        .unit = "",
        .help = "A pattern over that colour.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_dressing_def, material),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 6},
        .slider = {0, 6},
        .choices = (const char *const[]){"plain", "rock", "wood", "concrete", "tiles", "asphalt", "brick", NULL},
    },
};

const undine_settings *undine_dressing_settings(void) {
    static const undine_settings table = {"dressing", dressing_list, 3, sizeof(undine_dressing_def)};
    return &table;
}

void undine_dressing_def_init(undine_dressing_def *def, size_t size) {
    undine_settings_init(undine_dressing_settings(), def, size);
}

_Static_assert(sizeof(undine_following_def) == offsetof(undine_following_def, follow) + sizeof(((undine_following_def *)0)->follow),
               "a member that is appended later would hide in the tail padding");

static const undine_setting following_list[] = {
    {
        .name = "follow",
        .member = "follow",
        .unit = "",
        .help = "The body that it is centred on. Empty to stand still.",
        .type = UNDINE_SETTING_TEXT,
        .count = 64,
        .offset = offsetof(undine_following_def, follow),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
};

const undine_settings *undine_following_settings(void) {
    static const undine_settings table = {"following", following_list, 1, sizeof(undine_following_def)};
    return &table;
}

void undine_following_def_init(undine_following_def *def, size_t size) {
    undine_settings_init(undine_following_settings(), def, size);
}

_Static_assert(sizeof(undine_lamp_def) == offsetof(undine_lamp_def, cookie) + sizeof(((undine_lamp_def *)0)->cookie),
               "a member that is appended later would hide in the tail padding");

static const undine_setting lamp_list[] = {
    {
        .name = "name",
        .member = "name",
        .unit = "",
        .help = "What the lamp is called.",
        .type = UNDINE_SETTING_TEXT,
        .count = 64,
        .offset = offsetof(undine_lamp_def, name),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "night_only",
        .member = "night_only",
        .unit = "",
        .help = "Lights it only while the sun is under the horizon.",
        .type = UNDINE_SETTING_SWITCH,
        .count = 1,
        .offset = offsetof(undine_lamp_def, night_only),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "position",
        .member = "position",
        .unit = "m",
        .help = "Where it is, over the water or in it.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 3,
        .offset = offsetof(undine_lamp_def, position),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 3, 0},
        .range = {-1000000000, 1000000000},
        .slider = {-100, 100},
    },
    {
        .name = "direction",
        .member = "direction",
        .unit = "",
        .help = "Where its cone points, of any length but zero.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 3,
        .offset = offsetof(undine_lamp_def, direction),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, -1, 0},
        .range = {-1000000000, 1000000000},
        .slider = {-1, 1},
    },
    {
        .name = "cone",
        .member = "cone",
        .unit = "\302\260",
        .help = "The full angle of its light: up to 170 for a spot, and more for a lamp that shines all round.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_lamp_def, cone),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {360},
        .range = {1, 360},
        .slider = {1, 360},
    },
    {
        .name = "cone_softness",
        .member = "cone_softness",
        .unit = "",
        .help = "The share of the cone over which its edge fades.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_lamp_def, cone_softness),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0.3},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "color",
        .member = "color",
        .unit = "",
        .help = "Multiplies its intensity.",
        .type = UNDINE_SETTING_COLOR,
        .count = 3,
        .offset = offsetof(undine_lamp_def, color),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1, 0.8, 0.55},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "intensity",
        .member = "intensity",
        .unit = "",
        .help = "What falls on a surface that faces it from 1 m. The noon sun gives about 9.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_lamp_def, intensity),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1},
        .range = {0, 1000000},
        .slider = {0, 20},
    },
    {
        .name = "range",
        .member = "range",
        .unit = "m",
        .help = "Its light fades to nothing at this distance. Its highlights reach farther.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_lamp_def, range),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {40},
        .range = {0.1, 10000},
        .slider = {1, 100},
    },
    {
        .name = "radius",
        .member = "radius",
        .unit = "m",
        .help = "The size of what glows.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_lamp_def, radius),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0.12},
        .range = {0.005, 10},
        .slider = {0.02, 0.5},
    },
    {
        .name = "shadows",
        .member = "shadows",
        .unit = "",
        .help = "Whether the scenery shades its light.",
        .type = UNDINE_SETTING_SWITCH,
        .count = 1,
        .offset = offsetof(undine_lamp_def, shadows),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "cookie",
        .member = "cookie",
        .unit = "",
        .help = "A PNG whose brightness a spot projects.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_lamp_def, cookie),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
};

const undine_settings *undine_lamp_settings(void) {
    static const undine_settings table = {"lamp", lamp_list, 12, sizeof(undine_lamp_def)};
    return &table;
}

void undine_lamp_def_init(undine_lamp_def *def, size_t size) {
    undine_settings_init(undine_lamp_settings(), def, size);
}

_Static_assert(sizeof(undine_laying_def) == offsetof(undine_laying_def, fit_widths) + sizeof(((undine_laying_def *)0)->fit_widths),
               "a member that is appended later would hide in the tail padding");

static const undine_setting laying_list[] = {
    {
        .name = "reverse",
        .member = "reverse",
        .unit = "",
        .help = "Takes the last point as the source.",
        .type = UNDINE_SETTING_SWITCH,
        .count = 1,
        .offset = offsetof(undine_laying_def, reverse),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "fit_widths",
        .member = "fit_widths",
        .unit = "",
        .help = "Widens or narrows each point until both edges are under the terrain's banks.",
        .type = UNDINE_SETTING_SWITCH,
        .count = 1,
        .offset = offsetof(undine_laying_def, fit_widths),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
};

const undine_settings *undine_laying_settings(void) {
    static const undine_settings table = {"laying", laying_list, 2, sizeof(undine_laying_def)};
    return &table;
}

void undine_laying_def_init(undine_laying_def *def, size_t size) {
    undine_settings_init(undine_laying_settings(), def, size);
}

_Static_assert(sizeof(undine_look_files_def) == offsetof(undine_look_files_def, shader_underwater) + sizeof(((undine_look_files_def *)0)->shader_underwater),
               "a member that is appended later would hide in the tail padding");

static const undine_setting look_files_list[] = {
    {
        .name = "foam.texture",
        .member = "foam_texture",
        .unit = "",
        .help = "A PNG that tiles, in place of the built-in foam pattern. Foam lasts longest where it is brightest.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_look_files_def, foam_texture),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "shader.vertex",
        .member = "shader_vertex",
        .unit = "",
        .help = "A file of GLSL that defines `undine_custom_vertex`.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_look_files_def, shader_vertex),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "shader.surface",
        .member = "shader_surface",
        .unit = "",
        .help = "A file of GLSL that defines `undine_custom_surface`.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_look_files_def, shader_surface),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "shader.underwater",
        .member = "shader_underwater",
        .unit = "",
        .help = "A file of GLSL that defines `undine_custom_underwater`.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_look_files_def, shader_underwater),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
};

const undine_settings *undine_look_files_settings(void) {
    static const undine_settings table = {"look_files", look_files_list, 4, sizeof(undine_look_files_def)};
    return &table;
}

void undine_look_files_def_init(undine_look_files_def *def, size_t size) {
    undine_settings_init(undine_look_files_settings(), def, size);
}

_Static_assert(sizeof(undine_mesh_file_def) == offsetof(undine_mesh_file_def, up) + sizeof(((undine_mesh_file_def *)0)->up),
               "a member that is appended later would hide in the tail padding");

static const undine_setting mesh_file_list[] = {
    {
        .name = "mesh",
        .member = "mesh",
        .unit = "",
        .help = "An OBJ, STL or glTF file; or `rock`, a boulder about 1 m across whose form follows from the thing's name; `dinghy`, `rowboat`, `launch` or `schooner`, boats 3.6, 3.6, 8 and 24 m long with their bows towards +Z; or `barrel` or `log`, which lie along Z.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_mesh_file_def, mesh),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "up",
        .member = "up",
        .unit = "",
        .help = "The file's up axis. With `z`, its (x, y, z) becomes (x, z, -y).",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_mesh_file_def, up),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
        .choices = (const char *const[]){"y", "z", NULL},
    },
};

const undine_settings *undine_mesh_file_settings(void) {
    static const undine_settings table = {"mesh_file", mesh_file_list, 2, sizeof(undine_mesh_file_def)};
    return &table;
}

void undine_mesh_file_def_init(undine_mesh_file_def *def, size_t size) {
    undine_settings_init(undine_mesh_file_settings(), def, size);
}

_Static_assert(sizeof(undine_scene_def) == offsetof(undine_scene_def, step) + sizeof(((undine_scene_def *)0)->step),
               "a member that is appended later would hide in the tail padding");

static const undine_setting scene_list[] = {
    {
        .name = "seed",
        .member = "seed",
        .unit = "",
        .help = "The world's seed.",
        .type = UNDINE_SETTING_INTEGER,
        .count = 1,
        .offset = offsetof(undine_scene_def, seed),
        .cost = UNDINE_COST_SPECTRUM,
        .defaults = {0},
        .range = {0, 4294967295},
        .slider = {0, 4294967295},
    },
    {
        .name = "sun.elevation",
        .member = "sun_elevation",
        .unit = "\302\260",
        .help = "The sun's angle above the horizon. A sky file brings its own.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, sun_elevation),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {25},
        .range = {-90, 90},
        .slider = {-6, 90},
    },
    {
        .name = "sun.azimuth",
        .member = "sun_azimuth",
        .unit = "\302\260",
        .help = "Where the sun stands: 0 is +Z and 90 is +X. A sky file is turned so that its sun stands there.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, sun_azimuth),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {-720, 720},
        .slider = {0, 360},
    },
    {
        .name = "sun.intensity",
        .member = "sun_intensity",
        .unit = "",
        .help = "Multiplies the natural sun's direct light. 0 turns it off and leaves the sky.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, sun_intensity),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1},
        .range = {0, 1000},
        .slider = {0, 2},
    },
    {
        .name = "sky.kind",
        .member = "sky_kind",
        .unit = "",
        .help = "A sky computed from the sun, one colour all over, or a photograph.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_scene_def, sky_kind),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 2},
        .slider = {0, 2},
        .choices = (const char *const[]){"computed", "uniform", "file", NULL},
    },
    {
        .name = "sky.color",
        .member = "sky_color",
        .unit = "",
        .help = "The radiance of a uniform sky. A white surface under the noon sun has about 3.",
        .type = UNDINE_SETTING_COLOR,
        .count = 3,
        .offset = offsetof(undine_scene_def, sky_color),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1, 1, 1},
        .range = {0, 10000},
        .slider = {0, 2},
        .selector = "sky.kind",
        .selected = "uniform",
    },
    {
        .name = "sky.file",
        .member = "sky_file",
        .unit = "",
        .help = "A Radiance .hdr panorama, twice as wide as high.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_scene_def, sky_file),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
        .selector = "sky.kind",
        .selected = "file",
    },
    {
        .name = "sky.clouds",
        .member = "sky_clouds",
        .unit = "",
        .help = "The cloud cover of a computed sky: 0 is clear, and 1 is overcast and hides the sun.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, sky_clouds),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0.3},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "fog.density",
        .member = "fog_density",
        .unit = "1/m",
        .help = "Haze in the air. 0 turns it off.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, fog_density),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {2e-05},
        .range = {0, 10},
        .slider = {0, 0.002},
    },
    {
        .name = "fog.height",
        .member = "fog_height",
        .unit = "m",
        .help = "The height over which haze thins to 37%, from `fog.density` at y = 0; 0 for the same at every height.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, fog_height),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 100000},
        .slider = {0, 500},
    },
    {
        .name = "rain",
        .member = "rain",
        .unit = "",
        .help = "From none to a downpour.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, rain),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "snow",
        .member = "snow",
        .unit = "",
        .help = "From none to a thick fall.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, snow),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "terrain.kind",
        .member = "terrain_kind",
        .unit = "",
        .help = "No terrain, one from a file, or one that is computed.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_kind),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 2},
        .slider = {0, 2},
        .choices = (const char *const[]){"none", "file", "landform", NULL},
    },
    {
        .name = "terrain.file",
        .member = "terrain_file",
        .unit = "",
        .help = "A heightmap: a PNG, a RAW file, an EXR, a GeoTIFF, an ESRI ASCII grid or a bare matrix in text. Columns run to +X and rows to +Z.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_scene_def, terrain_file),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
        .selector = "terrain.kind",
        .selected = "file",
    },
    {
        .name = "terrain.landform",
        .member = "terrain_landform",
        .unit = "",
        .help = "A terrain computed from the scene's seed: a lake's bed among hills, a sandy cay on a reef, a bay with a beach, a glen that steps down to a tarn, or a high island inside a reef. Its water's level is 0.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_landform),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 4},
        .slider = {0, 4},
        .choices = (const char *const[]){"valley", "cay", "bay", "glen", "island", NULL},
        .selector = "terrain.kind",
        .selected = "landform",
    },
    {
        .name = "terrain.placement",
        .member = "terrain_placement",
        .unit = "",
        .help = "Whether the terrain's middle is at the world's origin, or its first sample at `terrain.origin`.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_placement),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
        .choices = (const char *const[]){"centred", "origin", NULL},
    },
    {
        .name = "terrain.origin",
        .member = "terrain_origin",
        .unit = "m",
        .help = "The x and z of the first sample.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 2,
        .offset = offsetof(undine_scene_def, terrain_origin),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 0},
        .range = {-1000000000, 1000000000},
        .slider = {-1000, 1000},
        .selector = "terrain.placement",
        .selected = "origin",
    },
    {
        .name = "terrain.cell_size",
        .member = "terrain_cell_size",
        .unit = "m",
        .help = "The distance between samples along x and z; 0 for the terrain's own, which only a GeoTIFF and an ESRI grid have.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 2,
        .offset = offsetof(undine_scene_def, terrain_cell_size),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 0},
        .range = {0, 100000},
        .slider = {0.1, 30},
        .one_for_all = 1,
    },
    {
        .name = "terrain.height_range",
        .member = "terrain_height_range",
        .unit = "m",
        .help = "The heights of a heightmap's 0 and of its largest possible value, which for floats is 1. Without it those are metres.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 2,
        .offset = offsetof(undine_scene_def, terrain_height_range),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 0},
        .range = {-100000, 100000},
        .slider = {-200, 1000},
    },
    {
        .name = "terrain.raw_format",
        .member = "terrain_raw_format",
        .unit = "",
        .help = "A RAW file's samples: 16 bits in either byte order, 8 bits, or little-endian floats, as a .r32 always has.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_raw_format),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 3},
        .slider = {0, 3},
        .choices = (const char *const[]){"little", "big", "byte", "float", NULL},
    },
    {
        .name = "terrain.raw_columns",
        .member = "terrain_raw_columns",
        .unit = "",
        .help = "The samples in each of a RAW file's rows; 0 for a square.",
        .type = UNDINE_SETTING_INTEGER,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_raw_columns),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 16385},
        .slider = {0, 16385},
    },
    {
        .name = "terrain.sand",
        .member = "terrain_sand",
        .unit = "m",
        .help = "How far above the widest water's level the command draws sand.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_sand),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1.5},
        .range = {-1000, 1000},
        .slider = {0, 5},
    },
    {
        .name = "terrain.trees",
        .member = "terrain_trees",
        .unit = "",
        .help = "How much of the grass the command plants with trees. They are not ground.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_trees),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "terrain.climate",
        .member = "terrain_climate",
        .unit = "",
        .help = "What the command plants: conifers; or palms and jungle, with white sand and a living reef.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_climate),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
        .choices = (const char *const[]){"temperate", "tropical", NULL},
    },
    {
        .name = "terrain.wildlife",
        .member = "terrain_wildlife",
        .unit = "",
        .help = "How many corals and fish a tropical sea has. They are only drawn.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_scene_def, terrain_wildlife),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {1},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "bake",
        .member = "bake",
        .unit = "",
        .help = "Where `undine bake` stores the shores; by default the scene's own name, with .bake for .json.",
        .type = UNDINE_SETTING_PATH,
        .count = 1024,
        .offset = offsetof(undine_scene_def, bake),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 0},
        .slider = {0, 0},
    },
    {
        .name = "step",
        .member = "step",
        .unit = "s",
        .help = "The time step for bodies. Waves need none: they are a function of time.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 1,
        .offset = offsetof(undine_scene_def, step),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0.016666666666666666},
        .range = {0.0001, 1},
        .slider = {0.004, 0.1},
    },
};

const undine_settings *undine_scene_settings(void) {
    static const undine_settings table = {"scene", scene_list, 27, sizeof(undine_scene_def)};
    return &table;
}

void undine_scene_def_init(undine_scene_def *def, size_t size) {
    undine_settings_init(undine_scene_settings(), def, size);
}

_Static_assert(sizeof(undine_waypoint_def) == offsetof(undine_waypoint_def, position) + sizeof(((undine_waypoint_def *)0)->position),
               "a member that is appended later would hide in the tail padding");

static const undine_setting waypoint_list[] = {
    {
        .name = "throttle",
        .member = "throttle",
        .unit = "",
        .help = "On the way to the next corner.",
        .type = UNDINE_SETTING_FLOAT,
        .count = 1,
        .offset = offsetof(undine_waypoint_def, throttle),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0.5},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "position",
        .member = "position",
        .unit = "m",
        .help = "Its x and z.",
        .type = UNDINE_SETTING_DOUBLE,
        .count = 2,
        .offset = offsetof(undine_waypoint_def, position),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0, 0},
        .range = {-1000000000, 1000000000},
        .slider = {-1000, 1000},
    },
};

const undine_settings *undine_waypoint_settings(void) {
    static const undine_settings table = {"waypoint", waypoint_list, 2, sizeof(undine_waypoint_def)};
    return &table;
}

void undine_waypoint_def_init(undine_waypoint_def *def, size_t size) {
    undine_settings_init(undine_waypoint_settings(), def, size);
}
