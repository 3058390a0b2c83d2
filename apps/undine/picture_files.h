// Pictures as files. Pixels have four channels, of which three are kept, and come with the bottom row first.
#pragma once

#include "support/buffer.h"

typedef enum picture_format { PICTURE_PNG, PICTURE_PFM, PICTURE_EXR } picture_format;

/// From a file's extension.
undine_status picture_format_of(const char *path, picture_format *format, undine_error *error);

/// `pixels` are bytes of sRGB for a PNG and floats otherwise. They are used up.
undine_status picture_write(const char *path, picture_format format, void *pixels, int width, int height,
                            undine_error *error);
