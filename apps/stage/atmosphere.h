// The clear sky as seen from the sea: scattering by air and haze, and absorption by ozone, after Hillaire.
#pragma once

#include "stage/vector.h"

enum { ATMOSPHERE_COLUMNS = 96, ATMOSPHERE_ROWS = 64 };

/// Radiance. Column u lies pi u^2 from the sun's azimuth, and row v at an elevation of v^2 pi / 2, for u and v from 0
/// to 1: the detail is near the sun and the horizon.
typedef struct atmosphere_table {
    float texels[ATMOSPHERE_ROWS][ATMOSPHERE_COLUMNS][4];
} atmosphere_table;

/// The sun's elevation is in radians.
void atmosphere_fill(atmosphere_table *table, float sun_elevation);

/// The sun's irradiance at a height in metres.
triple atmosphere_sunlight(float height, float sun_elevation);

/// The mean radiance of the sky, as level ground sees it.
triple atmosphere_mean(const atmosphere_table *table);
