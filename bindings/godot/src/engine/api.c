#include "engine/api.h"

gd_api gd;

#define LOAD(type, name)                                                                                               \
    gd.name = (GDExtensionInterface##type)(void (*)(void))load(#name);                                                 \
    has_all &= gd.name != NULL;

bool gd_load(GDExtensionInterfaceGetProcAddress load, GDExtensionClassLibraryPtr library) {
    bool has_all = true;
    gd.library = library;
    gd.load = load;
    GD_EACH_FUNCTION(LOAD)
    return has_all;
}

void gd_report_error(const char *message) {
    gd.print_error(message, "Undine", "addons/undine", 0, false);
}

void gd_report_warning(const char *message) {
    gd.print_warning(message, "Undine", "addons/undine", 0, false);
}
