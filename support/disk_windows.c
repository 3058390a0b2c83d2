#include "support/disk.h"

#include <errno.h>
#include <io.h>
#include <wchar.h>

#include "support/wide_windows.h"

#define WIDE(text) un_widen(&(un_wide){{0}}, text)

static bool has_worked(bool outcome) {
    if (!outcome) {
        DWORD cause = GetLastError();
        bool is_missing = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND || cause == ERROR_INVALID_NAME;
        errno = is_missing ? ENOENT : EACCES;
        errno = cause == ERROR_DISK_FULL ? ENOSPC : errno;
    }
    return outcome;
}

/// Opens a file or a folder only to ask about it.
static HANDLE look_at(const char *path) {
    return CreateFileW(WIDE(path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool is_open(HANDLE file) {
    return has_worked(file != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr): it is Windows' own constant
}

un_disk_kind un_disk_kind_at(const char *path) {
    HANDLE file = look_at(path);
    if (!is_open(file)) {
        return UN_DISK_NOTHING;
    }
    BY_HANDLE_FILE_INFORMATION facts;
    bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts) != 0;
    CloseHandle(file);
    if (!is_on_disk) {
        return UN_DISK_DEVICE;
    }
    return (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? UN_DISK_FOLDER : UN_DISK_FILE;
}

uint64_t un_disk_size(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA facts;
    return GetFileAttributesExW(WIDE(path), GetFileExInfoStandard, &facts) != 0
               ? (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow
               : 0;
}

bool un_disk_is_link(const char *path) {
    DWORD attributes = GetFileAttributesW(WIDE(path));
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

char *un_disk_absolute(const char *path) {
    un_wide found = {{0}};
    HANDLE file = look_at(path);
    if (!is_open(file)) {
        return NULL;
    }
    DWORD length = GetFinalPathNameByHandleW(file, found.letters, UN_WIDE_LENGTH, 0);
    CloseHandle(file);
    if (length == 0 || length >= UN_WIDE_LENGTH) {
        return NULL;
    }
    // It comes as \\?\C:\name or \\?\UNC\server\name, after which no further part could be added with a slash.
    if (wcsncmp(found.letters, L"\\\\?\\UNC\\", 8) == 0) {
        found.letters[6] = L'\\';
        return un_narrow(found.letters + 6);
    }
    return un_narrow(found.letters + (wcsncmp(found.letters, L"\\\\?\\", 4) == 0 ? 4 : 0));
}

FILE *un_disk_open(const char *path, bool writes) {
    return _wfopen(WIDE(path), writes ? L"wb" : L"rb");
}

bool un_disk_flush(FILE *file) {
    // A pipe or a console has no disk.
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file)); // NOLINT(performance-no-int-to-ptr)
    return fflush(file) == 0 && (GetFileType(handle) != FILE_TYPE_DISK || has_worked(FlushFileBuffers(handle) != 0));
}

bool un_disk_rename(const char *from, const char *to) {
    return has_worked(MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING) != 0);
}

bool un_disk_remove(const char *path) {
    return has_worked(DeleteFileW(WIDE(path)) != 0 || RemoveDirectoryW(WIDE(path)) != 0);
}

bool un_disk_make_folder(const char *path) {
    return has_worked(CreateDirectoryW(WIDE(path), NULL) != 0 || GetLastError() == ERROR_ALREADY_EXISTS);
}

void un_disk_list(const char *folder, void (*visit)(const char *folder, const char *name)) {
    char pattern[UN_WIDE_LENGTH];
    WIN32_FIND_DATAW entry;
    snprintf(pattern, sizeof pattern, "%s\\*", folder);
    HANDLE listing = FindFirstFileW(WIDE(pattern), &entry);
    if (!is_open(listing)) {
        return;
    }
    do {
        char *name = un_narrow(entry.cFileName);
        if (name != NULL) {
            visit(folder, name);
        }
        free(name);
    } while (FindNextFileW(listing, &entry) != 0);
    FindClose(listing);
}

unsigned long un_disk_process_number(void) {
    return GetCurrentProcessId();
}
