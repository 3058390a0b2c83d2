#include "scene/flat_image.h"

#include <stdlib.h>

#include "support/files.h"

// Not JPEG: on a damaged one, the stb_image that distributions ship writes past its tables.
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#ifndef __clang_analyzer__ // the linter judges our code, not stb's
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

/// Deflate packs no tighter than about this many one-bit pixels into a byte.
enum { MOST_MEGABYTES = 1024, LONGEST_SIDE = 16385, MOST_PIXELS_PER_BYTE = 8400 };

undine_status un_image_check_claim(double width, double height, size_t bytes, double most_per_byte,
                                   undine_error *error) {
    return width * height > (double)bytes * most_per_byte
               ? UN_FAIL(error, UNDINE_INVALID, "it is too short for the %.0f by %.0f pixels that it claims", width,
                         height)
               : UNDINE_OK;
}

static undine_status check_shape(const un_buffer *bytes, undine_error *error) {
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory((const stbi_uc *)bytes->data, (int)bytes->size, &width, &height, &channels) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "it is not a PNG of at most %d pixels each way; convert a JPEG first",
                       LONGEST_SIDE);
    }
    if (width < 2 || height < 2 || width > LONGEST_SIDE || height > LONGEST_SIDE) {
        return UN_FAIL(error, UNDINE_INVALID, "it is %d by %d pixels, and must be from 2 to %d each way", width, height,
                       LONGEST_SIDE);
    }
    return un_image_check_claim(width, height, bytes->size, MOST_PIXELS_PER_BYTE, error);
}

static size_t telling_channel(const stbi_us *grey_and_alpha, size_t count) {
    bool alpha_varies = false;
    for (size_t i = 1; i < count; i++) {
        if (grey_and_alpha[2 * i] != grey_and_alpha[0]) {
            return 0;
        }
        alpha_varies = alpha_varies || grey_and_alpha[2 * i + 1] != grey_and_alpha[1];
    }
    return alpha_varies ? 1 : 0;
}

/// 3 channels are red, green and blue, and 2 are brightness and alpha, of which one is kept.
static undine_status decode(const un_buffer *bytes, int read, undine_image *image, undine_error *error) {
    UN_TRY(check_shape(bytes, error));
    int width = 0;
    int height = 0;
    int channels = 0;
    stbi_us *values =
        stbi_load_16_from_memory((const stbi_uc *)bytes->data, (int)bytes->size, &width, &height, &channels, read);
    if (values == NULL) {
        return UN_FAIL(error, UNDINE_INVALID, "the picture is damaged or cut short (%s)", stbi_failure_reason());
    }
    size_t count = (size_t)width * (size_t)height * (read == 3 ? 3 : 1);
    size_t channel = read == 3 ? 0 : telling_channel(values, count);
    float *pixels = calloc(count, sizeof *pixels);
    for (size_t i = 0; pixels != NULL && i < count; i++) {
        pixels[i] = (float)values[read == 3 ? i : 2 * i + channel] / UINT16_MAX;
    }
    free(values);
    *image = (undine_image){(uint32_t)width, (uint32_t)height, pixels};
    return pixels != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

undine_status un_grey_image_decode(const un_buffer *bytes, undine_image *image, undine_error *error) {
    return decode(bytes, 2, image, error);
}

static undine_status decode_color(const un_buffer *bytes, undine_image *image, undine_error *error) {
    return decode(bytes, 3, image, error);
}

undine_status un_image_load(const char *path, size_t most_megabytes, un_image_decoder *decoder, undine_image *image,
                            undine_error *error) {
    un_buffer bytes = {0};
    undine_status status = un_file_read(path, most_megabytes, &bytes, error);
    if (status == UNDINE_OK) {
        status = decoder(&bytes, image, error);
        status = UN_AT(status, error, "%s", path);
    }
    un_buffer_free(&bytes);
    return status;
}

undine_status un_grey_image_load(const char *path, void *image, undine_error *error) {
    return un_image_load(path, MOST_MEGABYTES, un_grey_image_decode, image, error);
}

undine_status un_color_image_load(const char *path, undine_image *image, undine_error *error) {
    return un_image_load(path, MOST_MEGABYTES, decode_color, image, error);
}
