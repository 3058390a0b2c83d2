#include "settings/check.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/spelling.h"
#include "settings/storage.h"

static bool is_float(const undine_setting *setting) {
    return setting->type == UNDINE_SETTING_FLOAT || setting->type == UNDINE_SETTING_COLOR;
}

static bool in_range(const undine_setting *setting, double value) {
    // A limit such as 0.05 is allowed as the float nearest to it, too.
    return (value >= setting->range[0] || (is_float(setting) && value == (double)(float)setting->range[0])) &&
           (value <= setting->range[1] || (is_float(setting) && value == (double)(float)setting->range[1]));
}

undine_status un_setting_check_number(const undine_setting *setting, double value, undine_error *error) {
    bool whole = !is_float(setting) && setting->type != UNDINE_SETTING_DOUBLE;
    if (in_range(setting, value) && (!whole || value == (uint32_t)value)) {
        return UNDINE_OK;
    }
    return UN_FAIL(error, UNDINE_INVALID, "%s is %.*g, and must be %sfrom %.10g to %.10g%s%s", setting->name,
                   is_float(setting) ? 7 : 15, value, whole ? "a whole number " : "", setting->range[0],
                   setting->range[1], setting->unit[0] != '\0' ? " " : "", setting->unit);
}

undine_status un_setting_check_choice(const undine_setting *setting, const char *name, double *index,
                                      undine_error *error) {
    char choices[200] = "";
    for (uint32_t i = 0; setting->choices[i] != NULL; i++) {
        if (strcmp(setting->choices[i], name) == 0) {
            *index = i;
            return UNDINE_OK;
        }
        un_list_word(choices, sizeof choices, setting->choices[i]);
    }
    return UN_FAIL(error, UNDINE_INVALID, "%s is '%.60s', and must be one of: %s", setting->name, name, choices);
}

undine_status un_setting_check_text(const undine_setting *setting, const char *text, undine_error *error) {
    for (uint32_t i = 0; i < setting->count; i++) {
        if (text[i] == '\0') {
            return UNDINE_OK;
        }
        if ((unsigned char)text[i] < ' ') {
            return UN_FAIL(error, UNDINE_INVALID, "%s holds a control character, such as a tab or a line break",
                           setting->name);
        }
    }
    return UN_FAIL(error, UNDINE_INVALID, "%s is longer than %u bytes", setting->name, (unsigned)setting->count - 1);
}

static undine_status check_member(const undine_setting *setting, const void *def, undine_error *error) {
    if (un_setting_is_text(setting)) {
        return un_setting_check_text(setting, (const char *)def + setting->offset, error);
    }
    for (uint32_t component = 0; component < setting->count; component++) {
        undine_status status = un_setting_check_number(setting, un_setting_load(setting, def, component), error);
        UN_TRY(setting->count > 1 ? UN_AT(status, error, "%s[%u]", setting->member, (unsigned)component) : status);
    }
    return UNDINE_OK;
}

undine_status undine_settings_validate(const undine_settings *table, const void *def, undine_error *error) {
    if (table == NULL || def == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the table or the definition is null");
    }
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        if (un_setting_fits(setting, def)) {
            UN_TRY(check_member(setting, def, error));
        }
    }
    return UNDINE_OK;
}

undine_status un_settings_read(const undine_settings *table, void *whole, const void *def, undine_error *error) {
    char type[40];
    snprintf(type, sizeof type, "undine_%s_def", table->name);
    undine_settings_init(table, whole, table->def_size);
    UN_TRY(un_sized_read(whole, table->def_size, def, type, error));
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        if (setting->offset < un_sized_size(def) && !un_setting_fits(setting, def)) {
            return UN_FAIL(error, UNDINE_INVALID,
                           "the %s's size is %u, which ends inside a member. It is the struct's own, in bytes: a "
                           "thing's width is its extent",
                           type, (unsigned)un_sized_size(def));
        }
    }
    return undine_settings_validate(table, whole, error);
}

undine_status un_settings_read_array(const undine_settings *table, void *wholes, uint32_t capacity, un_array defs,
                                     undine_error *error) {
    char nouns[40];
    snprintf(nouns, sizeof nouns, "%ss", table->name);
    UN_TRY(un_array_check(defs, capacity, nouns, error));
    for (size_t i = 0; i < defs.count; i++) {
        undine_status status =
            un_settings_read(table, (char *)wholes + i * table->def_size, un_array_at(defs, i), error);
        UN_TRY(UN_AT(status, error, "%s %u", table->name, (unsigned)i));
    }
    return UNDINE_OK;
}

static bool is_default(const undine_setting *setting, const void *def) {
    bool is_same = true;
    for (uint32_t i = 0; i < setting->count; i++) {
        is_same = is_same && (float)un_setting_load(setting, def, i) == (float)setting->defaults[i];
    }
    return is_same;
}

bool un_setting_is_idle(const undine_settings *table, const undine_setting *setting, const void *def) {
    const undine_setting *selector = undine_settings_find(table, setting->selector);
    return selector != NULL && !is_default(setting, def) && is_default(selector, def) &&
           strcmp(selector->choices[(int)selector->defaults[0]], setting->selected) != 0;
}
