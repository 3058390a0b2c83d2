// Whether a value suits a setting, with a message that says what would.
#pragma once

#include <undine/settings.h>

undine_status un_setting_check_number(const undine_setting *setting, double value, undine_error *error);

/// Finds the index of a choice by its name.
undine_status un_setting_check_choice(const undine_setting *setting, const char *name, double *index,
                                      undine_error *error);

/// Reads no more of `text` than the setting can hold.
undine_status un_setting_check_text(const undine_setting *setting, const char *text, undine_error *error);

/// Fills `whole` from a caller's definition, of any release, and checks it.
undine_status un_settings_read(const undine_settings *table, void *whole, const void *def, undine_error *error);

/// The same for a caller's array, whose stride is the size of its first.
undine_status un_settings_read_array(const undine_settings *table, void *wholes, uint32_t capacity, const void *defs,
                                     uint32_t count, undine_error *error);
