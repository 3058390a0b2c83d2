// The heights between which a surface lies, so that a ray need not look for it anywhere else.
#pragma once

#include <undine/surface.h>

struct un_sheet;

typedef struct un_slab {
    double middle;
    double half_height;
} un_slab;

un_slab un_sheet_slab(const struct un_sheet *sheet);

/// Widens a surface's slab by its sheets from `first` on, or sets it anew if that is 0.
void un_slab_measure(undine_surface *surface, uint32_t first);

/// That slab, with room for the wakes as they are now.
un_slab un_surface_slab(const undine_surface *surface);
