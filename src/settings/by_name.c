#include <undine/settings.h>

#include <string.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/spelling.h"
#include "math/elementary.h"
#include "settings/check.h"
#include "settings/storage.h"

const undine_setting *undine_settings_at(const undine_settings *table, uint32_t index) {
    return table != NULL && index < table->count ? (const undine_setting *)table->list + index : NULL;
}

const undine_setting *undine_settings_find(const undine_settings *table, const char *name) {
    for (uint32_t i = 0; table != NULL && name != NULL && i < table->count; i++) {
        if (strcmp(undine_settings_at(table, i)->name, name) == 0) {
            return undine_settings_at(table, i);
        }
    }
    return NULL;
}

static void store_numbers(const undine_setting *setting, void *def, const double *values) {
    uint64_t host_mode = un_float_mode_enter();
    for (uint32_t component = 0; component < setting->count; component++) {
        un_setting_store(setting, def, component, values[component]);
    }
    un_float_mode_leave(host_mode);
}

void undine_settings_init(const undine_settings *table, void *def, size_t size) {
    uint32_t stated_size = (uint32_t)size;
    if (table == NULL || def == NULL || size < sizeof stated_size) {
        return;
    }
    memset(def, 0, size);
    memcpy(def, &stated_size, sizeof stated_size);
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        if (!un_setting_is_text(setting) && un_setting_fits(setting, def)) {
            store_numbers(setting, def, setting->defaults);
        }
    }
}

static const undine_setting *find_in(const undine_settings *table, const void *def, const char *name,
                                     undine_error *error) {
    if (table == NULL || def == NULL || name == NULL) {
        un_error_write(error, UNDINE_INVALID, "the table, the definition or the name is null");
        return NULL;
    }
    const undine_setting *setting = undine_settings_find(table, name);
    if (setting == NULL) {
        un_suggestion suggestion = {.typed = name};
        for (uint32_t i = 0; i < table->count; i++) {
            un_suggestion_consider(&suggestion, undine_settings_at(table, i)->name);
        }
        un_error_write(error, UNDINE_INVALID, "'%.60s' is not a setting; did you mean '%s'?", name, suggestion.nearest);
    } else if (!un_setting_fits(setting, def)) {
        un_error_write(error, UNDINE_INVALID, "the definition is too small for %s: start with its _init function",
                       name);
        return NULL;
    }
    return setting;
}

static undine_status refuse_kind(const undine_setting *setting, undine_error *error) {
    if (un_setting_is_text(setting)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s must be text", setting->name);
    }
    if (setting->type == UNDINE_SETTING_SWITCH) {
        return UN_FAIL(error, UNDINE_INVALID, "%s must be true or false", setting->name);
    }
    if (setting->count == 1) {
        return UN_FAIL(error, UNDINE_INVALID, "%s must be one number", setting->name);
    }
    if (setting->count == 4) {
        return UN_FAIL(error, UNDINE_INVALID, "%s must be 4 numbers: a quaternion x, y, z, w", setting->name);
    }
    return UN_FAIL(error, UNDINE_INVALID, "%s must be %u numbers%s%s", setting->name, (unsigned)setting->count,
                   setting->one_for_all != 0 ? ", or one for all" : "",
                   setting->type == UNDINE_SETTING_COLOR ? " or \"#rrggbb\"" : "");
}

/// Makes the choice under which a setting counts.
static void select_for(const undine_settings *table, void *def, const undine_setting *setting) {
    const undine_setting *selector = undine_settings_find(table, setting->selector);
    double choice = 0;
    if (selector != NULL && un_setting_check_choice(selector, setting->selected, &choice, NULL) == UNDINE_OK) {
        un_setting_store(selector, def, 0, choice);
    }
}

undine_status undine_settings_set(const undine_settings *table, void *def, const char *name, const double *values,
                                  uint32_t count, undine_error *error) {
    const undine_setting *setting = find_in(table, def, name, error);
    if (setting == NULL) {
        return UNDINE_INVALID;
    }
    bool spread = count == 1 && setting->one_for_all != 0;
    if (un_setting_is_text(setting) || values == NULL || (count != setting->count && !spread)) {
        return refuse_kind(setting, error);
    }
    double all[UNDINE_MAX_SETTING_COUNT];
    for (uint32_t component = 0; component < setting->count; component++) {
        all[component] = values[spread ? 0 : component];
        UN_TRY(un_setting_check_number(setting, all[component], error));
    }
    store_numbers(setting, def, all);
    select_for(table, def, setting);
    return UNDINE_OK;
}

static int hex_digit(char letter) {
    const char *digits = "0123456789abcdef0123456789ABCDEF";
    const char *found = strchr(digits, letter);
    return found != NULL ? (int)(found - digits) % 16 : -1;
}

static bool parse_srgb(const char *text, double linear[3]) {
    if (text[0] != '#' || strlen(text) != 7) {
        return false;
    }
    for (int channel = 0; channel < 3; channel++) {
        int high = hex_digit(text[1 + 2 * channel]);
        int low = hex_digit(text[2 + 2 * channel]);
        if (high < 0 || low < 0) {
            return false;
        }
        double coded = (16 * high + low) / 255.0;
        linear[channel] = coded <= 0.04045 ? coded / 12.92 : un_pow((coded + 0.055) / 1.055, 2.4);
    }
    return true;
}

static bool parse_switch(const char *text, double *value) {
    *value = strcmp(text, "true") == 0 || strcmp(text, "on") == 0 ? 1 : 0;
    return *value != 0 || strcmp(text, "false") == 0 || strcmp(text, "off") == 0;
}

undine_status undine_settings_set_text(const undine_settings *table, void *def, const char *name, const char *text,
                                       undine_error *error) {
    const undine_setting *setting = find_in(table, def, name, error);
    if (setting == NULL) {
        return UNDINE_INVALID;
    }
    double values[UNDINE_MAX_SETTING_COUNT] = {0};
    if (text != NULL && un_setting_is_text(setting)) {
        UN_TRY(un_setting_check_text(setting, text, error));
        memmove((char *)def + setting->offset, text, strlen(text) + 1);
    } else if (text != NULL && setting->type == UNDINE_SETTING_CHOICE) {
        UN_TRY(un_setting_check_choice(setting, text, values, error));
        store_numbers(setting, def, values);
    } else if (text != NULL && ((setting->type == UNDINE_SETTING_COLOR && parse_srgb(text, values)) ||
                                (setting->type == UNDINE_SETTING_SWITCH && parse_switch(text, values)))) {
        store_numbers(setting, def, values);
    } else {
        return refuse_kind(setting, error);
    }
    select_for(table, def, setting);
    return UNDINE_OK;
}

uint32_t undine_settings_get(const undine_settings *table, const void *def, const char *name, double *values,
                             uint32_t capacity) {
    const undine_setting *setting = find_in(table, def, name, NULL);
    if (setting == NULL || un_setting_is_text(setting)) {
        return 0;
    }
    for (uint32_t component = 0; values != NULL && component < setting->count && component < capacity; component++) {
        values[component] = un_setting_load(setting, def, component);
    }
    return setting->count;
}

const char *undine_settings_get_text(const undine_settings *table, const void *def, const char *name) {
    const undine_setting *setting = find_in(table, def, name, NULL);
    if (setting != NULL && un_setting_is_text(setting)) {
        return (const char *)def + setting->offset;
    }
    if (setting != NULL && setting->type == UNDINE_SETTING_SWITCH) {
        return un_setting_load(setting, def, 0) != 0 ? "true" : "false";
    }
    if (setting != NULL && setting->type == UNDINE_SETTING_CHOICE) {
        double choice = un_setting_load(setting, def, 0);
        return choice <= setting->range[1] ? setting->choices[(uint32_t)choice] : NULL;
    }
    return NULL;
}
