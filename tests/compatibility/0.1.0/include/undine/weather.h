// What changes a water from time to time and from place to place: weather, tides and zones. See docs/weather.md.
//
// Arrays are copied.
#pragma once

#include <undine/generated/constants.h>
#include <undine/generated/tide_def.h>
#include <undine/generated/weather_def.h>
#include <undine/generated/zone_def.h>
#include <undine/surface.h>

UNDINE_BEGIN_C

/// The most changes in one water's timeline.
#define UNDINE_MAX_WEATHER 1024

/// Fills `def` with a change at `time` that changes nothing: the weather that the water is heading for by then. Its
/// wind is in m/s. Alter what is to change, and add it. `size` is `sizeof *def`.
UNDINE_API undine_status undine_water_forecast(const undine_surface *surface, undine_water water, double time,
                                               undine_weather_def *def, size_t size, undine_error *error);

/// Adds changes to a water's timeline, at any times and in any order. The sea before a change stays as it was.
UNDINE_API undine_status undine_water_add_weather(undine_world *world, undine_water water,
                                                  const undine_weather_def *changes, uint32_t count, size_t stride);

/// The timeline's changes by their time, for a peer that joins late. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_water_weather_at(const undine_surface *surface, undine_water water, uint32_t index,
                                                 undine_weather_def *def, size_t size, undine_error *error);

/// Forgets what has no effect from `time` on. The sea from then on keeps its bits.
UNDINE_API undine_status undine_water_prune_weather(undine_world *world, undine_water water, double time);

/// Empties the timeline: at all times the water has the weather of its own settings again.
UNDINE_API undine_status undine_water_clear_weather(undine_world *world, undine_water water);

/// Replaces a water's table of high and low waters, which may be in any order.
UNDINE_API undine_status undine_water_set_tide(undine_world *world, undine_water water, const undine_tide_def *points,
                                               uint32_t count, size_t stride);

/// That table by its time. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_water_tide_at(const undine_surface *surface, undine_water water, uint32_t index,
                                              undine_tide_def *def, size_t size, undine_error *error);

/// Replaces a water's zones, of which it can have UNDINE_MAX_ZONES. Where they overlap, a later one covers an earlier.
UNDINE_API undine_status undine_water_set_zones(undine_world *world, undine_water water, const undine_zone_def *zones,
                                                uint32_t count, size_t stride);

/// Those zones in turn. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_water_zone_at(const undine_surface *surface, undine_water water, uint32_t index,
                                              undine_zone_def *def, size_t size, undine_error *error);

/// The sea's spectrum at the surface's time, outside any zone: frequencies in Hz, and densities in m^2/Hz.
UNDINE_API undine_status undine_water_spectrum(const undine_surface *surface, undine_water water,
                                               float frequencies[UNDINE_SPECTRUM_BANDS],
                                               float densities[UNDINE_SPECTRUM_BANDS], undine_error *error);

UNDINE_END_C
