// Making, changing and removing waters. Outside a batch, each change takes effect at once, in the world's current
// surface.
#pragma once

#include <undine/generated/lake_def.h>
#include <undine/generated/look_def.h>
#include <undine/generated/ocean_def.h>
#include <undine/generated/wave_def.h>
#include <undine/world.h>

UNDINE_BEGIN_C

/// The most samples in a measured spectrum.
#define UNDINE_MAX_SPECTRUM_SAMPLES 65536

/// A water in a world. An id of 0 is no water. The handle of a destroyed water is refused.
typedef struct undine_water {
    uint32_t id;
} undine_water;

enum undine_water_type {
    UNDINE_WATER_OCEAN = 0,
    UNDINE_WATER_LAKE = 1,
    UNDINE_WATER_RIVER = 2,
};

/// Both replace the wind and the waves in a definition with a named preset's. Its name, place, depth, density, seed,
/// current, loop, tide, shore and buoyancy stay.
UNDINE_API undine_status undine_ocean_def_preset(undine_ocean_def *def, const char *preset_name, undine_error *error);
UNDINE_API undine_status undine_lake_def_preset(undine_lake_def *def, const char *preset_name, undine_error *error);

/// Replaces a look with the one that goes with an ocean's or a lake's preset, or with "river".
UNDINE_API undine_status undine_look_def_preset(undine_look_def *def, const char *preset_name, undine_error *error);

/// The presets' names; null past the last one.
UNDINE_API const char *undine_ocean_preset_name(uint32_t index);
UNDINE_API const char *undine_lake_preset_name(uint32_t index);

/// Adds an ocean. `water` receives its handle and may be null.
UNDINE_API undine_status undine_ocean_create(undine_world *world, const undine_ocean_def *def, undine_water *water);

/// Replaces an ocean's settings. Its wind and swell count only until the first change in its timeline, which stays; see
/// undine/weather.h.
UNDINE_API undine_status undine_ocean_set(undine_world *world, undine_water water, const undine_ocean_def *def);

/// Adds a lake, with the look of the preset "lake". Lakes whose waves have equal settings share one simulation.
UNDINE_API undine_status undine_lake_create(undine_world *world, const undine_lake_def *def, undine_water *water);

/// Replaces a lake's settings.
UNDINE_API undine_status undine_lake_set(undine_world *world, undine_water water, const undine_lake_def *def);

/// Replaces how a water is drawn.
UNDINE_API undine_status undine_water_set_look(undine_world *world, undine_water water, const undine_look_def *def);

/// Gives a water a measured spectrum, which is copied, and sets its source to UNDINE_SOURCE_MEASURED. Frequencies rise,
/// in Hz; densities are in m^2/Hz; `stride` is the bytes from one sample to the next in both arrays.
UNDINE_API undine_status undine_water_set_spectrum(undine_world *world, undine_water water, const float *frequencies,
                                                   const float *densities, uint32_t count, size_t stride);

/// Gives a water up to UNDINE_MAX_GERSTNER_WAVES waves, or none for the four that its settings derive, and sets its
/// model to UNDINE_MODEL_GERSTNER. The array is copied.
UNDINE_API undine_status undine_water_set_waves(undine_world *world, undine_water water, const undine_wave_def *waves,
                                                uint32_t count, size_t stride);

/// Replaces the ripples on Gerstner or noise waves with a normal map that tiles: rows of red, green and blue from 0 to
/// 1, `row_stride` bytes apart, with green towards the first row. It is copied at 256 x 256. Null restores the built-in
/// one.
UNDINE_API undine_status undine_water_set_ripples(undine_world *world, undine_water water, const float *pixels,
                                                  uint32_t width, uint32_t height, size_t row_stride);

UNDINE_API undine_status undine_water_destroy(undine_world *world, undine_water water);

/// Opens a batch, so that many changes of waters are settled once: see docs/lakes.md. Until it is committed they are
/// checked and give handles, but no surface, hash or snapshot has them. Meanwhile the ground cannot change, and no bake
/// can be committed or snapshot restored.
UNDINE_API undine_status undine_waters_begin(undine_world *world);

/// All the batch's changes take effect. If that fails, as for rivers that feed each other in a circle, it stays open.
UNDINE_API undine_status undine_waters_commit(undine_world *world);

/// Drops the batch, if one is open. Forget the handles that it gave: they will be given again.
UNDINE_API void undine_waters_cancel(undine_world *world);

UNDINE_END_C
