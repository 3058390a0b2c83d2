#include "support/embedded.h"

#include <string.h>

const char *un_embedded_find(const un_embedded *files, const char *name) {
    while (files->name != NULL && strcmp(files->name, name) != 0) {
        files++;
    }
    return files->text;
}
