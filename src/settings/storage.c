#include "settings/storage.h"

#include <string.h>

#include "base/hash.h"
#include "base/sized.h"

static size_t component_bytes(const undine_setting *setting) {
    switch (setting->type) {
    case UNDINE_SETTING_DOUBLE:
        return sizeof(double);
    case UNDINE_SETTING_TEXT:
    case UNDINE_SETTING_PATH:
        return sizeof(char);
    default:
        return sizeof(uint32_t);
    }
}

bool un_setting_fits(const undine_setting *setting, const void *def) {
    return setting->offset + setting->count * component_bytes(setting) <= un_sized_size(def);
}

double un_setting_load(const undine_setting *setting, const void *def, uint32_t component) {
    const void *member = (const char *)def + setting->offset;
    switch (setting->type) {
    case UNDINE_SETTING_FLOAT:
    case UNDINE_SETTING_COLOR:
        return (double)((const float *)member)[component];
    case UNDINE_SETTING_DOUBLE:
        return ((const double *)member)[component];
    case UNDINE_SETTING_TEXT:
    case UNDINE_SETTING_PATH:
        return 0;
    default:
        return ((const uint32_t *)member)[component];
    }
}

void un_setting_store(const undine_setting *setting, void *def, uint32_t component, double value) {
    void *member = (char *)def + setting->offset;
    switch (setting->type) {
    case UNDINE_SETTING_FLOAT:
    case UNDINE_SETTING_COLOR:
        ((float *)member)[component] = (float)value;
        break;
    case UNDINE_SETTING_DOUBLE:
        ((double *)member)[component] = value;
        break;
    case UNDINE_SETTING_TEXT:
    case UNDINE_SETTING_PATH:
        break;
    default:
        ((uint32_t *)member)[component] = (uint32_t)value;
    }
}

bool un_settings_agree(const undine_settings *table, const void *one, const void *other, undine_cost cost) {
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        for (uint32_t component = 0; setting->cost == cost && component < setting->count; component++) {
            if (un_setting_load(setting, one, component) != un_setting_load(setting, other, component)) {
                return false;
            }
        }
    }
    return true;
}

void un_setting_copy(const undine_setting *from_setting, const void *from, const undine_setting *to_setting, void *to) {
    memcpy((char *)to + to_setting->offset, (const char *)from + from_setting->offset,
           to_setting->count * component_bytes(to_setting));
}

void un_settings_copy(const undine_settings *from_table, const void *from, const undine_settings *to_table, void *to) {
    for (uint32_t i = 0; i < to_table->count; i++) {
        const undine_setting *setting = undine_settings_at(to_table, i);
        const undine_setting *namesake = undine_settings_find(from_table, setting->name);
        if (namesake != NULL) {
            un_setting_copy(namesake, from, setting, to);
        }
    }
}

uint64_t un_settings_hash(uint64_t hash, const undine_settings *table, const void *def) {
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        hash = un_setting_is_text(setting) ? un_hash_text(hash, (const char *)def + setting->offset) : hash;
        for (uint32_t component = 0; !un_setting_is_text(setting) && component < setting->count; component++) {
            hash = un_hash_double(hash, un_setting_load(setting, def, component));
        }
    }
    return hash;
}
