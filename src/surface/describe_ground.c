// What a surface tells about its terrains and props.
#include "base/error.h"
#include "base/sized.h"
#include "surface/surface.h"

undine_ground undine_terrain_at(const undine_surface *surface, uint32_t index) {
    const un_ground *ground = surface != NULL ? surface->contents.ground : NULL;
    return ground != NULL && index < ground->terrain_count ? ground->list[index]->handle : (undine_ground){0};
}

undine_ground undine_prop_at(const undine_surface *surface, uint32_t index) {
    const un_ground *ground = surface != NULL ? surface->contents.ground : NULL;
    return ground != NULL && index < ground->count - ground->terrain_count
               ? ground->list[ground->terrain_count + index]->handle
               : (undine_ground){0};
}

static undine_status find_solid(const undine_surface *surface, undine_ground handle, bool terrain,
                                const un_solid **solid, undine_error *error) {
    *solid = un_ground_find(surface != NULL ? surface->contents.ground : NULL, handle);
    if (*solid == NULL) {
        return UN_FAIL(error, UNDINE_STALE_HANDLE, "the surface is null, or ground %u is not in it",
                       (unsigned)handle.id);
    }
    if (((*solid)->heights != NULL) != terrain) {
        return UN_FAIL(error, UNDINE_INVALID, "ground %u is not a %s", (unsigned)handle.id,
                       terrain ? "terrain" : "prop");
    }
    return UNDINE_OK;
}

undine_status undine_terrain_get(const undine_surface *surface, undine_ground ground, undine_terrain_def *def,
                                 size_t size, const float **heights, undine_error *error) {
    const un_solid *solid = NULL;
    UN_TRY(find_solid(surface, ground, true, &solid, error));
    UN_TRY(un_sized_write(def, size, &solid->terrain, sizeof solid->terrain, error));
    if (heights != NULL) {
        *heights = solid->heights;
    }
    return UNDINE_OK;
}

undine_status undine_prop_get(const undine_surface *surface, undine_ground ground, undine_prop_def *def, size_t size,
                              const undine_mesh **mesh, undine_error *error) {
    const un_solid *solid = NULL;
    UN_TRY(find_solid(surface, ground, false, &solid, error));
    UN_TRY(un_sized_write(def, size, &solid->prop, sizeof solid->prop, error));
    if (mesh != NULL) {
        *mesh = &solid->mesh;
    }
    return UNDINE_OK;
}
