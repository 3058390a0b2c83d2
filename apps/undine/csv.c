#include "csv.h"

#include <string.h>

void csv_add_name(un_buffer *text, const char *name) {
    if (strpbrk(name, ",\"") == NULL) {
        un_buffer_add(text, name);
        return;
    }
    un_buffer_add(text, "\"");
    for (; *name != '\0'; name++) {
        un_buffer_print(text, "%s%c", *name == '"' ? "\"" : "", *name);
    }
    un_buffer_add(text, "\"");
}
