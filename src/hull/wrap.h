// From any triangles to a small closed shell round them.
#pragma once

#include <undine/exclusion.h>

#include "math/shell.h"

#define UN_MOST_HOLDS 4

/// The open insides of a hull, as exclusions in its own axes.
typedef struct un_holds {
    undine_volume list[UN_MOST_HOLDS];
    uint32_t count;
    double volume;
} un_holds;

/// What wrapping has found so far, over all of a hull's pieces.
typedef struct un_findings {
    un_holds holds;
    uint32_t wrapped_triangles;
    double displacement_error;
} un_findings;

typedef struct un_wrapping {
    const un_shell *source;
    /// Art may have masts and sails. A part that was placed by itself is meant to count.
    bool is_art;
    uint32_t most_triangles;
} un_wrapping;

/// Fills an empty shell. Free it after a failure too.
undine_status un_wrap(un_shell *shell, un_heap *heap, const un_wrapping *wanted, un_findings *findings,
                      undine_error *error);
