// What a surface tells about its terrains and props.
#include <string.h>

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

undine_status undine_terrain_read_carved(const undine_surface *surface, undine_ground ground, const uint32_t first[2],
                                         const uint32_t counts[2], float *heights, size_t row_stride,
                                         undine_error *error) {
    const un_solid *solid = NULL;
    UN_TRY(find_solid(surface, ground, true, &solid, error));
    UN_TRY(un_terrain_check_region(&solid->terrain, first, counts, error));
    UN_TRY(un_terrain_check_rows(heights, counts[0], row_stride, error));
    const un_carving *carving = un_ground_carving(surface->contents.ground, ground);
    for (uint32_t row = 0; row < counts[1]; row++) {
        for (uint32_t column = 0; column < counts[0]; column++) {
            float height = un_carved_sample(solid, carving, first[0] + column, first[1] + row);
            memcpy((char *)heights + row * row_stride + column * sizeof height, &height, sizeof height);
        }
    }
    return UNDINE_OK;
}

uint64_t undine_terrain_carving_stamp(const undine_surface *surface, undine_ground ground, const uint32_t first[2],
                                      const uint32_t counts[2]) {
    const un_solid *solid = NULL;
    if (find_solid(surface, ground, true, &solid, NULL) != UNDINE_OK ||
        un_terrain_check_region(&solid->terrain, first, counts, NULL) != UNDINE_OK) {
        return 0;
    }
    un_square_range range;
    for (int axis = 0; axis < 2; axis++) {
        range.first[axis] = first[axis] / UN_CARVED_SIDE;
        range.end[axis] = (first[axis] + counts[axis] + UN_CARVED_SIDE - 1) / UN_CARVED_SIDE;
    }
    return un_carving_hash(un_ground_carving(surface->contents.ground, ground), range);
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
