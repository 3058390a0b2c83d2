// What differs between operating systems' files. Paths are UTF-8, and a call that fails sets errno.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define UN_DISK_SEPARATOR '\\'
#else
#define UN_DISK_SEPARATOR '/'
#endif

typedef enum un_disk_kind { UN_DISK_NOTHING, UN_DISK_FILE, UN_DISK_FOLDER, UN_DISK_DEVICE } un_disk_kind;

/// Of what a path leads to, through any links. A pipe is a device.
un_disk_kind un_disk_kind_at(const char *path);

/// In bytes; 0 for anything but a file.
uint64_t un_disk_size(const char *path);

bool un_disk_is_link(const char *path);

/// The absolute path of a file or folder that exists, with its links followed, to be freed; otherwise null.
char *un_disk_absolute(const char *path);

/// As bytes. Writing empties it first.
FILE *un_disk_open(const char *path, bool writes);

/// Returns once what was written would outlast a power cut.
bool un_disk_flush(FILE *file);

/// Takes the place of any file at `to`, in one step.
bool un_disk_rename(const char *from, const char *to);

/// A file, or a folder that is empty.
bool un_disk_remove(const char *path);

/// It may be there already.
bool un_disk_make_folder(const char *path);

/// Calls `visit` with each name in a folder, if there is one. It may remove what it is told of.
void un_disk_list(const char *folder, void (*visit)(const char *folder, const char *name));

/// Tells this program's temporary files from those of another that is running.
unsigned long un_disk_process_number(void);
