#include "picture_files.h"

#include <math.h>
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

/// stb compresses, but writes only 8 bits and does not declare this.
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len,
                                  int quality); // NOLINT(readability-redundant-declaration)

static void add_big_endian(un_buffer *file, uint32_t value) {
    un_buffer_append(
        file, (const uint8_t[4]){(uint8_t)(value >> 24), (uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value},
        4);
}

static void add_chunk(un_buffer *file, const char *kind, const void *bytes, size_t size) {
    add_big_endian(file, (uint32_t)size);
    size_t first = file->size;
    un_buffer_add(file, kind);
    un_buffer_append(file, bytes, size);
    uint32_t check = ~0u;
    for (size_t bit = 8 * first; bit < 8 * file->size; bit++) {
        check = check >> 1 ^ (((check ^ (uint32_t)(uint8_t)file->data[bit / 8] >> bit % 8) & 1) != 0 ? 0xEDB88320u : 0);
    }
    add_big_endian(file, ~check);
}

/// Each byte is stored as its difference from the pixel on its left.
static void encode_deep_png(un_buffer *file, const picture_data *data) {
    un_buffer rows = {0};
    un_buffer header = {0};
    uint8_t left[3][2];
    size_t row_values = (size_t)data->width * (size_t)data->channels;
    for (size_t i = 0; i < row_values * (size_t)data->height; i++) {
        if (i % row_values == 0) {
            un_buffer_append(&rows, "\1", 1);
            memset(left, 0, sizeof left);
        }
        long level =
            lroundf(65535 * fminf(fmaxf((data->values[i] - data->range[0]) / (data->range[1] - data->range[0]), 0), 1));
        uint8_t *before = left[i % (size_t)data->channels];
        un_buffer_append(&rows, (const uint8_t[2]){(uint8_t)((level >> 8) - before[0]), (uint8_t)(level - before[1])},
                         2);
        memcpy(before, (const uint8_t[2]){(uint8_t)(level >> 8), (uint8_t)level}, 2);
    }
    int size = 0;
    unsigned char *packed =
        rows.failed ? NULL : stbi_zlib_compress((unsigned char *)rows.data, (int)rows.size, &size, 5);
    add_big_endian(&header, (uint32_t)data->width);
    add_big_endian(&header, (uint32_t)data->height);
    un_buffer_append(&header, (const uint8_t[5]){16, data->channels == 3 ? 2 : 0}, 5);
    file->failed = packed == NULL || header.failed;
    un_buffer_add(file, "\x89PNG\r\n\x1A\n");
    add_chunk(file, "IHDR", header.data, header.size);
    add_chunk(file, "IDAT", packed, (size_t)size);
    add_chunk(file, "IEND", "", 0);
    free(packed);
    un_buffer_free(&header);
    un_buffer_free(&rows);
}

/// `row_step` leads from a row to the one under it, in values.
static void encode_pfm(un_buffer *file, const picture_data *data, ptrdiff_t row_step) {
    un_buffer_print(file, "P%c\n%d %d\n-1.0\n", data->channels == 3 ? 'F' : 'f', data->width,
                    data->height); // a negative scale says little-endian
    for (int row = data->height; row-- > 0;) {
        un_buffer_append(file, data->values + row * row_step, sizeof(float) * (size_t)(data->channels * data->width));
    }
}

static void encode_exr(un_buffer *file, const picture_data *data, ptrdiff_t row_step) {
#ifdef UNDINE_HAS_EXR
    ptrdiff_t count = (ptrdiff_t)data->width * data->height;
    float *planes = malloc(sizeof(float) * (size_t)(count * data->channels));
    if (planes == NULL) {
        file->failed = true;
        return;
    }
    // Channels go in the order of their names.
    for (ptrdiff_t i = 0; i < data->channels * count; i++) {
        planes[i] =
            data->values[i % count / data->width * row_step + data->channels * (i % data->width + 1) - 1 - i / count];
    }
    EXRChannelInfo channels[3] = {{.name = {data->channels == 3 ? 'B' : 'Y'}}, {.name = "G"}, {.name = "R"}};
    int types[3] = {TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT};
    unsigned char *starts[3];
    for (int i = 0; i < data->channels; i++) {
        starts[i] = (unsigned char *)(planes + i * count);
    }
    EXRHeader header = {.channels = channels,
                        .pixel_types = types,
                        .requested_pixel_types = types,
                        .num_channels = data->channels,
                        .compression_type = TINYEXR_COMPRESSIONTYPE_ZIP};
    EXRImage image = {.images = starts, .width = data->width, .height = data->height, .num_channels = data->channels};
    unsigned char *bytes = NULL;
    size_t size = SaveEXRImageToMemory(&image, &header, &bytes, NULL);
    file->failed = size == 0;
    un_buffer_append(file, bytes, size);
    free(bytes);
    free(planes);
#else
    (void)file, (void)data, (void)row_step;
#endif
}

static void append_to(void *file, void *bytes, int size) {
    un_buffer_append(file, bytes, (size_t)size);
}

void picture_encode(un_buffer *file, picture_format format, void *pixels, int width, int height) {
    size_t channel_size = format == PICTURE_PNG ? 1 : sizeof(float);
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        memmove((char *)pixels + 3 * i * channel_size, (char *)pixels + 4 * i * channel_size, 3 * channel_size);
    }
    void *top_row = (char *)pixels + 3 * channel_size * (size_t)width * (size_t)(height - 1);
    if (format == PICTURE_PNG) {
        file->failed =
            stbi_write_png_to_func(append_to, file, width, height, 3, top_row, -3 * width) == 0 || file->failed;
    } else {
        (format == PICTURE_PFM ? encode_pfm : encode_exr)(file, &(picture_data){top_row, width, height, .channels = 3},
                                                          -3 * width);
    }
}

undine_status picture_write_data(const char *path, const picture_data *data, undine_error *error) {
    picture_format format;
    un_buffer file = {0};
    UN_TRY(picture_format_of(path, &format, error));
    if (format == PICTURE_PNG) {
        encode_deep_png(&file, data);
    } else {
        (format == PICTURE_PFM ? encode_pfm : encode_exr)(&file, data, data->channels * data->width);
    }
    undine_status status = un_file_write(path, &file, error);
    un_buffer_free(&file);
    return status;
}
