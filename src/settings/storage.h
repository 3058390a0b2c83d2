// A setting's bytes inside a definition.
#pragma once

#include <stdbool.h>

#include <undine/settings.h>

static inline bool un_setting_is_text(const undine_setting *setting) {
    return setting->type == UNDINE_SETTING_TEXT || setting->type == UNDINE_SETTING_PATH;
}

/// Whether a definition is new enough to hold the setting.
bool un_setting_fits(const undine_setting *setting, const void *def);

double un_setting_load(const undine_setting *setting, const void *def, uint32_t component);
void un_setting_store(const undine_setting *setting, void *def, uint32_t component, double value);

/// Whether two definitions agree in every number whose change has that cost.
bool un_settings_agree(const undine_settings *table, const void *one, const void *other, undine_cost cost);

/// Between two settings of one type and count.
void un_setting_copy(const undine_setting *from_setting, const void *from, const undine_setting *to_setting, void *to);

/// Copies the settings that two tables share.
void un_settings_copy(const undine_settings *from_table, const void *from, const undine_settings *to_table, void *to);

/// Folds every setting of a definition into a hash.
uint64_t un_settings_hash(uint64_t hash, const undine_settings *table, const void *def);
