// A class of the addon, described once. Its registration, its inspector and its page of help all follow from that.
#pragma once

#include <undine/settings.h>

#include "engine/value.h"

enum { GD_MOST_ARGUMENTS = 4, GD_MOST_PARTS = 2, GD_MOST_OWN = 10 };

/// Values of Godot's PropertyHint.
enum { GD_HINT_NONE = 0, GD_HINT_RANGE = 1, GD_HINT_ENUM = 2, GD_HINT_LAYERS = 11, GD_HINT_RESOURCE = 17 };

typedef struct gd_class gd_class;

/// The struct of each instance begins with this.
typedef struct gd_instance {
    const gd_class *kind;
    GDExtensionObjectPtr object;
    /// The values of its class's own properties.
    gd_value own[GD_MOST_OWN];
} gd_instance;

typedef struct gd_argument {
    const char *name;
    /// NIL stands for any.
    GDExtensionVariantType type;
    /// As Godot writes it, or null if it must be given. For an object it is the class instead.
    const char *text;
} gd_argument;

/// Without `call` it is a signal. Lists of these, and of properties, end with a null name.
typedef struct gd_method {
    const char *name;
    gd_value (*call)(gd_instance *self, const gd_value *arguments);
    /// It has no name if there is no result.
    gd_argument result;
    gd_argument arguments[GD_MOST_ARGUMENTS + 1];
    const char *help;
} gd_method;

/// One that is not in a settings table.
typedef struct gd_property { // NOLINT(clang-analyzer-optin.performance.Padding): in the order that it is written
    const char *name;
    GDExtensionVariantType type;
    /// As Godot writes it, or null for the type's own.
    const char *initial;
    uint32_t hint;
    const char *hint_text;
    const char *help;
    /// If not null, this gives its value, and it is not saved.
    gd_value (*get)(gd_instance *self);
} gd_property;

/// A definition in the instance's struct, whose settings are properties.
typedef struct gd_part {
    const undine_settings *(*table)(void);
    size_t offset;
    /// The settings that the node gives in another way, each between spaces.
    const char *hidden;
    /// In the inspector.
    const char *title;
} gd_part;

struct gd_class {
    const char *name;
    const char *parent;
    const char *help;
    size_t size;
    gd_part parts[GD_MOST_PARTS];
    const gd_property *properties;
    /// Its own, and those that it shares with others. Either may be null.
    const gd_method *methods[2];
    /// All may be null. The first follows the defaults. `changed` gets an own property's index, or -1 for a setting.
    void (*start)(gd_instance *self);
    void (*finish)(gd_instance *self);
    void (*changed)(gd_instance *self, int own);
    void (*refused)(gd_instance *self, const char *message);
    void (*notified)(gd_instance *self, int what);
    /// A PackedStringArray.
    gd_value (*warnings)(gd_instance *self);
};

void gd_register(const gd_class *kind);

/// Godot is told `form`, and calls `method`, which lasts and differs at most in its names.
void gd_register_method(const gd_class *kind, const gd_method *form, const gd_method *method);
GDExtensionPropertyInfo gd_info_of(const gd_argument *argument);

/// From Godot's own way of writing a value.
gd_value gd_parse(GDExtensionVariantType type, const char *text);

/// Gives the editor its page of help.
void gd_document(const gd_class *kind);

static inline gd_value gd_self(const void *instance) {
    return gd_object(((const gd_instance *)instance)->object);
}
