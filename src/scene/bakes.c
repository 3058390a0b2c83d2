// A scene's stored bake, which lies beside it.
#include "scene/bakes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/build.h"
#include "support/errors.h"
#include "support/files.h"

enum { MOST_MEGABYTES = 2047 };

void undine_scene_set_progress(undine_scene *scene, undine_progress *progress, void *context) {
    if (scene != NULL) {
        scene->progress = progress;
        scene->progress_context = context;
    }
}

static undine_status find_path(const undine_scene *scene, un_buffer *path, undine_error *error) {
    if (scene->def.bake[0] != '\0') {
        return un_scene_resolve(scene, scene->def.bake, path, error);
    }
    size_t length = scene->path.size - (un_path_has_extension(scene->path.data, ".json") ? strlen(".json") : 0);
    un_buffer_print(path, "%.*s.bake", (int)length, scene->path.data);
    UN_TRY(un_buffer_check(path, error));
    return un_path_check_within(path->data, scene->fence.data, error);
}

static void warn(const undine_logger *logger, const char *path, const char *fault) {
    char message[2 * sizeof(undine_error)];
    snprintf(message, sizeof message, "%.200s: %s; it was baked again, and `undine bake` would store that", path,
             fault);
    if (logger != NULL) {
        logger->write(logger->context, UNDINE_LOG_WARNING, message);
    }
}

/// Returns whether there was a stored bake, and it was sound.
static bool offer_file(undine_bake *bake, const char *path, const undine_logger *logger) {
    if (!un_file_is_regular(path)) {
        return false;
    }
    un_buffer bytes = {0};
    undine_error fault;
    bool is_sound = un_file_read(path, MOST_MEGABYTES, &bytes, &fault) == UNDINE_OK &&
                    undine_bake_offer(bake, bytes.data, bytes.size, &fault) == UNDINE_OK;
    if (!is_sound) {
        warn(logger, path, fault.message);
    }
    un_buffer_free(&bytes);
    return is_sound;
}

static bool has_reused_all(const undine_world *world) {
    const undine_surface *surface = undine_world_surface(world);
    bool all = true;
    undine_shore_info state;
    for (uint32_t i = 0;
         undine_shore_describe(surface, undine_water_at(surface, i), &state, sizeof state, NULL) == UNDINE_OK; i++) {
        all = all && state.reused_parts == state.parts;
    }
    return all;
}

undine_status un_scene_bake(const undine_scene *scene, undine_world *world, const undine_logger *logger,
                            undine_error *error) {
    if (undine_world_needs_bake(world) == 0) {
        return UNDINE_OK;
    }
    un_buffer path = {0};
    undine_bake *bake = undine_bake_create(world, error);
    undine_status status = bake != NULL ? find_path(scene, &path, error) : UNDINE_OUT_OF_MEMORY;
    bool was_offered = status == UNDINE_OK && offer_file(bake, path.data, logger);
    status = status == UNDINE_OK ? undine_bake_run(bake, scene->progress, scene->progress_context, error) : status;
    status = status == UNDINE_OK ? un_from_world(world, undine_bake_commit(world, bake), error) : status;
    if (status == UNDINE_OK && was_offered && !has_reused_all(world)) {
        warn(logger, path.data, "the ground, a water or the library has changed since it was stored");
    }
    undine_bake_destroy(bake);
    un_buffer_free(&path);
    return status;
}

undine_status undine_scene_bake_path(const undine_scene *scene, char *path, size_t capacity, undine_error *error) {
    un_buffer found = {0};
    undine_status status = scene != NULL && path != NULL
                               ? find_path(scene, &found, error)
                               : UN_FAIL(error, UNDINE_INVALID, "the scene or the path is null");
    if (status == UNDINE_OK && found.size >= capacity) {
        status = UN_FAIL(error, UNDINE_TOO_SMALL, "the bake's path takes %.0f bytes, and has room for %.0f",
                         (double)found.size + 1, (double)capacity);
    }
    if (status == UNDINE_OK) {
        memcpy(path, found.data, found.size + 1);
    }
    un_buffer_free(&found);
    return status;
}

/// A mistyped path must not cost anyone a scene or a terrain.
static undine_status check_target(const char *path, undine_error *error) {
    if (path == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the path is null");
    }
    return un_path_has_extension(path, ".bake") || !un_file_is_regular(path)
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID,
                         "%.300s: it is there already, and a bake replaces only a file whose name ends in .bake", path);
}

undine_status undine_world_store_bake(const undine_world *world, const char *path, undine_error *error) {
    size_t size = 0;
    UN_TRY(check_target(path, error));
    UN_TRY(undine_world_save_bake(world, NULL, 0, &size, error));
    un_buffer bytes = {.data = malloc(size), .size = size};
    undine_status status =
        bytes.data != NULL ? undine_world_save_bake(world, bytes.data, size, &size, error) : UN_FAIL_MEMORY(error);
    status = status == UNDINE_OK ? un_file_write(path, &bytes, error) : status;
    free(bytes.data);
    return status;
}
