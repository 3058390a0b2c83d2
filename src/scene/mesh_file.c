// OBJ, STL and glTF files, through assimp.
#include <math.h>
#include <string.h>

#include "base/sized.h"
#include "scene/mesh_memory.h"
#include "scene/scene.h"
#include "support/files.h"

#ifdef UNDINE_HAS_ASSIMP
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "scene/mesh_source.h"

static bool is_surface(const struct aiMesh *part) {
    return (part->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0;
}

/// Returns whether the file gave the material: assimp makes one up where it has none.
static bool paint_part(const struct aiScene *file, const struct aiMesh *part, bool is_srgb, float (*colors)[3]) {
    const struct aiMaterial *material = file->mMaterials[part->mMaterialIndex];
    struct aiColor4D given = {0.5f, 0.5f, 0.5f, 1};
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &given);
    for (size_t i = 0; i < 3 * (size_t)part->mNumVertices; i++) {
        // Nothing real reflects all light.
        float channel = fminf(fmaxf((const float[]){given.r, given.g, given.b}[i % 3], 0), 0.88f);
        colors[i / 3][i % 3] = is_srgb ? powf(channel, 2.2f) : channel;
    }
    return name.length > 0 && strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) != 0;
}

/// Appends a part, and moves `memory` on past it.
static undine_status copy_part(const struct aiMesh *part, uint32_t up, uint32_t first_vertex, un_mesh_memory *memory,
                               undine_error *error) {
    for (unsigned v = 0; v < part->mNumVertices; v++) {
        struct aiVector3D given = part->mVertices[v];
        if (!isfinite(given.x) || !isfinite(given.y) || !isfinite(given.z)) {
            return UN_FAIL(error, UNDINE_INVALID, "a vertex is not a finite number");
        }
        float *vertex = *memory->vertices++;
        vertex[0] = given.x;
        vertex[1] = up == UNDINE_UP_Z ? given.z : given.y;
        vertex[2] = up == UNDINE_UP_Z ? -given.y : given.z;
    }
    for (unsigned i = 0; i < 3 * part->mNumFaces; i++) {
        *memory->indices++ = first_vertex + part->mFaces[i / 3].mIndices[i % 3];
    }
    return UNDINE_OK;
}

static undine_status join_parts(const struct aiScene *file, uint32_t up, bool is_srgb, undine_mesh *mesh,
                                undine_error *error) {
    size_t vertices = 0;
    size_t triangles = 0;
    for (unsigned i = 0; i < file->mNumMeshes; i++) {
        vertices += is_surface(file->mMeshes[i]) ? file->mMeshes[i]->mNumVertices : 0;
        triangles += is_surface(file->mMeshes[i]) ? file->mMeshes[i]->mNumFaces : 0;
    }
    un_mesh_memory memory;
    UN_TRY(un_mesh_allocate(mesh, vertices, triangles, &memory, error));
    uint32_t first_vertex = 0;
    for (unsigned i = 0; i < file->mNumMeshes; i++) {
        if (is_surface(file->mMeshes[i])) {
            UN_TRY(copy_part(file->mMeshes[i], up, first_vertex, &memory, error));
            if (paint_part(file, file->mMeshes[i], is_srgb, memory.colors + first_vertex)) {
                mesh->colors = memory.colors[0];
            }
            first_vertex += file->mMeshes[i]->mNumVertices;
        }
    }
    return UNDINE_OK;
}

static undine_status import(const char *path, const char *fence, uint32_t up, undine_mesh *mesh, undine_error *error) {
    struct aiFileIO source = un_mesh_source(fence);
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                     aiProcess_PreTransformVertices | aiProcess_JoinIdenticalVertices;
    const struct aiScene *file = aiImportFileEx(path, steps, &source);
    if (file == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "it cannot be read as a mesh: %.250s", aiGetErrorString());
    }
    undine_status status = join_parts(file, up, un_path_has_extension(path, ".obj"), mesh, error);
    aiReleaseImport(file);
    return status;
}
#else
static undine_status import(const char *path, const char *fence, uint32_t up, undine_mesh *mesh, undine_error *error) {
    (void)path, (void)fence, (void)up, (void)mesh;
    return UN_FAIL(error, UNDINE_SYSTEM, "this Undine was built without assimp, and reads no mesh files");
}
#endif

static undine_status load(const char *path, const char *fence, uint32_t up, undine_mesh *mesh, undine_error *error) {
    if (!un_path_has_extension(path, ".obj") && !un_path_has_extension(path, ".stl") &&
        !un_path_has_extension(path, ".gltf") && !un_path_has_extension(path, ".glb")) {
        return UN_FAIL(error, UNDINE_INVALID, "a mesh file must end in .obj, .stl, .gltf or .glb");
    }
    UN_TRY(un_file_check_size(un_disk_size(path), UN_MOST_MESH_MEGABYTES, error));
    return un_file_is_regular(path) ? import(path, fence, up, mesh, error)
                                    : UN_FAIL(error, UNDINE_INVALID, "there is no such file");
}

undine_status un_mesh_load(const char *path, const char *fence, uint32_t up, undine_mesh *mesh, undine_error *error) {
    undine_status status = load(path, fence, up, mesh, error);
    if (status != UNDINE_OK) {
        undine_mesh_free(mesh);
    }
    return UN_AT(status, error, "%s", path);
}

undine_status undine_mesh_load(const char *path, uint32_t up, undine_mesh *mesh, size_t size, undine_error *error) {
    if (path == NULL || up > UNDINE_UP_Z) {
        return UN_FAIL(error, UNDINE_INVALID, "a mesh needs a path, and UNDINE_UP_Y or UNDINE_UP_Z");
    }
    undine_mesh whole = {0};
    UN_TRY(un_mesh_load(path, NULL, up, &whole, error));
    undine_status status = un_sized_write(mesh, size, &whole, sizeof whole, error);
    if (status != UNDINE_OK) {
        undine_mesh_free(&whole);
    }
    return status;
}
