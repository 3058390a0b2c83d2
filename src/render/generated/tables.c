// Written by tools/generate from schema/. Do not edit.
#include <undine/generated/renderer_def.h>

_Static_assert(sizeof(undine_renderer_def) == offsetof(undine_renderer_def, shadow_layout) + sizeof(((undine_renderer_def *)0)->shadow_layout),
               "a member that is appended later would hide in the tail padding");

static const undine_setting renderer_list[] = {
    {
        .name = "quality",
        .unit = "",
        .help = "Trades the picture's detail for time. Never changes a query or a hash.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_renderer_def, quality),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {2},
        .range = {0, 2},
        .slider = {0, 2},
        .choices = (const char *const[]){"low", "medium", "high", NULL},
    },
    {
        .name = "motion_vectors",
        .unit = "",
        .help = "Also writes each pixel's motion since the previous frame, to the second draw buffer.",
        .type = UNDINE_SETTING_SWITCH,
        .count = 1,
        .offset = offsetof(undine_renderer_def, motion_vectors),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
    },
    {
        .name = "shadow_layout",
        .unit = "",
        .help = "Whether the host's shadow map is one 2D texture, or an array with a layer for each cascade.",
        .type = UNDINE_SETTING_CHOICE,
        .count = 1,
        .offset = offsetof(undine_renderer_def, shadow_layout),
        .cost = UNDINE_COST_NOTHING,
        .defaults = {0},
        .range = {0, 1},
        .slider = {0, 1},
        .choices = (const char *const[]){"atlas", "array", NULL},
    },
};

const undine_settings *undine_renderer_settings(void) {
    static const undine_settings table = {"renderer", renderer_list, 3, sizeof(undine_renderer_def)};
    return &table;
}

void undine_renderer_def_init(undine_renderer_def *def, size_t size) {
    undine_settings_init(undine_renderer_settings(), def, size);
}
