// Radiance .hdr panoramas.
#include <stdlib.h>
#include <string.h>

#include "scene/flat_image.h"
#include "scene/scene.h"
#include "support/files.h"

#define STB_IMAGE_STATIC
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#ifndef __clang_analyzer__ // the linter judges our code, not stb's
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

/// A run of 127 pixels takes 8 bytes.
enum { MOST_MEGABYTES = 256, WIDEST = 8192, PIXEL_BYTES = 4, MOST_PIXELS_PER_BYTE = 16 };

/// stb_image does not notice a file that is cut short, so it reads through this, which does.
typedef struct source {
    const un_buffer *bytes;
    size_t used;
    bool overrun;
} source;

static int read_bytes(void *context, char *to, int wanted) {
    source *from = context;
    size_t left = from->bytes->size - from->used;
    size_t size = left < (size_t)wanted ? left : (size_t)wanted;
    if (size == 0) {
        // Zeros could keep the decoder in one place for ever; ones bring it to an end.
        from->overrun = true;
        memset(to, 1, (size_t)wanted);
        return wanted;
    }
    // It reads ahead in large pieces, but asks for a single pixel only when it needs one.
    from->overrun = from->overrun || (size < (size_t)wanted && wanted <= PIXEL_BYTES);
    memcpy(to, from->bytes->data + from->used, size);
    from->used += size;
    return (int)size;
}

static void skip_bytes(void *context, int count) {
    source *from = context;
    from->overrun = from->overrun || (size_t)count > from->bytes->size - from->used;
    from->used = from->overrun ? from->bytes->size : from->used + (size_t)count;
}

static int is_at_end(void *context) {
    const source *from = context;
    return from->overrun;
}

static undine_status check_shape(const un_buffer *bytes, undine_error *error) {
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory((const stbi_uc *)bytes->data, (int)bytes->size, &width, &height, &channels) == 0) {
        return UN_FAIL(error, UNDINE_INVALID, "it is not a Radiance .hdr picture");
    }
    if (width < 4 || width > WIDEST || height != width / 2) {
        return UN_FAIL(error, UNDINE_INVALID, "it is %d by %d, and must be twice as wide as high and 4 to %d wide",
                       width, height, WIDEST);
    }
    return un_image_check_claim(width, height, bytes->size, MOST_PIXELS_PER_BYTE, error);
}

static undine_status decode(const un_buffer *bytes, undine_image *image, undine_error *error) {
    UN_TRY(check_shape(bytes, error));
    int width = 0;
    int height = 0;
    int channels = 0;
    source from = {bytes, 0, false};
    stbi_io_callbacks callbacks = {read_bytes, skip_bytes, is_at_end};
    float *pixels = stbi_loadf_from_callbacks(&callbacks, &from, &width, &height, &channels, 3);
    if (pixels == NULL || from.overrun) {
        free(pixels);
        return UN_FAIL(error, UNDINE_INVALID, "the picture is damaged: %s",
                       from.overrun ? "it is cut short" : stbi_failure_reason());
    }
    *image = (undine_image){(uint32_t)width, (uint32_t)height, pixels};
    return UNDINE_OK;
}

static undine_status load(const char *path, void *image, undine_error *error) {
    return un_image_load(path, MOST_MEGABYTES, decode, image, error);
}

undine_status undine_scene_load_sky(const undine_scene *scene, undine_image *image, undine_error *error) {
    if (scene == NULL || image == NULL || scene->def.sky_file[0] == '\0') {
        return UN_FAIL(error, UNDINE_INVALID, "sky.file is empty, or the scene or the image is null");
    }
    undine_status status = un_scene_read_file(scene, "sky.file", scene->def.sky_file, load, image, error);
    return UN_AT(status, error, "%s", scene->path.data);
}

void undine_image_free(undine_image *image) {
    if (image != NULL) {
        free(image->pixels);
        *image = (undine_image){0};
    }
}
