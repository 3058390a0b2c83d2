// PNG pictures.
#pragma once

#include <undine/scene.h>

#include "support/buffer.h"

typedef undine_status un_image_decoder(const un_buffer *bytes, undine_image *image, undine_error *error);

/// Reads a file of any format through its decoder. Messages begin with the path.
undine_status un_image_load(const char *path, size_t most_megabytes, un_image_decoder *decoder, undine_image *image,
                            undine_error *error);

/// Fills an undine_image with one channel from 0 to 1, and keeps all 16 bits of a PNG that has them. The channel is the
/// picture's brightness or, if that is the same all over, its alpha. Messages begin with the path.
undine_status un_grey_image_load(const char *path, void *image, undine_error *error);
un_image_decoder un_grey_image_decode;

/// The same with red, green and blue, as they are stored.
undine_status un_color_image_load(const char *path, undine_image *image, undine_error *error);

/// Refuses a header that claims more pixels than so many bytes could hold, before memory is taken for them.
undine_status un_image_check_claim(double width, double height, size_t bytes, double most_per_byte,
                                   undine_error *error);
