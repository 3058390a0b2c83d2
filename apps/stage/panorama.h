// Finds the sun in a photographed sky.
#pragma once

#include <undine/scene.h>

#include "stage/vector.h"

typedef struct panorama_sun {
    /// In degrees.
    float elevation;
    /// Its place across the picture, from 0 to 1.
    float column;
    /// Zero if the sky has no sun.
    triple irradiance;
} panorama_sun;

/// Takes the sun's light out of the picture, so that it is not counted twice.
panorama_sun panorama_take_sun(undine_image *sky);
