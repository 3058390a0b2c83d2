// Pictures as files.
#pragma once

#include "support/buffer.h"

typedef enum picture_format { PICTURE_PNG, PICTURE_PFM, PICTURE_EXR } picture_format;

/// From a file's extension.
undine_status picture_format_of(const char *path, picture_format *format, undine_error *error);

/// As the stage reads them: four channels, of which three are kept, and the bottom row first. `pixels` are bytes of
/// sRGB for a PNG and floats otherwise. They are used up.
void picture_encode(un_buffer *file, picture_format format, void *pixels, int width, int height);

/// Numbers on a grid, with the top row first.
typedef struct picture_data {
    float *values;
    int width;
    int height;
    /// 1 or 3.
    int channels;
    /// What a PNG's 0 and 65,535 stand for.
    float range[2];
} picture_data;

/// In the format that the path names.
undine_status picture_write_data(const char *path, const picture_data *data, undine_error *error);
