#include "surface/volumes.h"

#include "base/error.h"
#include "base/sized.h"
#include "surface/surface.h"

bool un_volumes_grow(un_volumes *larger, const un_volumes *old, uint32_t wanted, un_heap *heap) {
    *larger = (un_volumes){un_allocate(heap, 2 * (size_t)wanted * sizeof(undine_volume)), 0, 2 * wanted};
    if (larger->list != NULL) {
        un_volumes_copy(larger, old);
    }
    return larger->list != NULL;
}

void un_volumes_copy(un_volumes *to, const un_volumes *from) {
    for (to->count = 0; to->count < from->count; to->count++) {
        to->list[to->count] = from->list[to->count];
    }
}

bool un_volumes_hold(const un_volumes *volumes, double x, double y, double z) {
    for (uint32_t i = 0; i < volumes->count; i++) {
        if (un_volume_holds(&volumes->list[i], x, y, z)) {
            return true;
        }
    }
    return false;
}

undine_status undine_exclusion_volume_at(const undine_surface *surface, uint32_t index, undine_volume *volume,
                                         size_t size, undine_error *error) {
    if (surface == NULL || index >= surface->exclusions.count) {
        return UN_FAIL(error, un_lacking(surface), "the surface is null, or has no exclusion %u", (unsigned)index);
    }
    return un_sized_write(volume, size, &surface->exclusions.list[index], sizeof *volume, error);
}
