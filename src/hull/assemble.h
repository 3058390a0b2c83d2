// From a hull's definition to one closed shell.
#pragma once

#include <undine/hull.h>

#include "hull/wrap.h"

/// Checks all that valid settings point to, and fills an empty shell. Free it after a failure too. `bounds` receives
/// the box of the shapes as they were given.
undine_status un_assemble(un_shell *shell, un_heap *heap, const undine_hull_def *def, un_box *bounds,
                          un_findings *findings, undine_error *error);
