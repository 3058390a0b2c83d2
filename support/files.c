#include "support/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/text.h"

undine_status un_file_check_size(uint64_t bytes, size_t most_megabytes, undine_error *error) {
    return bytes > (uint64_t)most_megabytes << 20
               ? UN_FAIL(error, UNDINE_INVALID, "it is larger than the limit of %u MB", (unsigned)most_megabytes)
               : UNDINE_OK;
}

static undine_status read_stream(FILE *file, size_t most_megabytes, un_buffer *bytes, undine_error *error) {
    char chunk[16384];
    size_t size = 0;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        un_buffer_append(bytes, chunk, size);
        UN_TRY(un_file_check_size(bytes->size, most_megabytes, error));
    } while (size == sizeof chunk && !bytes->failed);
    if (ferror(file) != 0) {
        return UN_FAIL(error, UNDINE_INVALID, "cannot read it: %s", strerror(errno));
    }
    return un_buffer_check(bytes, error);
}

undine_status un_file_read(const char *path, size_t most_megabytes, un_buffer *bytes, undine_error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : un_disk_open(path, false);
    if (file == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "%.400s: cannot read it: %s", path, strerror(errno));
    }
    undine_status status = un_file_check_size(file != stdin ? un_disk_size(path) : 0, most_megabytes, error);
    status = status == UNDINE_OK ? read_stream(file, most_megabytes, bytes, error) : status;
    if (file != stdin) {
        fclose(file);
    }
    return UN_AT(status, error, "%s", path);
}

undine_status un_file_read_text(const char *path, size_t most_megabytes, un_buffer *text, undine_error *error) {
    UN_TRY(un_file_read(path, most_megabytes, text, error));
    undine_status status = un_text_normalise(text, error);
    return UN_AT(status, error, "%s", path);
}

/// Returns 0, or the errno of what failed.
static int write_new(const char *path, const un_buffer *bytes) {
    FILE *file = un_disk_open(path, true);
    if (file == NULL) {
        return errno;
    }
    bool whole = fwrite(bytes->data, 1, bytes->size, file) == bytes->size && un_disk_flush(file);
    int cause = whole ? 0 : errno;
    return fclose(file) != 0 && cause == 0 ? errno : cause;
}

static int write_and_rename(const char *path, const un_buffer *bytes) {
    un_buffer temporary = {0};
    un_buffer_print(&temporary, "%s.%lu.part", path, un_disk_process_number());
    int cause = temporary.failed ? ENOMEM : write_new(temporary.data, bytes);
    if (cause == 0 && !un_disk_rename(temporary.data, path)) {
        cause = errno;
    }
    if (cause != 0 && !temporary.failed) {
        un_disk_remove(temporary.data);
    }
    un_buffer_free(&temporary);
    return cause;
}

undine_status un_file_write(const char *path, const un_buffer *bytes, undine_error *error) {
    UN_TRY(un_buffer_check(bytes, error));
    // Renaming would replace a device, a pipe or a link, where the user means what lies behind it.
    un_disk_kind kind = un_disk_kind_at(path);
    bool special = kind != UN_DISK_NOTHING && kind != UN_DISK_FILE;
    char *target = special ? NULL : un_disk_absolute(path);
    int cause = special ? write_new(path, bytes) : write_and_rename(target != NULL ? target : path, bytes);
    free(target);
    if (cause == ENOMEM) {
        return UN_FAIL_MEMORY(error);
    }
    if (cause != 0) {
        bool wrong_path = cause == ENOENT || cause == ENOTDIR || cause == EISDIR || cause == ENAMETOOLONG;
        return UN_FAIL(error, wrong_path ? UNDINE_INVALID : UNDINE_SYSTEM, "%.400s: cannot write it: %s", path,
                       strerror(cause));
    }
    return UNDINE_OK;
}

undine_status un_file_check_folder(const char *path, undine_error *error) {
    char folder[4096];
    snprintf(folder, sizeof folder, "%.*s.", (int)un_path_folder_length(path), path);
    if (un_disk_kind_at(folder) == UN_DISK_NOTHING) {
        return UN_FAIL(error, UNDINE_INVALID, "%.400s: cannot write it: %s", path, strerror(errno));
    }
    return UNDINE_OK;
}

bool un_file_exists(const char *path) {
    un_disk_kind kind = un_disk_kind_at(path);
    return kind != UN_DISK_NOTHING && kind != UN_DISK_FOLDER;
}

bool un_file_is_regular(const char *path) {
    return un_disk_kind_at(path) == UN_DISK_FILE;
}

/// Of a path that is missing, the part that is there counts.
static bool is_within(char *path, const char *folder) {
    char *absolute = un_disk_absolute(path[0] != '\0' ? path : ".");
    if (absolute == NULL) {
        size_t length = un_path_folder_length(path);
        bool may_go_up = path[0] != '\0' && length != 1 && !un_disk_is_link(path);
        path[length > 0 ? length - 1 : 0] = '\0';
        return may_go_up && is_within(path, folder);
    }
    size_t length = strlen(folder);
    bool holds =
        strncmp(absolute, folder, length) == 0 &&
        (folder[length - 1] == UN_DISK_SEPARATOR || absolute[length] == '\0' || absolute[length] == UN_DISK_SEPARATOR);
    free(absolute);
    return holds;
}

undine_status un_path_check_within(const char *path, const char *folder, undine_error *error) {
    if (folder == NULL || folder[0] == '\0') {
        return UNDINE_OK;
    }
    char own[4096];
    if (snprintf(own, sizeof own, "%s", path) >= (int)sizeof own || !is_within(own, folder)) {
        return UN_FAIL(error, UNDINE_INVALID, "%.200s: it is outside the folder %.200s", path, folder);
    }
    return strcmp(path, "-") != 0 && un_file_exists(path) == un_file_is_regular(path)
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "%.200s: it is not a plain file", path);
}

bool un_path_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
}

size_t un_path_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\') {
        length--;
    }
    return length;
}

bool un_path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && un_span_is((un_span){dot, strlen(dot)}, extension);
}
