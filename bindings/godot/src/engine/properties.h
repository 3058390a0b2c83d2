// A class's properties: its own, and one for each setting of its tables.
#pragma once

#include "engine/class.h"

enum { GD_NAME_SIZE = 64 };

void gd_properties_register(const gd_class *kind);
void gd_properties_init(gd_instance *self);

/// Hides the settings that another choice has switched off. They are not saved, since loading them would switch it.
GDExtensionBool gd_properties_validate(GDExtensionClassInstancePtr instance, GDExtensionPropertyInfo *property);

bool gd_part_shows(const gd_part *part, const undine_setting *setting);

/// Such as "wind_speed".
const char *gd_setting_name(const undine_setting *setting, char name[GD_NAME_SIZE]);

/// By such a name, or null.
const undine_setting *gd_setting_find(const undine_settings *table, const char *name);

GDExtensionVariantType gd_setting_type(const undine_setting *setting);

undine_status gd_setting_set(const undine_settings *table, void *def, const undine_setting *setting, gd_value value,
                             undine_error *error);
