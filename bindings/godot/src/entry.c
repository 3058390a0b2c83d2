// Where Godot loads the addon.
#include "drawing/cameras.h"
#include "nodes/kinds.h"
#include "nodes/singleton.h"
#include "nodes/world.h"

static const gd_class *const classes[] = {
    &bake_class,        &singleton_class,  &ocean_kind.type, &lake_kind.type,      &river_kind.type,  &zone_kind.type,
    &floater_kind.type, &pusher_kind.type, &wake_kind.type,  &exclusion_kind.type, &ground_kind.type,
};

static void start(void *context, GDExtensionInitializationLevel level) {
    (void)context;
    size_t mark = gd_mark();
    list_presets();
    for (size_t i = 0; i < UN_COUNT_OF(classes); i++) {
        if (level == GDEXTENSION_INITIALIZATION_SCENE) {
            gd_register(classes[i]);
        } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
            gd_document(classes[i]);
        }
    }
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        world_declare_settings();
        cameras_declare_settings();
        singleton_create();
        gd.register_main_loop_callbacks(gd.library,
                                        &(GDExtensionMainLoopCallbacks){.shutdown_func = singleton_drop_listeners});
    }
    gd_release(mark);
}

static void stop(void *context, GDExtensionInitializationLevel level) {
    (void)context;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) {
        return;
    }
    size_t mark = gd_mark();
    cameras_shut_down();
    world_destroy();
    gd_release(mark);
    singleton_destroy();
    for (size_t i = UN_COUNT_OF(classes); i-- > 0;) {
        gd.classdb_unregister_extension_class(gd.library, gd_name(classes[i]->name));
    }
    gd_release(mark);
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    GDExtensionBool undine_godot_init(GDExtensionInterfaceGetProcAddress load, GDExtensionClassLibraryPtr library,
                                      GDExtensionInitialization *initialization);

GDExtensionBool undine_godot_init(GDExtensionInterfaceGetProcAddress load, GDExtensionClassLibraryPtr library,
                                  GDExtensionInitialization *initialization) {
    *initialization = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, start, stop};
    return gd_load(load, library);
}
