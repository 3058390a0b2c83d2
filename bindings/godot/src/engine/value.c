#include "engine/value.h"

#include <stdlib.h>
#include <string.h>

typedef struct pool {
    gd_value *values;
    size_t count;
    size_t capacity;
} pool;

static _Thread_local pool own;

/// If memory has run out, the value is never freed.
static gd_value pooled(gd_value value) {
    if (own.count == own.capacity) {
        gd_value *larger = realloc(own.values, (2 * own.capacity + 64) * sizeof *larger);
        if (larger == NULL) {
            return value;
        }
        own.values = larger;
        own.capacity = 2 * own.capacity + 64;
    }
    return own.values[own.count++] = value;
}

size_t gd_mark(void) {
    return own.count;
}

/// Freeing an object can call back in here.
void gd_release(size_t mark) {
    while (own.count > mark) {
        gd_value value = own.values[--own.count];
        gd.variant_destroy(&value);
    }
    if (own.count == 0) {
        free(own.values);
        own = (pool){0};
    }
}

void gd_keep(gd_value *slot, gd_value value) {
    gd_value old = *slot;
    gd.variant_new_copy(slot, &value);
    gd.variant_destroy(&old);
}

GDExtensionVariantType gd_type(gd_value value) {
    return gd.variant_get_type(&value);
}

gd_value gd_wrap(GDExtensionVariantType type, const void *bytes) {
    gd_value value;
    gd.get_variant_from_type_constructor(type)(&value, (void *)bytes);
    return pooled(value);
}

void gd_unwrap(gd_value value, GDExtensionVariantType type, void *bytes) {
    if (gd_type(value) == type) {
        gd.get_variant_to_type_constructor(type)(bytes, &value);
    }
}

gd_value gd_bool(bool truth) {
    return gd_wrap(GD_TYPE(BOOL), &(GDExtensionBool){truth});
}

gd_value gd_int(int64_t number) {
    return gd_wrap(GD_TYPE(INT), &number);
}

gd_value gd_real(double number) {
    return gd_wrap(GD_TYPE(FLOAT), &number);
}

/// Both kinds of text are one pointer.
static gd_value adopt_text(GDExtensionVariantType type, void *text) {
    gd_value value = gd_wrap(type, &text);
    gd.variant_get_ptr_destructor(type)(&text);
    return value;
}

gd_value gd_text(const char *text) {
    void *string = NULL;
    gd.string_new_with_utf8_chars(&string, text);
    return adopt_text(GD_TYPE(STRING), string);
}

gd_value gd_vector(double x, double y, double z) {
    return gd_wrap(GD_TYPE(VECTOR3), (const float[]){(float)x, (float)y, (float)z});
}

gd_value gd_object(GDExtensionObjectPtr object) {
    return object != NULL ? gd_wrap(GD_TYPE(OBJECT), &object) : GD_NULL;
}

bool gd_is_true(gd_value value) {
    return gd.variant_booleanize(&value) != 0;
}

double gd_number(gd_value value) {
    double real = gd_type(value) == GD_TYPE(BOOL) && gd_is_true(value) ? 1 : 0;
    int64_t whole = 0;
    gd_unwrap(value, GD_TYPE(FLOAT), &real);
    gd_unwrap(value, GD_TYPE(INT), &whole);
    return gd_type(value) == GD_TYPE(INT) ? (double)whole : real;
}

void gd_copy_text(gd_value value, char *text, size_t capacity) {
    void *string = NULL;
    gd.string_new_with_utf8_chars(&string, "");
    gd.variant_stringify(&value, &string);
    size_t length = (size_t)gd.string_to_utf8_chars(&string, text, (GDExtensionInt)capacity);
    if (length >= capacity) {
        for (length = capacity - 1; length > 0 && (text[length] & 0xC0) == 0x80; length--) {
        }
    }
    text[length] = '\0';
    gd.variant_get_ptr_destructor(GD_TYPE(STRING))(&string);
}

/// A copy of the pointer that is a text, in memory that does not move. The pool holds the text itself too.
static void *lend(gd_value text) {
    void *room = NULL;
    gd_bytes(sizeof(void *), &room);
    if (room != NULL) {
        memcpy(room, gd.variant_get_ptr_internal_getter(gd_type(text))(&text), sizeof(void *));
    }
    return room;
}

static void *new_name(const char *text) {
    void *name = NULL;
    gd.string_name_new_with_utf8_chars(&name, text);
    return name;
}

static void free_name(void *name) {
    gd.variant_get_ptr_destructor(GD_TYPE(STRING_NAME))(&name);
}

GDExtensionStringNamePtr gd_name(const char *text) {
    return lend(adopt_text(GD_TYPE(STRING_NAME), new_name(text)));
}

GDExtensionStringPtr gd_string(const char *text) {
    return lend(gd_text(text));
}

enum { MOST_ARGUMENTS = 8 };

static const GDExtensionConstVariantPtr *point_to(const gd_value *arguments, size_t count,
                                                  GDExtensionConstVariantPtr pointers[MOST_ARGUMENTS]) {
    for (size_t i = 0; i < count; i++) {
        pointers[i] = &arguments[i];
    }
    return pointers;
}

/// An exported game does not check that by itself.
static bool is_freed(gd_value value) {
    return gd_type(value) == GD_TYPE(OBJECT) && !gd_is_true(value);
}

gd_value gd_call(gd_value self, const char *method, const gd_value *arguments, size_t count) {
    if (is_freed(self)) {
        return GD_NULL;
    }
    GDExtensionConstVariantPtr pointers[MOST_ARGUMENTS] = {0};
    GDExtensionCallError fault = {0};
    gd_value result = GD_NULL;
    void *name = new_name(method);
    gd.variant_call(&self, &name, point_to(arguments, count, pointers), (GDExtensionInt)count, &result, &fault);
    free_name(name);
    return pooled(result);
}

gd_value gd_construct(GDExtensionVariantType type, const gd_value *arguments, size_t count) {
    GDExtensionConstVariantPtr pointers[MOST_ARGUMENTS] = {0};
    GDExtensionCallError fault = {0};
    gd_value result = GD_NULL;
    gd.variant_construct(type, &result, point_to(arguments, count, pointers), (int32_t)count, &fault);
    return pooled(result);
}

gd_value gd_multiply(gd_value one, gd_value other) {
    gd_value result = GD_NULL;
    gd.variant_evaluate(GDEXTENSION_VARIANT_OP_MULTIPLY, &one, &other, &result, &(GDExtensionBool){0});
    return pooled(result);
}

gd_value gd_member(gd_value self, const char *name) {
    gd_value result = GD_NULL;
    void *key = new_name(name);
    gd.variant_get_named(&self, &key, &result, &(GDExtensionBool){0});
    free_name(key);
    return pooled(result);
}

void gd_assign(gd_value self, const char *name, gd_value value) {
    void *key = new_name(name);
    gd.variant_set_named(&self, &key, &value, &(GDExtensionBool){0});
    free_name(key);
}

gd_value gd_singleton(const char *name) {
    void *key = new_name(name);
    gd_value found = gd_object(gd.global_get_singleton(&key));
    free_name(key);
    return found;
}

gd_value gd_new(const char *class_name) {
    return GD_CALL(gd_singleton("ClassDB"), "instantiate", gd_text(class_name));
}

bool gd_is(gd_value object, const char *class_name) {
    return gd_is_true(GD_CALL(object, "is_class", gd_text(class_name)));
}

uint64_t gd_id(gd_value object) {
    return gd_type(object) == GD_TYPE(OBJECT) ? gd.variant_get_object_instance_id(&object) : 0;
}

gd_value gd_from_id(uint64_t id) {
    return gd_object(gd.object_get_instance_from_id(id));
}

void gd_put(gd_value dictionary, const char *key, gd_value value) {
    gd_value text = gd_text(key);
    gd.variant_set_keyed(&dictionary, &text, &value, &(GDExtensionBool){0});
}

size_t gd_size(gd_value array) {
    return (size_t)gd_number(gd_ask(array, "size"));
}

gd_value gd_at(gd_value array, size_t index) {
    gd_value key = gd_int((int64_t)index);
    gd_value result = GD_NULL;
    gd.variant_get(&array, &key, &result, &(GDExtensionBool){0});
    return pooled(result);
}

gd_value gd_bytes(size_t size, void **bytes) {
    gd_value array = gd_empty(GD_TYPE(PACKED_BYTE_ARRAY));
    bool has_room = size > 0 && gd_number(GD_CALL(array, "resize", gd_int((int64_t)size))) == 0;
    void *inner = gd.variant_get_ptr_internal_getter(GD_TYPE(PACKED_BYTE_ARRAY))(&array);
    *bytes = has_room ? gd.packed_byte_array_operator_index(inner, 0) : NULL;
    return array;
}

gd_value gd_packed(const void *bytes, size_t size, const char *conversion) {
    void *room = NULL;
    gd_value array = gd_bytes(size, &room);
    if (room != NULL) {
        memcpy(room, bytes, size);
    }
    return gd_ask(array, conversion);
}

const void *gd_view(gd_value packed, size_t *size) {
    gd_value bytes = gd_type(packed) == GD_TYPE(PACKED_BYTE_ARRAY) ? packed : gd_ask(packed, "to_byte_array");
    *size = gd_size(bytes);
    return *size > 0 ? gd.packed_byte_array_operator_index_const(
                           gd.variant_get_ptr_internal_getter(GD_TYPE(PACKED_BYTE_ARRAY))(&bytes), 0)
                     : NULL;
}

bool gd_is_editor(void) {
    return gd_is_true(gd_ask(gd_singleton("Engine"), "is_editor_hint"));
}

gd_value gd_mesh_arrays(gd_value vertices, gd_value normals, gd_value uvs, gd_value indices) {
    const gd_value slots[13] = {[0] = vertices, [1] = normals, [4] = uvs, [12] = indices};
    gd_value arrays = gd_empty(GD_TYPE(ARRAY));
    for (size_t i = 0; i < UN_COUNT_OF(slots); i++) {
        GD_CALL(arrays, "append", slots[i]);
    }
    return arrays;
}
