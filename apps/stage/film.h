// The textures that a picture passes through, and its way from radiance to the screen.
#pragma once

#include "stage/programs.h"

typedef struct film_def {
    int width;
    int height;
    /// Rows that are drawn under the picture and then cut off: a refracted ray bends down, and so looks there.
    int margin;
    /// Along each side of a pixel.
    int samples;
    /// A film for data keeps full floats, and has only the plate `scene`, without its sky.
    bool for_data;
    bool has_mirror;
} film_def;

/// What one camera draws into.
typedef struct film_plate {
    /// With one sample a pixel.
    un_gl_texture sky;
    un_gl_texture color;
    un_gl_texture depth;
} film_plate;

typedef struct stage_film {
    film_def def;
    film_plate scene;
    film_plate mirror;
    /// At the picture's own size. Its mipmaps give the lens's glare.
    un_gl_texture resolved;
    un_gl_texture display;
    bool is_developed;
} stage_film;

/// Gives up the samples, and then the margin, if the driver cannot hold them.
undine_status stage_film_init(stage_film *film, const stage_programs *programs, film_def def, undine_error *error);
void stage_film_free(stage_film *film, const un_gl *gl);

/// Fills a plate from its sky, or with zeros if it has none, and leaves it bound with its depth cleared.
void stage_film_begin(const film_plate *plate, stage_programs *programs);

/// Reads the picture as four floats a pixel, bottom row first.
void stage_film_read_linear(const stage_film *film, stage_programs *programs, float *pixels);

/// Tone-maps it into `display`, which is left as the target.
void stage_film_develop(const stage_film *film, stage_programs *programs, float exposure);
