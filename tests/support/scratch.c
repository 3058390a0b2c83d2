#include "scratch.h"

#include <ftw.h>
#include <stdio.h>

#include "sea.h"
#include "support/files.h"

static char folder[512];

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static const char *join(const char *first, const char *second) {
    static char paths[8][1024];
    static unsigned next;
    char *path = paths[next++ % COUNT_OF(paths)];
    snprintf(path, sizeof paths[0], "%s/%s", first, second);
    return path;
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size) {
    if (folder[0] == '\0') {
        const char *temporary = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/undine-test-XXXXXX", temporary != NULL ? temporary : "/tmp");
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    const char *path = join(folder, name);
    assert_ok(un_file_write(path, &(un_buffer){.data = (char *)bytes, .size = size}, NULL));
    return path;
}

const char *scratch_text(const char *name, const char *text) {
    return scratch_bytes(name, text, strlen(text));
}

const char *real_file(const char *name) {
    const char *data = getenv("UNDINE_DATA");
    const char *path = join(data != NULL ? data : "", name);
    if (data == NULL || !un_file_exists(path)) {
        skip();
    }
    return path;
}
