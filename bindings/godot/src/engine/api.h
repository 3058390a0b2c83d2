// The functions of Godot's C interface that the addon uses.
#pragma once

#include <stdbool.h>

#include <gdextension_interface.h>

// clang-format off
#define GD_EACH_FUNCTION(X)                                                                                            \
    X(PrintError, print_error) X(PrintWarning, print_warning) X(VariantNewCopy, variant_new_copy)                      \
    X(VariantDestroy, variant_destroy) X(VariantCall, variant_call) X(VariantConstruct, variant_construct)             \
    X(VariantEvaluate, variant_evaluate) X(VariantGetNamed, variant_get_named) X(VariantSetNamed, variant_set_named)   \
    X(VariantSetKeyed, variant_set_keyed) X(VariantGet, variant_get) X(VariantGetType, variant_get_type)    \
    X(VariantBooleanize, variant_booleanize) X(VariantStringify, variant_stringify)                                    \
    X(VariantCanConvertStrict, variant_can_convert_strict)                                                             \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                                                      \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                                                \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                                                    \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                                                   \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor) X(StringNewWithUtf8Chars, string_new_with_utf8_chars)       \
    X(StringToUtf8Chars, string_to_utf8_chars) X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)          \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)                                                  \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)                                       \
    X(GlobalGetSingleton, global_get_singleton) X(ObjectDestroy, object_destroy)                                       \
    X(ObjectSetInstance, object_set_instance) X(ObjectGetInstanceFromId, object_get_instance_from_id)                  \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall) X(RefSetObject, ref_set_object)                             \
    X(ClassdbGetMethodBind, classdb_get_method_bind) X(ClassdbConstructObject2, classdb_construct_object2)             \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)                                               \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                                    \
    X(ClassdbRegisterExtensionClassPropertyIndexed, classdb_register_extension_class_property_indexed)                 \
    X(ClassdbRegisterExtensionClassPropertyGroup, classdb_register_extension_class_property_group)                     \
    X(ClassdbRegisterExtensionClassPropertySubgroup, classdb_register_extension_class_property_subgroup)               \
    X(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal)                                    \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                                             \
    X(RegisterMainLoopCallbacks, register_main_loop_callbacks)                                                         \
    X(WorkerThreadPoolAddNativeTask, worker_thread_pool_add_native_task)
// clang-format on

#define GD_MEMBER(type, name) GDExtensionInterface##type name;

typedef struct gd_api {
    GD_EACH_FUNCTION(GD_MEMBER)
    GDExtensionClassLibraryPtr library;
    GDExtensionInterfaceGetProcAddress load;
} gd_api;

extern gd_api gd;

/// Returns false if this Godot is too old to have them all.
bool gd_load(GDExtensionInterfaceGetProcAddress load, GDExtensionClassLibraryPtr library);

void gd_report_error(const char *message);
void gd_report_warning(const char *message);
