#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/disk.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

char **process_begin(int *count, char **words) { // NOLINT(readability-non-const-parameter): Windows counts them again
    (void)count;
    return words;
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO) != 0;
}

double process_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

char *process_own_path(void) {
    return un_disk_absolute("/proc/self/exe");
}

void process_become(const char *const *words) {
    execvp(words[0], (char *const *)words);
}

bool process_start(process_reader *reader, const char *const *words) {
    int ends[2];
    pid_t process = 0;
    posix_spawn_file_actions_t actions;
    if (pipe(ends) != 0) {
        return false;
    }
    signal(SIGPIPE, SIG_IGN); // it may stop reading
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addclose(&actions, ends[1]);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    int cause = posix_spawnp(&process, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    *reader = (process_reader){process, cause == 0 ? fdopen(ends[1], "wb") : NULL};
    if (reader->input == NULL) {
        close(ends[1]);
        errno = cause != 0 ? cause : ENOMEM;
    }
    return reader->input != NULL;
}

bool process_finish(const process_reader *reader) {
    int outcome = 1;
    bool is_fed = fclose(reader->input) == 0;
    return waitpid((pid_t)reader->process, &outcome, 0) == reader->process && outcome == 0 && is_fed;
}
