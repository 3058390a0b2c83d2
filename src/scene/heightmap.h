// Heightmaps, as their files have them.
#pragma once

#include <undine/scene.h>

#include "support/buffer.h"

enum { UN_LONGEST_HEIGHTMAP = 16385 };

/// What a file's values are.
typedef enum un_height_unit {
    UN_METRES,
    /// Of the scene's range, from 0 to `most`.
    UN_SHARES,
    /// Metres, unless the scene gives a range. Then 0 and `most` stand for its ends.
    UN_METRES_OR_SHARES,
} un_height_unit;

typedef struct un_heightmap {
    /// NaN where there is no data.
    undine_image heights;
    un_height_unit unit;
    double most;
    /// In metres along x and z; 0 if the file does not say.
    double cell[2];
    /// Whether that was guessed to be in degrees.
    bool cell_is_guessed;
} un_heightmap;

/// Checks a size and allocates its heights.
undine_status un_heightmap_allocate(un_heightmap *map, uint64_t columns, uint64_t rows, undine_error *error);

/// NaN for the file's own mark, which may be NaN, and for those that files use without saying so.
float un_height_or_void(double value, double no_data);

/// Converts a cell in degrees, at a latitude.
void un_heightmap_from_degrees(un_heightmap *map, double latitude);

/// The same for a file that does not say, if its cell is tiny and its place could be a longitude and a latitude.
void un_heightmap_guess_degrees(un_heightmap *map, double longitude, double latitude);

/// Reads any format, by its first bytes or for a RAW file by its name. `scene` has a RAW file's layout. Free the
/// heights after a failure too.
undine_status un_heightmap_load(const char *path, const undine_scene_def *scene, un_heightmap *map,
                                undine_error *error);

/// ESRI's ASCII grid, or a bare matrix. The text has been normalised.
undine_status un_heightmap_read_text(const char *text, un_heightmap *map, undine_error *error);
undine_status un_heightmap_read_tiff(const un_buffer *bytes, un_heightmap *map, undine_error *error);
undine_status un_heightmap_read_exr(const un_buffer *bytes, un_heightmap *map, undine_error *error);

/// Fills the voids from their edges inwards, and counts them.
undine_status un_heightmap_fill(undine_image *heights, size_t *filled, undine_error *error);
