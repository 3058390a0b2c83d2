// What --view can show.
#pragma once

#include <undine/view.h>

/// `name` may be null for the picture itself.
undine_status view_from_name(const char *name, undine_output *output, undine_error *error);

/// Replaces pixels of four floats of a view's data with four bytes each, packed at the start, that a person can read.
void view_make_visible(undine_output output, void *pixels, size_t count);
