#include "render/gl/memories.h"

void *un_memory_of(un_memory **list, const un_device *device, undine_water water, uint32_t camera, size_t size) {
    while (*list != NULL && ((*list)->water.id != water.id || (*list)->camera != camera)) {
        list = &(*list)->next;
    }
    *list = *list != NULL ? *list : un_device_allocate(device, size);
    if (*list != NULL) {
        (*list)->water = water;
        (*list)->camera = camera;
    }
    return *list;
}

void un_memories_prune(un_memory **list, const un_device *device, const undine_surface *surface) {
    for (un_memory *memory = *list; memory != NULL; memory = *list) {
        if (undine_water_name(surface, memory->water) != NULL) {
            list = &memory->next;
            continue;
        }
        *list = memory->next;
        un_gl_texture_destroy(&device->gl, &memory->textures[0]);
        un_gl_texture_destroy(&device->gl, &memory->textures[1]);
        un_device_release(device, memory);
    }
}
