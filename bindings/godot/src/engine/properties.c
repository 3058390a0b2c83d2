#include "engine/properties.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/numbers.h"
#include "support/settings.h"

/// A property's index is its place in its list, after this many for each list before. The class's own come last.
enum { PER_PART = 1000, OWN = GD_MOST_PARTS * PER_PART };
enum { HINT_COLOR_WITHOUT_ALPHA = 21, USAGE_EDITOR = 4 };

static void *def_of(gd_instance *self, const gd_part *part) {
    return (char *)self + part->offset;
}

bool gd_part_shows(const gd_part *part, const undine_setting *setting) {
    char word[GD_NAME_SIZE];
    snprintf(word, sizeof word, " %s ", setting->name);
    return strstr(part->hidden, word) == NULL;
}

const char *gd_setting_name(const undine_setting *setting, char name[GD_NAME_SIZE]) {
    snprintf(name, GD_NAME_SIZE, "%s", setting->name);
    for (char *dot = name; (dot = strchr(dot, '.')) != NULL;) {
        *dot = '_';
    }
    return name;
}

const undine_setting *gd_setting_find(const undine_settings *table, const char *name) {
    char own[GD_NAME_SIZE];
    for (uint32_t i = 0; i < table->count; i++) {
        if (strcmp(gd_setting_name(undine_settings_at(table, i), own), name) == 0) {
            return undine_settings_at(table, i);
        }
    }
    return NULL;
}

GDExtensionVariantType gd_setting_type(const undine_setting *setting) {
    static const GDExtensionVariantType by_count[] = {GD_TYPE(FLOAT), GD_TYPE(VECTOR2), GD_TYPE(VECTOR3),
                                                      GD_TYPE(VECTOR4)};
    switch (setting->type) {
    case UNDINE_SETTING_FLOAT:
    case UNDINE_SETTING_DOUBLE:
        return by_count[setting->count - 1];
    case UNDINE_SETTING_COLOR:
        return GD_TYPE(COLOR);
    case UNDINE_SETTING_SWITCH:
        return GD_TYPE(BOOL);
    case UNDINE_SETTING_TEXT:
    case UNDINE_SETTING_PATH:
        return GD_TYPE(STRING);
    default:
        return GD_TYPE(INT);
    }
}

/// Godot's colours are in sRGB.
static gd_value value_of(const undine_settings *table, const void *def, const undine_setting *setting) {
    GDExtensionVariantType type = gd_setting_type(setting);
    double numbers[UNDINE_MAX_SETTING_COUNT] = {0, 0, 0, 1};
    if (type == GD_TYPE(STRING)) {
        return gd_text(undine_settings_get_text(table, def, setting->name));
    }
    if (undine_settings_get(table, def, setting->name, numbers, UNDINE_MAX_SETTING_COUNT) == 1) {
        return gd_construct(type, GD_LIST(gd_real(numbers[0])));
    }
    gd_value value =
        gd_wrap(type, (const float[]){(float)numbers[0], (float)numbers[1], (float)numbers[2], (float)numbers[3]});
    return type == GD_TYPE(COLOR) ? gd_ask(value, "linear_to_srgb") : value;
}

undine_status gd_setting_set(const undine_settings *table, void *def, const undine_setting *setting, gd_value value,
                             undine_error *error) {
    GDExtensionVariantType type = gd_setting_type(setting);
    if (gd_type(value) == GD_TYPE(STRING) || gd_type(value) == GD_TYPE(STRING_NAME)) {
        char text[256];
        gd_copy_text(value, text, sizeof text);
        return undine_settings_set_text(table, def, setting->name, text, error);
    }
    bool is_number = gd_type(value) >= GD_TYPE(BOOL) && gd_type(value) <= GD_TYPE(FLOAT);
    if (is_number) {
        return undine_settings_set(table, def, setting->name, &(double){gd_number(value)}, 1, error);
    }
    float floats[4] = {0};
    if (gd_type(value) != type) {
        return UN_FAIL(error, UNDINE_INVALID, "%s cannot take a value of that type", setting->name);
    }
    gd_unwrap(type == GD_TYPE(COLOR) ? gd_ask(value, "srgb_to_linear") : value, type, floats);
    double numbers[UNDINE_MAX_SETTING_COUNT];
    for (int i = 0; i < UNDINE_MAX_SETTING_COUNT; i++) {
        // White comes back a hair over one.
        numbers[i] = type == GD_TYPE(COLOR) && fabsf(floats[i] - 1) < 1e-6f ? 1 : (double)floats[i];
    }
    return undine_settings_set(table, def, setting->name, numbers, setting->count, error);
}

/// The part of an index, or null for one of the class's own. Scripts can hand in any index.
static const undine_setting *setting_at(const gd_class *kind, int64_t index, const gd_part **part) {
    *part = index >= 0 && index < OWN && kind->parts[index / PER_PART].table != NULL ? &kind->parts[index / PER_PART]
                                                                                     : NULL;
    return *part != NULL ? undine_settings_at((*part)->table(), (uint32_t)(index % PER_PART)) : NULL;
}

static const gd_property *own_at(const gd_class *kind, int64_t index) {
    const gd_property *own = kind->properties;
    for (int64_t i = OWN; own != NULL && own->name != NULL && i != index; i++) {
        own++;
    }
    return own != NULL && own->name != NULL ? own : NULL;
}

static gd_value get_property(gd_instance *self, const gd_value *arguments) {
    int64_t index = (int64_t)gd_number(arguments[0]);
    const gd_part *part = NULL;
    const undine_setting *setting = setting_at(self->kind, index, &part);
    const gd_property *own = own_at(self->kind, index);
    if (own != NULL) {
        return own->get != NULL ? own->get(self) : self->own[index - OWN];
    }
    return setting != NULL ? value_of(part->table(), def_of(self, part), setting) : GD_NULL;
}

static undine_status set_own(gd_instance *self, const gd_property *own, gd_value value, undine_error *error) {
    if (gd_type(value) != own->type && !gd.variant_can_convert_strict(gd_type(value), own->type)) {
        return UN_FAIL(error, UNDINE_INVALID, "%s cannot take a value of that type", own->name);
    }
    gd_keep(&self->own[own - self->kind->properties],
            own->type == GD_TYPE(OBJECT) ? value : gd_construct(own->type, &value, 1));
    return UNDINE_OK;
}

static gd_value set_property(gd_instance *self, const gd_value *arguments) {
    int64_t index = (int64_t)gd_number(arguments[0]);
    const gd_part *part = NULL;
    const undine_setting *setting = setting_at(self->kind, index, &part);
    const gd_property *own = own_at(self->kind, index);
    undine_error error = {UNDINE_INVALID, "there is no such setting"};
    bool is_set = own != NULL ? set_own(self, own, arguments[1], &error) == UNDINE_OK
                              : setting != NULL && gd_setting_set(part->table(), def_of(self, part), setting,
                                                                  arguments[1], &error) == UNDINE_OK;
    if (!is_set && self->kind->refused != NULL) {
        self->kind->refused(self, error.message);
    } else if (!is_set) {
        gd_report_error(error.message);
    } else if (self->kind->changed != NULL) {
        self->kind->changed(self, own != NULL ? (int)(index - OWN) : -1);
    }
    if (is_set && setting != NULL && un_setting_is_selector(part->table(), setting)) {
        gd_ask(gd_self(self), "notify_property_list_changed");
    }
    return GD_NULL;
}

GDExtensionBool gd_properties_validate(GDExtensionClassInstancePtr instance, GDExtensionPropertyInfo *property) {
    gd_instance *self = instance;
    size_t mark = gd_mark();
    char name[GD_NAME_SIZE];
    gd_copy_text(gd_wrap(GD_TYPE(STRING_NAME), property->name), name, sizeof name);
    gd_release(mark);
    for (const gd_part *part = self->kind->parts; part < self->kind->parts + GD_MOST_PARTS && part->table != NULL;
         part++) {
        const undine_setting *setting = gd_setting_find(part->table(), name);
        if (setting != NULL && gd_part_shows(part, setting) &&
            !un_setting_counts(part->table(), def_of(self, part), setting)) {
            property->usage = 0;
            return true;
        }
    }
    return false;
}

void gd_properties_init(gd_instance *self) {
    const gd_class *kind = self->kind;
    for (const gd_part *part = kind->parts; part < kind->parts + GD_MOST_PARTS && part->table != NULL; part++) {
        undine_settings_init(part->table(), def_of(self, part), part->table()->def_size);
    }
    for (const gd_property *own = kind->properties; own != NULL && own->name != NULL; own++) {
        gd_keep(&self->own[own - kind->properties], gd_parse(own->type, own->initial));
    }
}

static void add_range(un_buffer *hint, const undine_setting *setting) {
    bool is_whole = setting->type == UNDINE_SETTING_INTEGER;
    double step = setting->slider[1] - setting->slider[0] > 2 ? 0.001 : 0.0001;
    // The inspector snaps to steps from the low end.
    const double numbers[] = {ceil(setting->slider[0] / step) * step, setting->slider[1], is_whole ? 1 : step};
    for (size_t i = 0; i < UN_COUNT_OF(numbers); i++) {
        un_buffer_add(hint, i > 0 ? "," : "");
        un_number_add_float(hint, (float)numbers[i]);
    }
    un_buffer_add(hint, setting->range[0] < setting->slider[0] ? ",or_less" : "");
    un_buffer_add(hint, setting->range[1] > setting->slider[1] ? ",or_greater" : "");
    un_buffer_print(hint, "%s%s", setting->unit[0] != '\0' ? ",suffix:" : "", setting->unit);
}

static GDExtensionPropertyInfo info_of_setting(const undine_setting *setting) {
    char name[GD_NAME_SIZE];
    GDExtensionPropertyInfo info =
        gd_info_of(&(gd_argument){gd_setting_name(setting, name), gd_setting_type(setting), NULL});
    un_buffer hint = {0};
    if (setting->type == UNDINE_SETTING_CHOICE) {
        info.hint = GD_HINT_ENUM;
        for (const char *const *choice = setting->choices; *choice != NULL; choice++) {
            un_buffer_print(&hint, "%s%s", choice > setting->choices ? "," : "", *choice);
        }
    } else if (setting->type == UNDINE_SETTING_COLOR) {
        info.hint = HINT_COLOR_WITHOUT_ALPHA;
    } else if (info.type != GD_TYPE(BOOL) && info.type != GD_TYPE(STRING)) {
        info.hint = GD_HINT_RANGE;
        add_range(&hint, setting);
    }
    info.hint_string = gd_string(hint.data != NULL ? hint.data : "");
    un_buffer_free(&hint);
    return info;
}

/// Scripts take a property's type from its getter, so each has its own.
static void add_property(const gd_class *kind, GDExtensionPropertyInfo info, int64_t index) {
    static gd_method getters[GDEXTENSION_VARIANT_TYPE_VARIANT_MAX];
    char name[GD_NAME_SIZE];
    char class_name[GD_NAME_SIZE];
    snprintf(name, sizeof name, "_get_property_%d", (int)index);
    gd_copy_text(gd_wrap(GD_TYPE(STRING_NAME), info.class_name), class_name, sizeof class_name);
    getters[info.type] = (gd_method){"", get_property, {"value", info.type, NULL}, {{"index", GD_TYPE(INT), NULL}}, ""};
    gd_method form = getters[info.type];
    form.name = name;
    form.result.text = class_name;
    gd_register_method(kind, &form, &getters[info.type]);
    gd.classdb_register_extension_class_property_indexed(gd.library, gd_name(kind->name), &info,
                                                         gd_name("_set_property"), gd_name(name), index);
}

static size_t group_length(const undine_setting *setting) {
    const char *dot = strchr(setting->name, '.');
    return dot != NULL ? (size_t)(dot - setting->name) + 1 : 0;
}

/// All the settings that are in the group of the one at `first`, unless an earlier one is in it too.
static void add_group(const gd_class *kind, const gd_part *part, uint32_t first) {
    const undine_settings *table = part->table();
    const undine_setting *leader = undine_settings_at(table, first);
    size_t length = group_length(leader);
    for (uint32_t i = 0; i < table->count; i++) {
        const undine_setting *setting = undine_settings_at(table, i);
        if (!gd_part_shows(part, setting) || group_length(setting) != length ||
            strncmp(setting->name, leader->name, length) != 0) {
            continue;
        }
        if (i < first) {
            return;
        }
        if (i == first && length > 0) {
            char prefix[GD_NAME_SIZE];
            char title[GD_NAME_SIZE];
            snprintf(prefix, sizeof prefix, "%.*s_", (int)length - 1, leader->name);
            gd_copy_text(gd_ask(gd_text(prefix), "capitalize"), title, sizeof title);
            gd.classdb_register_extension_class_property_subgroup(gd.library, gd_name(kind->name), gd_string(title),
                                                                  gd_string(prefix));
        }
        add_property(kind, info_of_setting(setting), (part - kind->parts) * PER_PART + i);
    }
}

/// Settings in no group come first.
static void add_part(const gd_class *kind, const gd_part *part) {
    gd.classdb_register_extension_class_property_group(gd.library, gd_name(kind->name), gd_string(part->title),
                                                       gd_string(""));
    for (int grouped = 0; grouped < 2; grouped++) {
        for (uint32_t i = 0; i < part->table()->count; i++) {
            const undine_setting *setting = undine_settings_at(part->table(), i);
            if (gd_part_shows(part, setting) && (group_length(setting) > 0) == grouped) {
                add_group(kind, part, i);
            }
        }
    }
}

void gd_properties_register(const gd_class *kind) {
    static const gd_method setter = {
        "_set_property", set_property, {0}, {{"index", GD_TYPE(INT), NULL}, {"value", GD_TYPE(NIL), NULL}}, ""};
    gd_register_method(kind, &setter, &setter);
    for (const gd_property *own = kind->properties; own != NULL && own->name != NULL; own++) {
        const char *class_name = strchr(own->hint_text, ',') == NULL ? own->hint_text : "Resource";
        GDExtensionPropertyInfo info = gd_info_of(&(gd_argument){own->name, own->type, class_name});
        info.hint = own->hint;
        info.hint_string = gd_string(own->hint_text);
        info.usage = own->get != NULL ? USAGE_EDITOR : info.usage;
        add_property(kind, info, OWN + (own - kind->properties));
    }
    for (const gd_part *part = kind->parts; part < kind->parts + GD_MOST_PARTS && part->table != NULL; part++) {
        add_part(kind, part);
    }
}
