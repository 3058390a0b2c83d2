// What all who walk the settings tables need.
#pragma once

#include <undine/settings.h>

#include "support/buffer.h"

/// Appends its value.
void un_setting_add_json(un_buffer *json, const undine_settings *table, const void *def, const undine_setting *setting);

/// Whether it is a choice that other settings make.
bool un_setting_is_selector(const undine_settings *table, const undine_setting *setting);

/// False while such a choice is another's.
bool un_setting_counts(const undine_settings *table, const void *def, const undine_setting *setting);
