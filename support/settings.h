// What all who walk the settings tables need.
#pragma once

#include <undine/edit.h>

#include "support/buffer.h"

/// Appends its value.
void un_setting_add_json(un_buffer *json, const undine_settings *table, const void *def, const undine_setting *setting);

/// Whether it is a choice that other settings make.
bool un_setting_is_selector(const undine_settings *table, const undine_setting *setting);

/// False while such a choice is another's.
bool un_setting_counts(const undine_settings *table, const void *def, const undine_setting *setting);

/// The settings of a thing's tables in turn, and the part that has each; null past the last.
const undine_setting *un_parts_setting_at(const undine_settings *const tables[UNDINE_MAX_THING_PARTS], uint32_t index,
                                          int *part);
