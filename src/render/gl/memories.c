#include "render/gl/memories.h"

void *un_memory_find(un_memory *list, undine_water water, uint32_t camera) {
    while (list != NULL && (list->water.id != water.id || list->camera != camera)) {
        list = list->next;
    }
    return list;
}

void *un_memory_of(un_memory **list, const un_device *device, undine_water water, uint32_t camera, size_t size) {
    un_memory *memory = un_memory_find(*list, water, camera);
    if (memory == NULL && (memory = un_device_allocate(device, size)) != NULL) {
        *memory = (un_memory){.next = *list, .water = water, .camera = camera};
        *list = memory;
    }
    return memory;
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
        device->gl.DeleteQueries(1, &memory->query);
        un_device_release(device, memory);
    }
}
