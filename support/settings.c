#include "support/settings.h"

#include <string.h>

#include "support/numbers.h"

static void add_numbers(un_buffer *json, const undine_settings *table, const void *def, const undine_setting *setting) {
    double values[UNDINE_MAX_SETTING_COUNT];
    uint32_t count = undine_settings_get(table, def, setting->name, values, UNDINE_MAX_SETTING_COUNT);
    un_buffer_add(json, count > 1 ? "[" : "");
    for (uint32_t i = 0; i < count; i++) {
        un_buffer_add(json, i > 0 ? ", " : "");
        if (setting->type == UNDINE_SETTING_FLOAT || setting->type == UNDINE_SETTING_COLOR) {
            un_number_add_float(json, (float)values[i]);
        } else {
            un_number_add_double(json, values[i]);
        }
    }
    un_buffer_add(json, count > 1 ? "]" : "");
}

void un_setting_add_json(un_buffer *json, const undine_settings *table, const void *def,
                         const undine_setting *setting) {
    const char *text = undine_settings_get_text(table, def, setting->name);
    if (text == NULL) {
        add_numbers(json, table, def, setting);
    } else if (setting->type == UNDINE_SETTING_SWITCH) {
        un_buffer_add(json, text);
    } else {
        un_text_add_json(json, text);
    }
}

bool un_setting_is_selector(const undine_settings *table, const undine_setting *setting) {
    for (uint32_t i = 0; i < table->count; i++) {
        const char *selector = undine_settings_at(table, i)->selector;
        if (selector != NULL && strcmp(selector, setting->name) == 0) {
            return true;
        }
    }
    return false;
}

bool un_setting_counts(const undine_settings *table, const void *def, const undine_setting *setting) {
    return setting->selector == NULL ||
           strcmp(undine_settings_get_text(table, def, setting->selector), setting->selected) == 0;
}

const undine_setting *un_parts_setting_at(const undine_settings *const tables[UNDINE_MAX_THING_PARTS], uint32_t index,
                                          int *part) {
    for (*part = 0; *part < UNDINE_MAX_THING_PARTS && tables[*part] != NULL; ++*part) {
        if (index < tables[*part]->count) {
            return undine_settings_at(tables[*part], index);
        }
        index -= tables[*part]->count;
    }
    return NULL;
}
