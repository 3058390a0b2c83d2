#include "support/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(un_buffer *buffer, size_t size) {
    if (!buffer->failed && size >= buffer->capacity - buffer->size) {
        size_t capacity = buffer->size + buffer->size / 2 + size + 64;
        char *data = realloc(buffer->data, capacity);
        buffer->failed = data == NULL;
        buffer->data = data != NULL ? data : buffer->data;
        buffer->capacity = data != NULL ? capacity : buffer->capacity;
    }
    return !buffer->failed && buffer->data != NULL;
}

void un_buffer_append(un_buffer *buffer, const void *bytes, size_t size) {
    if (make_room(buffer, size)) {
        memcpy(buffer->data + buffer->size, bytes, size);
        buffer->size += size;
        buffer->data[buffer->size] = '\0';
    }
}

void un_buffer_add(un_buffer *buffer, const char *text) {
    un_buffer_append(buffer, text, strlen(text));
}

void un_buffer_print(un_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length >= 0 && make_room(buffer, (size_t)length)) {
        va_start(arguments, format);
        vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
        va_end(arguments);
        buffer->size += (size_t)length;
    }
}

undine_status un_buffer_check(const un_buffer *buffer, undine_error *error) {
    return buffer->failed ? UN_FAIL_MEMORY(error) : UNDINE_OK;
}

void un_buffer_free(un_buffer *buffer) {
    free(buffer->data);
    *buffer = (un_buffer){0};
}

bool un_buffers_are_equal(const un_buffer *one, const un_buffer *other) {
    return one->size == other->size && (one->size == 0 || memcmp(one->data, other->data, one->size) == 0);
}
