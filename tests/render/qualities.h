#pragma once

#include "stage/quality.h"

extern const stage_quality low_quality;
extern const stage_quality medium_quality;
extern const stage_quality high_quality;

/// Low, but with a little of each effect that that leaves out.
extern const stage_quality quick_quality;
