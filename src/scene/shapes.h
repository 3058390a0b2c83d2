// The meshes and parts of the things in a scene.
#pragma once

#include "scene/scene.h"

/// Makes or reads the mesh that `file` names, if it names one. Otherwise `mesh` is left empty. Free it either way.
undine_status un_scene_read_mesh(const undine_scene *scene, const undine_mesh_file_def *file, const char *name,
                                 undine_mesh *mesh, undine_error *error);

/// 1 for a body that is not a compound: it is its own only part.
uint32_t un_body_part_count(const un_item *body);
un_scene_part un_body_part(const un_item *body, uint32_t index);
