#include "scene/mesh_source.h"

#include <stdlib.h>
#include <string.h>

#include "scene/mesh_memory.h"
#include "support/files.h"

typedef struct open_file {
    struct aiFile handle;
    un_buffer bytes;
    size_t position;
} open_file;

static size_t read_items(struct aiFile *handle, char *to, size_t size, size_t count) {
    open_file *file = (open_file *)handle;
    size_t left = size > 0 ? (file->bytes.size - file->position) / size : 0;
    count = count < left ? count : left;
    if (count > 0) {
        memcpy(to, file->bytes.data + file->position, size * count);
        file->position += size * count;
    }
    return count;
}

static size_t tell(struct aiFile *handle) {
    return ((open_file *)handle)->position;
}

static size_t size_of(struct aiFile *handle) {
    return ((open_file *)handle)->bytes.size;
}

static enum aiReturn seek(struct aiFile *handle, size_t offset, enum aiOrigin origin) {
    open_file *file = (open_file *)handle;
    size_t place = offset + (origin == aiOrigin_SET ? 0 : (origin == aiOrigin_CUR ? file->position : file->bytes.size));
    file->position = place <= file->bytes.size ? place : file->position;
    return place == file->position ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static void close_file(struct aiFileIO *source, struct aiFile *handle) {
    (void)source;
    un_buffer_free(&((open_file *)handle)->bytes);
    free(handle);
}

static bool read_whole(const char *path, un_buffer *bytes) {
    // An STL file may be either. A binary one has zeros among its first bytes, and so is refused as text.
    bool may_be_text = un_path_has_extension(path, ".obj") || un_path_has_extension(path, ".mtl") ||
                       un_path_has_extension(path, ".gltf") || un_path_has_extension(path, ".stl");
    if (may_be_text && un_file_read_text(path, UN_MOST_MESH_MEGABYTES, bytes, NULL) == UNDINE_OK) {
        un_buffer_add(bytes, "\n");
        return !bytes->failed;
    }
    un_buffer_free(bytes);
    return un_file_read(path, UN_MOST_MESH_MEGABYTES, bytes, NULL) == UNDINE_OK;
}

static struct aiFile *open_for_reading(struct aiFileIO *source, const char *path, const char *mode) {
    (void)mode;
    bool may_open = un_path_check_within(path, source->UserData, NULL) == UNDINE_OK && un_file_is_regular(path);
    open_file *file = may_open ? calloc(1, sizeof *file) : NULL;
    if (file == NULL) {
        return NULL;
    }
    file->handle = (struct aiFile){.ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    if (!read_whole(path, &file->bytes)) {
        close_file(source, &file->handle);
        return NULL;
    }
    return &file->handle;
}

struct aiFileIO un_mesh_source(const char *fence) {
    return (struct aiFileIO){open_for_reading, close_file, (char *)fence};
}
