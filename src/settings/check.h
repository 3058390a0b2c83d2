// Whether a value suits a setting, with a message that says what would.
#pragma once

#include <stdbool.h>

#include <undine/settings.h>

#include "base/sized.h"

undine_status un_setting_check_number(const undine_setting *setting, double value, undine_error *error);

/// Finds the index of a choice by its name.
undine_status un_setting_check_choice(const undine_setting *setting, const char *name, double *index,
                                      undine_error *error);

/// Reads no more of `text` than the setting can hold.
undine_status un_setting_check_text(const undine_setting *setting, const char *text, undine_error *error);

/// Fills `whole` from a caller's definition, of any release, and checks it.
undine_status un_settings_read(const undine_settings *table, void *whole, const void *def, undine_error *error);

/// The same for a caller's array.
undine_status un_settings_read_array(const undine_settings *table, void *wholes, uint32_t capacity, un_array defs,
                                     undine_error *error);

/// Whether it was changed from its default, while the choice that would make it count was not.
bool un_setting_is_idle(const undine_settings *table, const undine_setting *setting, const void *def);
