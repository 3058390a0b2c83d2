// A TIFF's first band, with the cell and the units that GeoTIFF's tags give it.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiffio.h>

#include "scene/flat_image.h"
#include "scene/heightmap.h"
#include "support/numbers.h"

enum { PIXEL_SCALE = 33550, TIE_POINTS = 33922, TRANSFORMATION = 34264, GEO_KEYS = 34735, NO_DATA = 42113 };
enum { MODEL_TYPE_KEY = 1024, LINEAR_UNITS_KEY = 3076, VERTICAL_UNITS_KEY = 4099 };
enum { GEOGRAPHIC = 2, FOOT = 9002, SURVEY_FOOT = 9003, MOST_BLOCK_BYTES = INT32_MAX };

/// The file in memory, and libtiff's first complaint.
typedef struct source {
    const un_buffer *bytes;
    uint64_t at;
    char complaint[160];
} source;

static tmsize_t read_bytes(thandle_t handle, void *to, tmsize_t wanted) {
    source *from = handle;
    uint64_t left = from->at < from->bytes->size ? from->bytes->size - from->at : 0;
    size_t count = (size_t)((uint64_t)wanted < left ? (uint64_t)wanted : left);
    if (count > 0) {
        memcpy(to, from->bytes->data + from->at, count);
    }
    from->at += count;
    return (tmsize_t)count;
}

static toff_t size_of(thandle_t handle) {
    return ((const source *)handle)->bytes->size;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    source *from = handle;
    from->at = offset + (whence == SEEK_CUR ? from->at : (whence == SEEK_END ? size_of(handle) : 0));
    return from->at;
}

static int close_nothing(thandle_t handle) {
    (void)handle;
    return 0;
}

/// `handle` is null for a warning.
static int hear(TIFF *file, void *handle, const char *module, const char *format, va_list arguments) {
    (void)file;
    (void)module;
    source *from = handle;
    if (from != NULL && from->complaint[0] == '\0') {
        vsnprintf(from->complaint, sizeof from->complaint, format, arguments);
    }
    return 1;
}

/// A tag that libtiff may not know, which has at least `least` values of that type. Otherwise null.
static const void *tag_of(TIFF *file, uint32_t tag, TIFFDataType type, uint32_t least, uint32_t *count) {
    const TIFFField *field = TIFFFindField(file, tag, TIFF_ANY);
    void *values = NULL;
    uint16_t short_count = 0;
    *count = 0;
    if (field == NULL || TIFFFieldDataType(field) != type) {
        return NULL;
    }
    if (TIFFFieldPassCount(field) == 0) {
        *count = type == TIFF_ASCII && TIFFGetField(file, tag, &values) == 1 ? (uint32_t)strlen(values) : 0;
    } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
        TIFFGetField(file, tag, count, &values);
    } else if (TIFFGetField(file, tag, &short_count, &values) == 1) {
        *count = short_count;
    }
    return *count >= least ? values : NULL;
}

/// 0 if the file lacks it.
static int geo_key(TIFF *file, int key) {
    uint32_t count = 0;
    const uint16_t *keys = tag_of(file, GEO_KEYS, TIFF_SHORT, 4, &count);
    for (uint32_t i = 4; keys != NULL && i + 4 <= count; i += 4) {
        if (keys[i] == key && keys[i + 1] == 0) {
            return keys[i + 3];
        }
    }
    return 0;
}

static double metres_in(int unit) {
    return unit == FOOT ? 0.3048 : (unit == SURVEY_FOOT ? 1200.0 / 3937 : 1);
}

static void find_cell(TIFF *file, un_heightmap *map) {
    uint32_t count = 0;
    const double *scale = tag_of(file, PIXEL_SCALE, TIFF_DOUBLE, 2, &count);
    const double *tie = tag_of(file, TIE_POINTS, TIFF_DOUBLE, 6, &count);
    const double *matrix = tag_of(file, TRANSFORMATION, TIFF_DOUBLE, 16, &count);
    double middle_row = map->heights.height / 2.0;
    double latitude = (double)NAN;
    if (scale != NULL) {
        map->cell[0] = fabs(scale[0]);
        map->cell[1] = fabs(scale[1]);
        latitude = tie != NULL ? tie[4] - (middle_row - tie[1]) * scale[1] : latitude;
    } else if (matrix != NULL) {
        map->cell[0] = sqrt(matrix[0] * matrix[0] + matrix[4] * matrix[4]);
        map->cell[1] = sqrt(matrix[1] * matrix[1] + matrix[5] * matrix[5]);
        latitude = matrix[7] + middle_row * matrix[5];
    }
    if (geo_key(file, MODEL_TYPE_KEY) == GEOGRAPHIC) {
        un_heightmap_from_degrees(map, isnan(latitude) ? 0 : latitude);
        return;
    }
    if (geo_key(file, MODEL_TYPE_KEY) == 0) {
        un_heightmap_guess_degrees(map, tie != NULL ? tie[3] : (matrix != NULL ? matrix[3] : 0), latitude);
    }
    map->cell[0] *= metres_in(geo_key(file, LINEAR_UNITS_KEY));
    map->cell[1] *= metres_in(geo_key(file, LINEAR_UNITS_KEY));
}

/// How its samples lie: in blocks, which are tiles or strips.
typedef struct layout {
    uint16_t bits;
    uint16_t format;
    size_t pixel_bytes;
    uint32_t block[2];
    double no_data;
    double metres;
} layout;

static double sample_at(const layout *kept, const unsigned char *bytes) {
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        float f32;
        double f64;
    } value = {.f64 = 0};
    memcpy(&value, bytes, kept->bits / 8u);
    if (kept->format == SAMPLEFORMAT_IEEEFP) {
        return kept->bits == 64 ? value.f64 : (double)value.f32;
    }
    double whole = kept->bits == 8 ? value.u8 : (kept->bits == 16 ? value.u16 : value.u32);
    return kept->format == SAMPLEFORMAT_INT && whole >= ldexp(1, kept->bits - 1) ? whole - ldexp(1, kept->bits) : whole;
}

/// Any unsigned value may be a share of the scene's range, so only a declared one is a void.
static float height_of(const layout *kept, double value) {
    if (kept->format == SAMPLEFORMAT_UINT) {
        return value == kept->no_data ? NAN : (float)(value * kept->metres);
    }
    return (float)((double)un_height_or_void(value, kept->no_data) * kept->metres);
}

static undine_status find_layout(TIFF *file, const undine_image *heights, layout *kept, undine_error *error) {
    uint16_t bands = 1;
    uint16_t planes = PLANARCONFIG_CONTIG;
    *kept = (layout){.block = {heights->width, heights->height}, .no_data = (double)NAN};
    TIFFGetFieldDefaulted(file, TIFFTAG_BITSPERSAMPLE, &kept->bits);
    TIFFGetFieldDefaulted(file, TIFFTAG_SAMPLEFORMAT, &kept->format);
    TIFFGetFieldDefaulted(file, TIFFTAG_SAMPLESPERPIXEL, &bands);
    TIFFGetFieldDefaulted(file, TIFFTAG_PLANARCONFIG, &planes);
    TIFFGetField(file, TIFFTAG_TILEWIDTH, &kept->block[0]);
    TIFFGetField(file, TIFFIsTiled(file) != 0 ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &kept->block[1]);
    kept->block[1] = TIFFIsTiled(file) == 0 && kept->block[1] > heights->height ? heights->height : kept->block[1];
    kept->pixel_bytes = (size_t)kept->bits / 8 * (planes == PLANARCONFIG_CONTIG ? bands : 1);
    kept->metres = metres_in(geo_key(file, VERTICAL_UNITS_KEY));
    uint32_t length = 0;
    const char *no_data = tag_of(file, NO_DATA, TIFF_ASCII, 1, &length);
    if (no_data != NULL &&
        !un_number_parse(un_span_trim((un_span){no_data, strnlen(no_data, length)}), '.', &kept->no_data)) {
        kept->no_data = (double)NAN;
    }
    bool is_whole = kept->format == SAMPLEFORMAT_UINT || kept->format == SAMPLEFORMAT_INT;
    if (!(is_whole && (kept->bits == 8 || kept->bits == 16 || kept->bits == 32)) &&
        !(kept->format == SAMPLEFORMAT_IEEEFP && (kept->bits == 32 || kept->bits == 64))) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "its samples have %u bits, and must be integers of 8, 16 or 32, or floats of 32 or 64",
                       (unsigned)kept->bits);
    }
    double bytes = (double)kept->block[0] * kept->block[1] * (double)kept->pixel_bytes;
    return bytes > 0 && bytes <= MOST_BLOCK_BYTES
               ? UNDINE_OK
               : UN_FAIL(error, UNDINE_INVALID, "its tiles or strips take %.0f bytes each", bytes);
}

static bool read_block(TIFF *file, const layout *kept, unsigned char *block, const uint32_t corner[2],
                       undine_image *heights) {
    uint32_t columns = heights->width - corner[0] < kept->block[0] ? heights->width - corner[0] : kept->block[0];
    uint32_t rows = heights->height - corner[1] < kept->block[1] ? heights->height - corner[1] : kept->block[1];
    size_t row_bytes = kept->block[0] * kept->pixel_bytes;
    tmsize_t wanted = (tmsize_t)(rows * row_bytes);
    tmsize_t got = TIFFIsTiled(file) != 0
                       ? TIFFReadEncodedTile(file, TIFFComputeTile(file, corner[0], corner[1], 0, 0), block, wanted)
                       : TIFFReadEncodedStrip(file, TIFFComputeStrip(file, corner[1], 0), block, wanted);
    for (size_t row = 0; got == wanted && row < rows; row++) {
        float *to = heights->pixels + (corner[1] + row) * heights->width + corner[0];
        for (size_t column = 0; column < columns; column++) {
            to[column] = height_of(kept, sample_at(kept, block + row * row_bytes + column * kept->pixel_bytes));
        }
    }
    return got == wanted;
}

static void find_unit(const layout *kept, un_heightmap *map) {
    if (kept->format == SAMPLEFORMAT_IEEEFP) {
        map->unit = map->cell[0] > 0 ? UN_METRES : UN_METRES_OR_SHARES;
        return;
    }
    map->unit = map->cell[0] > 0 || kept->format == SAMPLEFORMAT_INT ? UN_METRES_OR_SHARES : UN_SHARES;
    map->most = (ldexp(1, kept->bits - (kept->format == SAMPLEFORMAT_INT)) - 1) * kept->metres;
}

static undine_status refuse(const source *from, undine_error *error) {
    return UN_FAIL(error, UNDINE_INVALID, "the TIFF is damaged or cut short (%s)", from->complaint);
}

/// About the tightest that a flat grid is packed.
enum { MOST_PIXELS_PER_BYTE = 8400 };

static undine_status read_file(TIFF *file, const source *from, un_heightmap *map, undine_error *error) {
    uint32_t size[2] = {0, 0};
    layout kept;
    TIFFGetField(file, TIFFTAG_IMAGEWIDTH, &size[0]);
    TIFFGetField(file, TIFFTAG_IMAGELENGTH, &size[1]);
    UN_TRY(un_image_check_claim(size[0], size[1], from->bytes->size, MOST_PIXELS_PER_BYTE, error));
    UN_TRY(un_heightmap_allocate(map, size[0], size[1], error));
    UN_TRY(find_layout(file, &map->heights, &kept, error));
    UN_TRY(un_image_check_claim(kept.block[0], kept.block[1], from->bytes->size, MOST_PIXELS_PER_BYTE, error));
    find_cell(file, map);
    find_unit(&kept, map);
    unsigned char *block = calloc((size_t)kept.block[0] * kept.block[1], kept.pixel_bytes);
    undine_status status = block != NULL ? UNDINE_OK : UN_FAIL_MEMORY(error);
    for (uint32_t row = 0; status == UNDINE_OK && row < size[1]; row += kept.block[1]) {
        for (uint32_t column = 0; status == UNDINE_OK && column < size[0]; column += kept.block[0]) {
            status = read_block(file, &kept, block, (const uint32_t[2]){column, row}, &map->heights)
                         ? UNDINE_OK
                         : refuse(from, error);
        }
    }
    free(block);
    return status;
}

undine_status un_heightmap_read_tiff(const un_buffer *bytes, un_heightmap *map, undine_error *error) {
    source from = {.bytes = bytes};
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (options == NULL) {
        return UN_FAIL_MEMORY(error);
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, hear, &from);
    TIFFOpenOptionsSetWarningHandlerExtR(options, hear, NULL);
    TIFF *file =
        TIFFClientOpenExt("it", "rm", &from, read_bytes, read_bytes, seek, close_nothing, size_of, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    if (file == NULL) {
        return refuse(&from, error);
    }
    undine_status status = read_file(file, &from, map, error);
    TIFFClose(file);
    return status;
}
