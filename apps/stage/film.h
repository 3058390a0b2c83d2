// The textures that a picture passes through, and its way from radiance to the screen.
#pragma once

#include "stage/programs.h"

typedef struct stage_film {
    /// The sky at the picture's size.
    un_gl_texture sky;
    /// What is drawn into, at `samples` times that size.
    un_gl_texture scene;
    un_gl_texture depth;
    int samples;
    /// At the picture's size again. Its mipmaps give the lens's glare.
    un_gl_texture resolved;
    un_gl_texture display;
} stage_film;

/// A film for data keeps full floats, and has only `scene` and `depth`.
undine_status stage_film_init(stage_film *film, const stage_programs *programs, int width, int height, int samples,
                              bool for_data, undine_error *error);

/// Fills the scene from the sky, or with zeros if the film is for data, and leaves it bound with its depth cleared.
void stage_film_begin(const stage_film *film, stage_programs *programs);

/// Reads the picture as four floats a pixel, bottom row first.
void stage_film_read_linear(const stage_film *film, stage_programs *programs, float *pixels);

/// Reads it tone-mapped, as four bytes of sRGB a pixel.
void stage_film_read_display(const stage_film *film, stage_programs *programs, float exposure, uint8_t *pixels);
