#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void un_error_write(undine_error *error, undine_status status, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    error->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void un_error_locate(undine_error *error, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    // At most half of the message, so that a long path never crowds out the cause.
    char place[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    undine_error cause = *error;
    un_error_write(error, cause.status, "%s: %s", place, cause.message);
}
