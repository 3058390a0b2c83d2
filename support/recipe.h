#pragma once

#define UN_MOST_SHADER_FILES 56

/// A shader program. Each stage is its files joined in order.
typedef struct un_recipe {
    /// Null for one triangle that fills the viewport, and hands `viewport_position` on, from -1 to 1.
    const char *vertex[UN_MOST_SHADER_FILES];
    const char *fragment[UN_MOST_SHADER_FILES];
} un_recipe;
