#include "engine/class.h"

#include <stdlib.h>
#include <string.h>

#include "engine/properties.h"

/// Godot keeps a method's hash for as long as its form lasts.
#define NOTIFICATION_HASH 4023243586

enum { USAGE_DEFAULT = 6, USAGE_NIL_IS_VARIANT = 1 << 17, NOTIFICATION_POSTINITIALIZE = 0 };

gd_value gd_parse(GDExtensionVariantType type, const char *text) {
    if (text == NULL || type == GD_TYPE(OBJECT)) {
        return type == GD_TYPE(OBJECT) ? GD_NULL : gd_empty(type);
    }
    gd_value expression = gd_new("Expression");
    GD_CALL(expression, "parse", gd_text(text));
    return gd_construct(type, GD_LIST(gd_ask(expression, "execute")));
}

GDExtensionPropertyInfo gd_info_of(const gd_argument *argument) {
    bool names_class = argument->type == GD_TYPE(OBJECT) && argument->text != NULL;
    return (GDExtensionPropertyInfo){argument->type,
                                     gd_name(argument->name != NULL ? argument->name : ""),
                                     gd_name(names_class ? argument->text : ""),
                                     GD_HINT_NONE,
                                     gd_string(""),
                                     USAGE_DEFAULT | (argument->type == GD_TYPE(NIL) ? USAGE_NIL_IS_VARIANT : 0u)};
}

static bool is_optional(const gd_argument *argument) {
    return argument->text != NULL && argument->type != GD_TYPE(OBJECT);
}

static GDExtensionCallError read_arguments(const gd_method *method, const GDExtensionConstVariantPtr *given, int count,
                                           gd_value arguments[GD_MOST_ARGUMENTS]) {
    int i = 0;
    for (const gd_argument *own = method->arguments; own->name != NULL; own++, i++) {
        if (i >= count && !is_optional(own)) {
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, i + 1};
        }
        gd_value value = i < count ? *(const gd_value *)given[i] : gd_parse(own->type, own->text);
        bool fits = own->type == GD_TYPE(NIL) || gd_type(value) == own->type;
        if (!fits && !gd.variant_can_convert_strict(gd_type(value), own->type)) {
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)own->type};
        }
        arguments[i] = fits ? value : gd_construct(own->type, &value, 1);
    }
    return (GDExtensionCallError){count > i ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS : GDEXTENSION_CALL_OK, 0, i};
}

static void call_with_variants(void *data, GDExtensionClassInstancePtr self, const GDExtensionConstVariantPtr *given,
                               GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *fault) {
    const gd_method *method = data;
    size_t mark = gd_mark();
    gd_value arguments[GD_MOST_ARGUMENTS];
    *fault = read_arguments(method, given, (int)count, arguments);
    if (fault->error == GDEXTENSION_CALL_OK) {
        gd_keep(result, method->call(self, arguments));
    }
    gd_release(mark);
}

/// Over a value of that type, which is there already.
static void store(gd_value value, const gd_argument *form, void *result) {
    if (form->type == GD_TYPE(NIL)) {
        gd_keep(result, value);
    } else if (form->type == GD_TYPE(OBJECT)) {
        gd.ref_set_object(result, gd.object_get_instance_from_id(gd_id(value)));
    } else {
        GDExtensionPtrDestructor destroy = gd.variant_get_ptr_destructor(form->type);
        if (destroy != NULL) {
            destroy(result);
        }
        gd_unwrap(gd_type(value) == form->type ? value : gd_empty(form->type), form->type, result);
    }
}

/// The objects that methods return are all resources.
static void call_with_pointers(void *data, GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr *given,
                               GDExtensionTypePtr result) {
    const gd_method *method = data;
    size_t mark = gd_mark();
    gd_value arguments[GD_MOST_ARGUMENTS];
    for (int i = 0; method->arguments[i].name != NULL; i++) {
        GDExtensionVariantType type = method->arguments[i].type;
        arguments[i] = type == GD_TYPE(NIL) ? *(const gd_value *)given[i] : gd_wrap(type, given[i]);
    }
    gd_value value = method->call(self, arguments);
    if (method->result.name != NULL) {
        store(value, &method->result, result);
    }
    gd_release(mark);
}

void gd_register_method(const gd_class *kind, const gd_method *form, const gd_method *method) {
    GDExtensionPropertyInfo result = gd_info_of(&form->result);
    GDExtensionPropertyInfo arguments[GD_MOST_ARGUMENTS];
    GDExtensionClassMethodArgumentMetadata metadata[GD_MOST_ARGUMENTS] = {0};
    gd_value defaults[GD_MOST_ARGUMENTS];
    GDExtensionVariantPtr pointers[GD_MOST_ARGUMENTS];
    GDExtensionClassMethodInfo info = {gd_name(form->name),
                                       (void *)method,
                                       call_with_variants,
                                       call_with_pointers,
                                       GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                       method->result.name != NULL,
                                       &result,
                                       .arguments_info = arguments,
                                       metadata,
                                       .default_arguments = pointers};
    for (const gd_argument *own = method->arguments; own->name != NULL; own++) {
        arguments[info.argument_count++] = gd_info_of(own);
        if (is_optional(own)) {
            defaults[info.default_argument_count] = gd_parse(own->type, own->text);
            pointers[info.default_argument_count] = &defaults[info.default_argument_count];
            info.default_argument_count++;
        }
    }
    if (method->call != NULL) {
        gd.classdb_register_extension_class_method(gd.library, gd_name(kind->name), &info);
    } else {
        gd.classdb_register_extension_class_signal(gd.library, gd_name(kind->name), info.name, arguments,
                                                   info.argument_count);
    }
}

static GDExtensionObjectPtr create(void *data, GDExtensionBool announces) {
    const gd_class *kind = data;
    gd_instance *self = calloc(1, kind->size);
    if (self == NULL) {
        return NULL;
    }
    size_t mark = gd_mark();
    *self = (gd_instance){.kind = kind, .object = gd.classdb_construct_object2(gd_name(kind->parent))};
    gd_properties_init(self);
    if (kind->start != NULL) {
        kind->start(self);
    }
    gd.object_set_instance(self->object, gd_name(kind->name), self);
    // As a Variant, a resource would be freed here by its first reference.
    if (announces) {
        gd.object_method_bind_ptrcall(
            gd.classdb_get_method_bind(gd_name("Object"), gd_name("notification"), NOTIFICATION_HASH), self->object,
            (const GDExtensionConstTypePtr[]){&(int64_t){NOTIFICATION_POSTINITIALIZE}, &(GDExtensionBool){0}}, NULL);
    }
    gd_release(mark);
    return self->object;
}

static void destroy(void *data, GDExtensionClassInstancePtr instance) {
    const gd_class *kind = data;
    gd_instance *self = instance;
    size_t mark = gd_mark();
    if (kind->finish != NULL) {
        kind->finish(self);
    }
    for (int i = 0; i < GD_MOST_OWN; i++) {
        gd_keep(&self->own[i], GD_NULL);
    }
    gd_release(mark);
    free(self);
}

static void notify(GDExtensionClassInstancePtr instance, int32_t what, GDExtensionBool is_reversed) {
    (void)is_reversed;
    gd_instance *self = instance;
    size_t mark = gd_mark();
    self->kind->notified(self, what);
    gd_release(mark);
}

static void give_warnings(GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr *arguments,
                          GDExtensionTypePtr result) {
    (void)arguments;
    gd_instance *self = instance;
    size_t mark = gd_mark();
    store(self->kind->warnings(self), &(gd_argument){.type = GD_TYPE(PACKED_STRING_ARRAY)}, result);
    gd_release(mark);
}

static GDExtensionClassCallVirtual find_virtual(void *data, GDExtensionConstStringNamePtr name, uint32_t hash) {
    (void)hash;
    size_t mark = gd_mark();
    char text[64];
    gd_copy_text(gd_wrap(GD_TYPE(STRING_NAME), name), text, sizeof text);
    gd_release(mark);
    return ((const gd_class *)data)->warnings != NULL && strcmp(text, "_get_configuration_warnings") == 0
               ? give_warnings
               : NULL;
}

void gd_register(const gd_class *kind) {
    GDExtensionClassCreationInfo5 info = {
        .is_exposed = true,
        .validate_property_func = gd_properties_validate,
        .notification_func = kind->notified != NULL ? notify : NULL,
        .create_instance_func = create,
        .free_instance_func = destroy,
        .get_virtual_func = find_virtual,
        .class_userdata = (void *)kind,
    };
    gd.classdb_register_extension_class5(gd.library, gd_name(kind->name), gd_name(kind->parent), &info);
    for (int list = 0; list < 2; list++) {
        for (const gd_method *method = kind->methods[list]; method != NULL && method->name != NULL; method++) {
            gd_register_method(kind, method, method);
        }
    }
    gd_properties_register(kind);
}
