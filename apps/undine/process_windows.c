#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "support/buffer.h"
#include "support/wide_windows.h"

#include <shellapi.h>

// NOLINTBEGIN(performance-no-int-to-ptr): handles pass through the C library as integers

char **process_begin(int *count, char **words) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    words = wide != NULL ? calloc((size_t)*count + 1, sizeof *words) : NULL;
    for (int i = 0; words != NULL && i < *count; i++) {
        if ((words[i] = un_narrow(wide[i])) == NULL) {
            return NULL; // NOLINT(clang-analyzer-unix.Malloc): the program ends
        }
    }
    LocalFree(wide);
    return words;
}

bool process_has_terminal(void) {
    return _isatty(_fileno(stderr)) != 0;
}

double process_seconds(void) {
    return 1e-3 * (double)GetTickCount64();
}

char *process_own_path(void) {
    un_wide path = {{0}};
    return GetModuleFileNameW(NULL, path.letters, UN_WIDE_LENGTH - 1) > 0 ? un_narrow(path.letters) : NULL;
}

/// As CommandLineToArgvW reads it back: backslashes count double only before a quotation mark.
static void add_quoted(un_buffer *line, const char *word) {
    un_buffer_add(line, line->size > 0 ? " \"" : "\"");
    for (const char *letter = word; *letter != '\0'; letter++) {
        char after_run = letter[strspn(letter, "\\")];
        bool is_escaped = after_run == '"' || after_run == '\0';
        un_buffer_print(line, "%s%c", is_escaped ? "\\" : "", *letter);
    }
    un_buffer_add(line, "\"");
}

/// Returns the process, or null.
static HANDLE launch(const char *const *words, HANDLE input, HANDLE output) {
    un_buffer line = {0};
    un_wide wide = {{0}};
    for (; *words != NULL; words++) {
        add_quoted(&line, *words);
    }
    un_widen(&wide, line.failed ? "" : line.data);
    un_buffer_free(&line);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = output,
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    if (CreateProcessW(NULL, wide.letters, NULL, NULL, TRUE, 0, NULL, NULL, &start, &started) == 0) {
        errno = ENOENT;
        return NULL;
    }
    CloseHandle(started.hThread);
    return started.hProcess;
}

static DWORD status_of(HANDLE process) {
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status;
}

void process_become(const char *const *words) {
    HANDLE process = launch(words, GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE));
    if (process != NULL) {
        exit((int)status_of(process));
    }
}

bool process_start(process_reader *reader, const char *const *words) {
    int ends[2];
    if (_pipe(ends, 0, _O_BINARY | _O_NOINHERIT) != 0) {
        return false;
    }
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE nowhere = CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL);
    HANDLE input = (HANDLE)_get_osfhandle(ends[0]);
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    HANDLE process = launch(words, input, nowhere);
    CloseHandle(nowhere);
    _close(ends[0]);
    *reader = (process_reader){(intptr_t)process, process != NULL ? _fdopen(ends[1], "wb") : NULL};
    if (reader->input == NULL) {
        _close(ends[1]);
    }
    return reader->input != NULL;
}

bool process_finish(const process_reader *reader) {
    bool is_fed = fclose(reader->input) == 0;
    return status_of((HANDLE)reader->process) == 0 && is_fed;
}

// NOLINTEND(performance-no-int-to-ptr)
