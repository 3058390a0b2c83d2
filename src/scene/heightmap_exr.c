// An EXR's heights are its channel Y, else R, else the only one that it has.
#include <math.h>
#include <string.h>

#include <tinyexr.h>

#include "scene/flat_image.h"
#include "scene/heightmap.h"
#include "support/errors.h"

/// No compression packs more pixels than this into a byte.
enum { MOST_PIXELS_PER_BYTE = 2000 };

static undine_status refuse(const char *cause, undine_error *error) {
    undine_status status = UN_FAIL(error, UNDINE_INVALID, "the EXR is damaged or cut short (%.*s)",
                                   cause != NULL ? (int)strcspn(cause, "\n") : 0, cause != NULL ? cause : "");
    FreeEXRErrorMessage(cause);
    return status;
}

/// -1 if there is none.
static int height_channel(const EXRHeader *header) {
    int found = header->num_channels == 1 ? 0 : -1;
    for (int i = 0; i < header->num_channels; i++) {
        if (strcmp(header->channels[i].name, "Y") == 0) {
            return i;
        }
        found = strcmp(header->channels[i].name, "R") == 0 ? i : found;
    }
    return found;
}

/// A block of rows that are `stride` apart, with its corner at a column and a row.
static void copy_block(undine_image *heights, const unsigned char *block, const int corner[2], const int size[2],
                       size_t stride) {
    for (int row = 0; row < size[1] && (uint32_t)(corner[1] + row) < heights->height; row++) {
        for (int column = 0; column < size[0] && (uint32_t)(corner[0] + column) < heights->width; column++) {
            float value = 0;
            memcpy(&value, block + ((size_t)row * stride + (size_t)column) * sizeof value, sizeof value);
            heights->pixels[(size_t)(corner[1] + row) * heights->width + (size_t)(corner[0] + column)] =
                un_height_or_void((double)value, (double)NAN);
        }
    }
}

static void copy_channel(const EXRHeader *header, const EXRImage *image, int channel, undine_image *heights) {
    if (image->images != NULL) {
        copy_block(heights, image->images[channel], (const int[2]){0, 0}, (const int[2]){image->width, image->height},
                   (size_t)image->width);
    }
    for (int i = 0; image->tiles != NULL && i < image->num_tiles; i++) {
        const EXRTile *tile = &image->tiles[i];
        copy_block(heights, tile->images[channel],
                   (const int[2]){tile->offset_x * header->tile_size_x, tile->offset_y * header->tile_size_y},
                   (const int[2]){tile->width, tile->height}, (size_t)header->tile_size_x);
    }
}

static undine_status read_image(const un_buffer *bytes, EXRHeader *header, un_heightmap *map, undine_error *error) {
    int channel = height_channel(header);
    if (channel < 0 || header->pixel_types[channel] == TINYEXR_PIXELTYPE_UINT) {
        return UN_FAIL(error, UNDINE_INVALID, "it has no channel Y or R of floats");
    }
    int64_t columns = (int64_t)header->data_window.max_x - header->data_window.min_x + 1;
    int64_t rows = (int64_t)header->data_window.max_y - header->data_window.min_y + 1;
    UN_TRY(un_image_check_claim((double)columns, (double)rows, bytes->size,
                                (double)MOST_PIXELS_PER_BYTE / header->num_channels, error));
    UN_TRY(un_heightmap_allocate(map, columns > 0 ? (uint64_t)columns : 0, rows > 0 ? (uint64_t)rows : 0, error));
    header->requested_pixel_types[channel] = TINYEXR_PIXELTYPE_FLOAT;
    EXRImage image;
    const char *cause = NULL;
    InitEXRImage(&image);
    if (LoadEXRImageFromMemory(&image, header, (const unsigned char *)bytes->data, bytes->size, &cause) != 0) {
        return refuse(cause, error);
    }
    copy_channel(header, &image, channel, &map->heights);
    FreeEXRImage(&image);
    map->unit = UN_METRES_OR_SHARES;
    return UNDINE_OK;
}

undine_status un_heightmap_read_exr(const un_buffer *bytes, un_heightmap *map, undine_error *error) {
    const unsigned char *data = (const unsigned char *)bytes->data;
    EXRVersion version;
    if (ParseEXRVersionFromMemory(&version, data, bytes->size) != 0 || version.multipart != 0 ||
        version.non_image != 0) {
        return UN_FAIL(error, UNDINE_INVALID, "it is not an EXR of one flat picture");
    }
    EXRHeader header;
    const char *cause = NULL;
    InitEXRHeader(&header);
    undine_status status = ParseEXRHeaderFromMemory(&header, &version, data, bytes->size, &cause) == 0
                               ? read_image(bytes, &header, map, error)
                               : refuse(cause, error);
    FreeEXRHeader(&header);
    return status;
}
