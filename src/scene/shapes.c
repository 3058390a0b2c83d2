#include "scene/shapes.h"

#include <string.h>

#include "base/hash.h"
#include "base/sized.h"
#include "scene/boats.h"
#include "scene/boulder.h"
#include "scene/items.h"

typedef struct mesh_target {
    const char *fence;
    uint32_t up;
    undine_mesh *mesh;
} mesh_target;

static undine_status load_mesh(const char *path, void *result, undine_error *error) {
    const mesh_target *target = result;
    return un_mesh_load(path, target->fence, target->up, target->mesh, error);
}

undine_status un_scene_read_mesh(const undine_scene *scene, const undine_mesh_file_def *file, const char *name,
                                 undine_mesh *mesh, undine_error *error) {
    undine_mesh_init(mesh, sizeof *mesh);
    if (file->mesh[0] == '\0') {
        return UNDINE_OK;
    }
    if (strcmp(file->mesh, "rock") == 0) {
        return un_boulder_make(un_hash_text(0, name), mesh, error);
    }
    return un_is_built_in_boat(file->mesh)
               ? un_boat_make(file->mesh, mesh, error)
               : un_scene_read_file(scene, "mesh", file->mesh, load_mesh,
                                    &(mesh_target){scene->fence.data, file->up, mesh}, error);
}

uint32_t un_body_part_count(const un_item *body) {
    return body->body.hull.shape == UNDINE_HULL_SHAPE_COMPOUND ? body->children[UN_PARTS_CHILD].count : 1;
}

un_scene_part un_body_part(const un_item *body, uint32_t index) {
    const un_scene_body *whole = &body->body;
    un_scene_part part = {.file = whole->file, .dressing = whole->dressing};
    if (whole->hull.shape == UNDINE_HULL_SHAPE_COMPOUND) {
        part = body->children[UN_PARTS_CHILD].items[index].part;
        bool is_bare = part.dressing.paint == UNDINE_PAINT_OWN && part.dressing.material == UNDINE_MATERIAL_PLAIN;
        part.dressing = is_bare ? whole->dressing : part.dressing;
        return part;
    }
    undine_part_def_init(&part.def, sizeof part.def);
    part.def.shape = whole->hull.shape;
    memcpy(part.def.name, whole->def.name, sizeof part.def.name);
    memcpy(part.def.extent, whole->hull.extent, sizeof part.def.extent);
    memcpy(part.def.scale, whole->hull.scale, sizeof part.def.scale);
    return part;
}

static undine_status find_part(const undine_scene *scene, const char *body, uint32_t index, un_scene_part *part,
                               undine_error *error) {
    const un_item *item = un_scene_find(scene, UN_BODIES, body);
    if (item == NULL || index >= un_body_part_count(item)) {
        return UN_FAIL(error, un_lacking(item), "the scene has no body '%.64s' with a part %u",
                       body != NULL ? body : "", (unsigned)index);
    }
    *part = un_body_part(item, index);
    return UNDINE_OK;
}

undine_status undine_scene_part_dressing_at(const undine_scene *scene, const char *body, uint32_t index,
                                            undine_dressing_def *def, size_t size, undine_error *error) {
    un_scene_part part;
    UN_TRY(find_part(scene, body, index, &part, error));
    return un_sized_write(def, size, &part.dressing, sizeof part.dressing, error);
}

undine_status undine_scene_load_part(const undine_scene *scene, const char *body, uint32_t index, undine_part_def *def,
                                     size_t size, undine_mesh *mesh, size_t mesh_size, undine_error *error) {
    un_scene_part part;
    undine_mesh whole;
    UN_TRY(find_part(scene, body, index, &part, error));
    part.def.mesh = mesh;
    undine_status status = un_scene_read_mesh(scene, &part.file, part.def.name, &whole, error);
    status = status == UNDINE_OK ? un_sized_write(def, size, &part.def, sizeof part.def, error) : status;
    status = status == UNDINE_OK ? un_sized_write(mesh, mesh_size, &whole, sizeof whole, error) : status;
    if (status != UNDINE_OK) {
        undine_mesh_free(&whole);
    }
    return status;
}
