// PNG and JPEG pictures as one channel.
#pragma once

#include <undine/scene.h>

/// Fills an undine_image with one channel from 0 to 1, and keeps all 16 bits of a PNG that has them. The channel is the
/// picture's brightness or, if that is the same all over, its alpha. Messages begin with the path.
undine_status un_grey_image_load(const char *path, void *image, undine_error *error);
