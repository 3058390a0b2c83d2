#include "picture_files.h"

#include <stdlib.h>
#include <string.h>

#include "support/files.h"

#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__ // the linter judges our code, not stb's
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

#ifdef UNDINE_HAS_EXR
#include <tinyexr.h>
#endif

undine_status picture_format_of(const char *path, picture_format *format, undine_error *error) {
    static const char *const extensions[] = {[PICTURE_PNG] = ".png", [PICTURE_PFM] = ".pfm", [PICTURE_EXR] = ".exr"};
    for (*format = PICTURE_PNG; !un_path_has_extension(path, extensions[*format]); ++*format) {
        if (*format == PICTURE_EXR) {
            return UN_FAIL(error, UNDINE_INVALID, "%.300s: a picture's name must end in .png, .pfm or .exr", path);
        }
    }
#ifndef UNDINE_HAS_EXR
    if (*format == PICTURE_EXR) {
        return UN_FAIL(error, UNDINE_INVALID, "%.300s: this build has no tinyexr; write a .pfm instead", path);
    }
#endif
    return UNDINE_OK;
}

static void drop_alpha(char *pixels, size_t count, size_t channel_size) {
    for (size_t i = 0; i < count; i++) {
        memmove(pixels + 3 * i * channel_size, pixels + 4 * i * channel_size, 3 * channel_size);
    }
}

static void append_to(void *file, void *bytes, int size) {
    un_buffer_append(file, bytes, (size_t)size);
}

static void encode_png(un_buffer *file, const char *pixels, int width, int height) {
    const char *top_row = pixels + (size_t)3 * (size_t)width * (size_t)(height - 1);
    file->failed = stbi_write_png_to_func(append_to, file, width, height, 3, top_row, -3 * width) == 0 || file->failed;
}

static void encode_pfm(un_buffer *file, const float *pixels, int width, int height) {
    un_buffer_print(file, "PF\n%d %d\n-1.0\n", width, height); // a negative scale says little-endian
    un_buffer_append(file, pixels, sizeof(float[3]) * (size_t)width * (size_t)height);
}

#ifdef UNDINE_HAS_EXR
static void encode_exr(un_buffer *file, const float *pixels, int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    float *planes = malloc(sizeof(float[3]) * count);
    if (planes == NULL) {
        file->failed = true;
        return;
    }
    // Channels go in the order of their names, and rows from the top.
    for (size_t i = 0; i < 3 * count; i++) {
        size_t row = (size_t)height - 1 - i % count / (size_t)width;
        planes[i] = pixels[3 * (row * (size_t)width + i % (size_t)width) + 2 - i / count];
    }
    EXRChannelInfo channels[3] = {{.name = "B"}, {.name = "G"}, {.name = "R"}};
    int types[3] = {TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT};
    unsigned char *starts[3] = {(unsigned char *)planes, (unsigned char *)(planes + count),
                                (unsigned char *)(planes + 2 * count)};
    EXRHeader header = {.channels = channels,
                        .pixel_types = types,
                        .requested_pixel_types = types,
                        .num_channels = 3,
                        .compression_type = TINYEXR_COMPRESSIONTYPE_ZIP};
    EXRImage image = {.images = starts, .width = width, .height = height, .num_channels = 3};
    unsigned char *bytes = NULL;
    size_t size = SaveEXRImageToMemory(&image, &header, &bytes, NULL);
    file->failed = size == 0;
    un_buffer_append(file, bytes, size);
    free(bytes);
    free(planes);
}
#endif

undine_status picture_write(const char *path, picture_format format, void *pixels, int width, int height,
                            undine_error *error) {
    un_buffer file = {0};
    drop_alpha(pixels, (size_t)width * (size_t)height, format == PICTURE_PNG ? 1 : sizeof(float));
    if (format == PICTURE_PNG) {
        encode_png(&file, pixels, width, height);
    } else if (format == PICTURE_PFM) {
        encode_pfm(&file, pixels, width, height);
    }
#ifdef UNDINE_HAS_EXR
    if (format == PICTURE_EXR) {
        encode_exr(&file, pixels, width, height);
    }
#endif
    undine_status status = un_file_write(path, &file, error);
    un_buffer_free(&file);
    return status;
}
