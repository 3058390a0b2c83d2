#pragma once

#include "stage/quality.h"

extern const stage_quality low_quality;
extern const stage_quality medium_quality;
extern const stage_quality high_quality;

/// Low, but with a little of each effect that that leaves out.
extern const stage_quality quick_quality;

/// Replaying foam is most of a software rasteriser's work, so the quick one remembers it only near the camera. The
/// foamy one does so as far as the low tier could, and the tank's is the medium tier with that saving.
extern const stage_quality foamy_quality;
extern const stage_quality tank_quality;
