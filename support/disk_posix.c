#include "support/disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

un_disk_kind un_disk_kind_at(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return UN_DISK_NOTHING;
    }
    if (S_ISDIR(facts.st_mode)) {
        return UN_DISK_FOLDER;
    }
    return S_ISREG(facts.st_mode) ? UN_DISK_FILE : UN_DISK_DEVICE;
}

uint64_t un_disk_size(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? (uint64_t)facts.st_size : 0;
}

bool un_disk_is_link(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
}

char *un_disk_absolute(const char *path) {
    return realpath(path, NULL);
}

FILE *un_disk_open(const char *path, bool writes) {
    return fopen(path, writes ? "wb" : "rb");
}

bool un_disk_flush(FILE *file) {
    // A pipe or a terminal has no disk.
    return fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

bool un_disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool un_disk_remove(const char *path) {
    return remove(path) == 0;
}

bool un_disk_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

void un_disk_list(const char *folder, void (*visit)(const char *folder, const char *name)) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        visit(folder, entry->d_name);
    }
    closedir(listing);
}

unsigned long un_disk_process_number(void) {
    return (unsigned long)getpid();
}
