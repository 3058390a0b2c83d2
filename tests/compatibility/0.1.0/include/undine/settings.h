// Lists, reads and sets the members of any definition struct by name: for files, inspectors and bindings.
#pragma once

#include <undine/base.h>

UNDINE_BEGIN_C

/// The most numbers that one setting holds.
#define UNDINE_MAX_SETTING_COUNT 4

typedef enum undine_setting_type {
    UNDINE_SETTING_FLOAT = 0,
    UNDINE_SETTING_DOUBLE = 1,
    /// A uint32_t.
    UNDINE_SETTING_INTEGER = 2,
    /// A uint32_t that indexes `choices`.
    UNDINE_SETTING_CHOICE = 3,
    /// Three linear floats. As text it is sRGB: "#rrggbb".
    UNDINE_SETTING_COLOR = 4,
    /// UTF-8 that ends with a zero, in an array of `count` bytes.
    UNDINE_SETTING_TEXT = 5,
    /// A text that names a file.
    UNDINE_SETTING_PATH = 6,
    /// A uint32_t that is 1 or 0. As text it is "true" or "false".
    UNDINE_SETTING_SWITCH = 7,
} undine_setting_type;

/// The work that changing a setting causes.
typedef enum undine_cost {
    UNDINE_COST_NOTHING = 0,
    UNDINE_COST_SPECTRUM = 1,
    UNDINE_COST_BAKE = 2,
} undine_cost;

/// One setting's description. It belongs to the library and may grow, so get each from undine_settings_at.
typedef struct undine_setting {
    /// As in files, such as "wind.speed", and as in C, such as "wind_speed".
    const char *name;
    const char *member;
    const char *unit;
    const char *help;
    /// For a choice, its names and then null.
    const char *const *choices;
    /// If not null, this setting counts only while the choice `selector` is `selected`, and setting it makes that so.
    const char *selector;
    const char *selected;
    undine_setting_type type;
    undine_cost cost;
    uint32_t count;
    uint32_t offset;
    /// 1 if it can be set from one number, which then stands for all.
    uint32_t one_for_all;
    double defaults[UNDINE_MAX_SETTING_COUNT];
    /// The lowest and highest values allowed, and those worth showing on a slider.
    double range[2];
    double slider[2];
} undine_setting;

/// The settings of one kind of definition, such as undine_ocean_settings(). This struct never grows.
typedef struct undine_settings {
    const char *name;
    /// For undine_settings_at.
    const void *list;
    uint32_t count;
    uint32_t def_size;
} undine_settings;

/// Null past the last one.
UNDINE_API const undine_setting *undine_settings_at(const undine_settings *table, uint32_t index);

/// Null if there is none of that name.
UNDINE_API const undine_setting *undine_settings_find(const undine_settings *table, const char *name);

/// Fills a definition of `size` bytes with the defaults.
UNDINE_API void undine_settings_init(const undine_settings *table, void *def, size_t size);

/// Checks every setting against its range.
UNDINE_API undine_status undine_settings_validate(const undine_settings *table, const void *def, undine_error *error);

/// Sets anything but a text from `count` numbers.
UNDINE_API undine_status undine_settings_set(const undine_settings *table, void *def, const char *name,
                                             const double *values, uint32_t count, undine_error *error);

/// Sets a text, a choice by its name, a switch, or a colour from "#rrggbb".
UNDINE_API undine_status undine_settings_set_text(const undine_settings *table, void *def, const char *name,
                                                  const char *text, undine_error *error);

/// Reads up to `capacity` numbers and returns how many the setting has: 0 for a text or an unknown name.
UNDINE_API uint32_t undine_settings_get(const undine_settings *table, const void *def, const char *name, double *values,
                                        uint32_t capacity);

/// A text, the name of a choice, or a switch's "true" or "false". Null for anything else.
UNDINE_API const char *undine_settings_get_text(const undine_settings *table, const void *def, const char *name);

UNDINE_END_C
