// Where a lake lies. src/render/shaders/outline.glsl draws the same outline.
#pragma once

#include <stdbool.h>

#include <undine/fields.h>

#include "ground/cells.h"

/// `outline` is a lake's, and the place is in the world.
bool un_outline_holds(const undine_outline *outline, double x, double z);

/// Of its box, scaled about the centre.
un_bounds un_outline_bounds(const undine_outline *outline, double scale);

undine_outline un_outline_of(const undine_lake_def *lake);

/// The longest line across a lake's box in a direction, in degrees.
double un_outline_length_along(const undine_lake_def *lake, float direction);

uint64_t un_outline_hash(uint64_t hash, const undine_outline *outline);
