#include "scene/heightmap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scene/flat_image.h"
#include "support/files.h"
#include "support/text.h"

enum { MOST_MEGABYTES = 2047 };

/// In metres. Nothing real is so high or so deep, and files mark their voids with such values.
#define UNREAL_HEIGHT 32767.0
#define LARGEST_DEGREES 0.02

undine_status un_heightmap_allocate(un_heightmap *map, uint64_t columns, uint64_t rows, undine_error *error) {
    if (columns < 2 || rows < 2 || columns > UN_LONGEST_HEIGHTMAP || rows > UN_LONGEST_HEIGHTMAP) {
        return UN_FAIL(error, UNDINE_INVALID, "it has %.0f columns and %.0f rows, and must have from 2 to %d of each",
                       (double)columns, (double)rows, UN_LONGEST_HEIGHTMAP);
    }
    map->heights = (undine_image){(uint32_t)columns, (uint32_t)rows, calloc((size_t)(columns * rows), sizeof(float))};
    return map->heights.pixels != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
}

float un_height_or_void(double value, double no_data) {
    bool is_marked = fabs(value - no_data) <= 1e-6 * fabs(no_data);
    return is_marked || value == -9999 || !(fabs(value) < UNREAL_HEIGHT) ? NAN : (float)value;
}

/// Taylor's series: the C library's cosine would give each platform a ground of its own.
static double cosine_of_degrees(double degrees) {
    double square = degrees * degrees * 3.046174197867086e-4;
    double sum = 0;
    for (int n = 20; n > 0; n -= 2) {
        sum = 1 - sum * square / (n * (n - 1));
    }
    return sum;
}

/// On the WGS 84 ellipsoid.
void un_heightmap_from_degrees(un_heightmap *map, double latitude) {
    const double equator = 111319.490793;
    const double eccentricity_squared = 0.00669437999;
    double cosine = cosine_of_degrees(fmin(fabs(latitude), 89.9));
    double flattening = 1 - eccentricity_squared * (1 - cosine * cosine);
    map->cell[0] *= equator * cosine / sqrt(flattening);
    map->cell[1] *= equator * (1 - eccentricity_squared) / (flattening * sqrt(flattening));
}

void un_heightmap_guess_degrees(un_heightmap *map, double longitude, double latitude) {
    map->cell_is_guessed = map->cell[1] < LARGEST_DEGREES && fabs(longitude) <= 360 && fabs(latitude) <= 90;
    if (map->cell_is_guessed) {
        un_heightmap_from_degrees(map, latitude);
    }
}

static float raw_sample(const unsigned char *bytes, uint32_t format) {
    if (format == UNDINE_RAW_FORMAT_FLOAT) {
        uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        return un_height_or_void((double)value, (double)NAN);
    }
    if (format == UNDINE_RAW_FORMAT_BYTE) {
        return (float)bytes[0] / UINT8_MAX;
    }
    return (float)(format == UNDINE_RAW_FORMAT_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]) / UINT16_MAX;
}

static undine_status read_raw(const un_buffer *bytes, uint32_t format, size_t columns, un_heightmap *map,
                              undine_error *error) {
    size_t width = format == UNDINE_RAW_FORMAT_FLOAT ? 4 : (format == UNDINE_RAW_FORMAT_BYTE ? 1 : 2);
    size_t count = bytes->size / width;
    size_t side = columns > 0 ? columns : (size_t)(sqrt((double)count) + 0.5);
    if (count == 0 || bytes->size % (side * width) != 0 || (columns == 0 && side * side != count)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "its %.0f bytes are not %s of %u-byte samples: it is cut short, or needs another "
                       "terrain.raw_columns or terrain.raw_format",
                       (double)bytes->size, columns > 0 ? "whole rows" : "a square", (unsigned)width);
    }
    UN_TRY(un_heightmap_allocate(map, side, count / side, error));
    for (size_t i = 0; i < count; i++) {
        map->heights.pixels[i] = raw_sample((const unsigned char *)bytes->data + i * width, format);
    }
    map->unit = format == UNDINE_RAW_FORMAT_FLOAT ? UN_METRES_OR_SHARES : UN_SHARES;
    return UNDINE_OK;
}

#ifndef UNDINE_HAS_TIFF
undine_status un_heightmap_read_tiff(const un_buffer *bytes, un_heightmap *map, undine_error *error) {
    (void)bytes;
    (void)map;
    return UN_FAIL(error, UNDINE_INVALID, "it is a TIFF, and this build has no libtiff");
}
#endif

#ifndef UNDINE_HAS_EXR
undine_status un_heightmap_read_exr(const un_buffer *bytes, un_heightmap *map, undine_error *error) {
    (void)bytes;
    (void)map;
    return UN_FAIL(error, UNDINE_INVALID, "it is an EXR, and this build has no tinyexr");
}
#endif

static bool begins_with(const un_buffer *bytes, const char *magic, size_t length) {
    return bytes->size >= length && memcmp(bytes->data, magic, length) == 0;
}

static bool is_named_as_picture(const char *path) {
    return un_path_has_extension(path, ".png") || un_path_has_extension(path, ".tif") ||
           un_path_has_extension(path, ".tiff") || un_path_has_extension(path, ".exr");
}

static undine_status decode(const char *path, const undine_scene_def *scene, un_buffer *bytes, un_heightmap *map,
                            undine_error *error) {
    bool is_floats = un_path_has_extension(path, ".r32");
    if (is_floats || un_path_has_extension(path, ".raw") || un_path_has_extension(path, ".r16")) {
        return read_raw(bytes, is_floats ? UNDINE_RAW_FORMAT_FLOAT : scene->terrain_raw_format,
                        scene->terrain_raw_columns, map, error);
    }
    if (begins_with(bytes, "II*\0", 4) || begins_with(bytes, "MM\0*", 4) || begins_with(bytes, "II+\0", 4) ||
        begins_with(bytes, "MM\0+", 4)) {
        return un_heightmap_read_tiff(bytes, map, error);
    }
    if (begins_with(bytes, "\x76\x2F\x31\x01", 4)) {
        return un_heightmap_read_exr(bytes, map, error);
    }
    if (begins_with(bytes, "\x89PNG", 4) || begins_with(bytes, "\xFF\xD8\xFF", 3)) {
        map->unit = UN_SHARES;
        return un_grey_image_decode(bytes, &map->heights, error);
    }
    if (bytes->size == 0 || is_named_as_picture(path) || un_text_normalise(bytes, NULL) != UNDINE_OK) {
        return UN_FAIL(
            error, UNDINE_INVALID,
            "it is not a PNG, a TIFF, an EXR or a grid in text; a RAW file's name ends in .raw, .r16 or .r32");
    }
    return un_heightmap_read_text(bytes->data, map, error);
}

undine_status un_heightmap_load(const char *path, const undine_scene_def *scene, un_heightmap *map,
                                undine_error *error) {
    un_buffer bytes = {0};
    *map = (un_heightmap){.most = 1};
    undine_status status = un_file_read(path, MOST_MEGABYTES, &bytes, error);
    if (status == UNDINE_OK) {
        status = decode(path, scene, &bytes, map, error);
        status = UN_AT(status, error, "%s", path);
    }
    un_buffer_free(&bytes);
    return status;
}
