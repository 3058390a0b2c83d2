// Godot's Variants, and calls by name.
//
// A value that a function returns belongs to the thread's pool, and lasts until the gd_release that follows the last
// gd_mark. Each entry from Godot has such a pair round it. gd_keep makes one last longer.
#pragma once

#include <stddef.h>

#include "base/compiler.h"
#include "engine/api.h"

#define GD_TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

/// Zeros are null.
typedef struct gd_value {
    uint64_t words[3];
} gd_value;

#define GD_NULL ((gd_value){{0}})

size_t gd_mark(void);
void gd_release(size_t mark);

/// Replaces what a slot holds. Keeping null frees it.
void gd_keep(gd_value *slot, gd_value value);

GDExtensionVariantType gd_type(gd_value value);

/// From the type's own bytes, and into them. The second leaves them as they are for a value of another type.
gd_value gd_wrap(GDExtensionVariantType type, const void *bytes);
void gd_unwrap(gd_value value, GDExtensionVariantType type, void *bytes);

gd_value gd_bool(bool truth);
gd_value gd_int(int64_t number);
gd_value gd_real(double number);
gd_value gd_text(const char *text);
gd_value gd_vector(double x, double y, double z);
gd_value gd_object(GDExtensionObjectPtr object);

/// A freed object is false.
bool gd_is_true(gd_value value);

/// 0 unless it is a number or a bool.
double gd_number(gd_value value);

/// Cut to fit, between two characters.
void gd_copy_text(gd_value value, char *text, size_t capacity);

/// A StringName and a String, which last as a value does.
GDExtensionStringNamePtr gd_name(const char *text);
GDExtensionStringPtr gd_string(const char *text);

/// All of these give null if they fail, as on a freed object.
gd_value gd_call(gd_value self, const char *method, const gd_value *arguments, size_t count);
gd_value gd_construct(GDExtensionVariantType type, const gd_value *arguments, size_t count);
gd_value gd_multiply(gd_value one, gd_value other);
gd_value gd_member(gd_value self, const char *name);
gd_value gd_singleton(const char *name);

#define GD_LIST(...) (const gd_value[]){__VA_ARGS__}, sizeof((const gd_value[]){__VA_ARGS__}) / sizeof(gd_value)
#define GD_CALL(self, method, ...) gd_call(self, method, GD_LIST(__VA_ARGS__))
#define GD_MAKE(type, ...) gd_construct(GD_TYPE(type), GD_LIST(__VA_ARGS__))

static inline gd_value gd_ask(gd_value self, const char *method) {
    return gd_call(self, method, NULL, 0);
}

static inline gd_value gd_empty(GDExtensionVariantType type) {
    return gd_construct(type, NULL, 0);
}

/// Of an object.
void gd_assign(gd_value self, const char *name, gd_value value);
gd_value gd_new(const char *class_name);
bool gd_is(gd_value object, const char *class_name);
uint64_t gd_id(gd_value object);
gd_value gd_from_id(uint64_t id);

/// Of a dictionary.
void gd_put(gd_value dictionary, const char *key, gd_value value);

/// Of any kind of array.
size_t gd_size(gd_value array);
gd_value gd_at(gd_value array, size_t index);

/// A PackedByteArray of zeros. `bytes` receives them, or null if it is empty or memory has run out.
gd_value gd_bytes(size_t size, void **bytes);

/// A packed array from its bytes, through a method such as "to_int32_array".
gd_value gd_packed(const void *bytes, size_t size, const char *conversion);

/// Those of any packed array; null if it is empty.
const void *gd_view(gd_value packed, size_t *size);

bool gd_is_editor(void);

enum { GD_PRIMITIVE_TRIANGLES = 3, GD_PRIMITIVE_STRIP = 4 };

/// What a mesh's surface is made from. All but the first may be null.
gd_value gd_mesh_arrays(gd_value vertices, gd_value normals, gd_value uvs, gd_value indices);
