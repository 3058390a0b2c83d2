#pragma once

#include "support/buffer.h"
#include "support/disk.h"

/// Appends a whole file to an empty buffer. The path "-" is the standard input. Messages begin with the path.
undine_status un_file_read(const char *path, size_t most_megabytes, un_buffer *bytes, undine_error *error);

/// The same for text, which comes back as un_text_normalise leaves it.
undine_status un_file_read_text(const char *path, size_t most_megabytes, un_buffer *text, undine_error *error);

/// Writes a file whole or not at all: until all is on disk, an older file of that name stays as it was.
undine_status un_file_write(const char *path, const un_buffer *bytes, undine_error *error);

/// Fails as un_file_write would if the path's folder is missing, so that long work is not done in vain.
undine_status un_file_check_folder(const char *path, undine_error *error);

undine_status un_file_check_size(uint64_t bytes, size_t most_megabytes, undine_error *error);

/// Whether there is anything but a folder at a path: a pipe counts.
bool un_file_exists(const char *path);

bool un_file_is_regular(const char *path);

/// Fails unless a path, with all its links followed, leads to a file or to room for one under a folder, whose own path
/// is from un_disk_absolute. An empty or null folder allows all.
undine_status un_path_check_within(const char *path, const char *folder, undine_error *error);

bool un_path_is_absolute(const char *path);

/// The length of a path's folder, with its last separator.
size_t un_path_folder_length(const char *path);

/// Blind to letter case. `extension` is in lower case and has its dot.
bool un_path_has_extension(const char *path, const char *extension);
