#pragma once

#include "hull/skin.h"

/// Collapses edges until a shell has at most `most` triangles. Each collapse keeps the volume (Lindstrom and Turk), the
/// low parts keep most detail, and edges stay short enough to feel waves. What is on the mirror stays there. Returns
/// false if memory has run out.
bool un_simplify(un_shell *shell, un_heap *heap, un_mirror mirror, uint32_t most);
