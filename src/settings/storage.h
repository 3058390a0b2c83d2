// A setting's bytes inside a definition.
#pragma once

#include <stdbool.h>

#include <undine/settings.h>

/// Whether a definition is new enough to hold the setting.
bool un_setting_fits(const undine_setting *setting, const void *def);

double un_setting_load(const undine_setting *setting, const void *def, uint32_t component);
void un_setting_store(const undine_setting *setting, void *def, uint32_t component, double value);

/// Whether two definitions agree in every number whose change has that cost.
bool un_settings_agree(const undine_settings *table, const void *one, const void *other, undine_cost cost);
