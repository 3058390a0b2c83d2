// Written by tools/generate from schema/. Do not edit.
#pragma once

#include <undine/settings.h>

UNDINE_BEGIN_C

/// The files that the waves of a water in a scene come from.
typedef struct undine_buoy_def {
    /// Set by undine_buoy_def_init.
    uint32_t size;
    /// A spectral density file of NOAA's National Data Buoy Center. It replaces the wind's waves and the swell.
    char spectrum_file[1024];
    /// Which of the file's records to use, counting from 0. From 0 to 10000000; default 0.
    uint32_t spectrum_record;
    /// A PNG that tiles, with green upwards, in place of the built-in ripples.
    char ripples_normal_map[1024];
} undine_buoy_def;

/// Fills in the defaults. `size` is `sizeof *def`.
void undine_buoy_def_init(undine_buoy_def *def, size_t size);

/// The table through which these settings are listed, read and set by name.
const undine_settings *undine_buoy_settings(void);

UNDINE_END_C
