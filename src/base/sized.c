#include "base/sized.h"

#include <string.h>

#include "base/error.h"

uint32_t un_sized_size(const void *given) {
    uint32_t size = 0;
    memcpy(&size, given, sizeof size);
    return size;
}

undine_status un_sized_read(void *known, size_t known_size, const void *given, const char *type, undine_error *error) {
    if (given == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the %s is null", type);
    }
    uint32_t size = un_sized_size(given);
    if (size <= sizeof size || size > known_size || size % sizeof size != 0) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the %s has a size of %u bytes, and this library's has %u: start with its _init function, and "
                       "use a library that is as new as the headers",
                       type, (unsigned)size, (unsigned)known_size);
    }
    memcpy((char *)known + sizeof size, (const char *)given + sizeof size, size - sizeof size);
    return UNDINE_OK;
}

undine_status un_sized_write(void *given, size_t size, const void *known, size_t known_size, undine_error *error) {
    uint32_t written = (uint32_t)(size < known_size ? size : known_size);
    if (given == NULL || written <= sizeof written) {
        return UN_FAIL(error, UNDINE_INVALID, "the struct for the result is null, or its size is not its sizeof");
    }
    memcpy(given, known, written);
    memcpy(given, &written, sizeof written);
    return UNDINE_OK;
}

void un_sized_init(void *given, size_t size, const void *known, size_t known_size) {
    uint32_t stated_size = (uint32_t)size;
    if (given != NULL && size >= sizeof stated_size) {
        memset(given, 0, size);
        memcpy(given, known, size < known_size ? size : known_size);
        memcpy(given, &stated_size, sizeof stated_size);
    }
}

undine_status un_array_check(un_array array, uint32_t most, const char *nouns, undine_error *error) {
    if (array.count > most) {
        return UN_FAIL(error, UNDINE_INVALID, "there are %.0f %s, and may be no more than %u", (double)array.count,
                       nouns, (unsigned)most);
    }
    if (array.count > 0 && array.first == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the %s are null", nouns);
    }
    if (array.count > 1 && array.stride < un_sized_size(array.first)) {
        return UN_FAIL(error, UNDINE_INVALID, "the stride of the %s is %u bytes, and the first alone has %u", nouns,
                       (unsigned)array.stride, (unsigned)un_sized_size(array.first));
    }
    return UNDINE_OK;
}
