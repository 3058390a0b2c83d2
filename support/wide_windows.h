// Windows takes any name only as UTF-16: its narrow functions follow a code page.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdlib.h>

enum { UN_WIDE_LENGTH = 4096 };

typedef struct un_wide {
    wchar_t letters[UN_WIDE_LENGTH];
} un_wide;

/// Returns the letters. They are empty, which names no file, if the text is too long or is not UTF-8.
static inline const wchar_t *un_widen(un_wide *wide, const char *text) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide->letters, UN_WIDE_LENGTH) == 0) {
        wide->letters[0] = L'\0';
    }
    return wide->letters;
}

/// UTF-8 that is to be freed, or null.
static inline char *un_narrow(const wchar_t *letters) {
    int size = WideCharToMultiByte(CP_UTF8, 0, letters, -1, NULL, 0, NULL, NULL);
    char *text = size > 0 ? malloc((size_t)size) : NULL;
    if (text != NULL) {
        WideCharToMultiByte(CP_UTF8, 0, letters, -1, text, size, NULL, NULL);
    }
    return text;
}
