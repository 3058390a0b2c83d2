// A surface's waves as plain arrays, for renderers.
//
// The water that rests at `a` is displaced by the sum over the cascades of weight(a) * field(a), where a field is
// interpolated bilinearly between texels and repeats, and the horizontal part is multiplied by the choppiness. Each
// cascade also raises it by weight(a)^2 * lift. Gerstner waves and zones are in undine_layers. Wakes are
// added last, and are read at the displaced place. See docs/own_renderer.md.
#pragma once

#include <undine/generated/constants.h>
#include <undine/surface.h>

UNDINE_BEGIN_C

/// Each plane holds two fields, interleaved. D is the horizontal displacement and h the height.
typedef enum undine_plane {
    /// Dx, Dz
    UNDINE_PLANE_SHIFT = 0,
    /// h, dDx/dz
    UNDINE_PLANE_HEIGHT = 1,
    /// dh/dx, dh/dz
    UNDINE_PLANE_SLOPE = 2,
    /// dDx/dx, dDz/dz
    UNDINE_PLANE_STRETCH = 3,
    /// dDx/dt, dDz/dt
    UNDINE_PLANE_FLOW = 4,
    /// dh/dt, 0
    UNDINE_PLANE_RISE = 5,
    UNDINE_PLANE_COUNT = 6,
} undine_plane;

/// One cascade, as seen from an origin. The pointers last until the surface changes.
typedef struct undine_cascade {
    uint32_t size;
    /// Texels from one row of a plane to the next. Columns run to +X and rows to +Z.
    uint32_t row_texels;
    /// UNDINE_TILE_TEXELS rows and columns each. Null if the cascade is still or the surface is not made for that use.
    const int16_t *planes[UNDINE_PLANE_COUNT];
    /// A field is its integer times this, in metres, metres per metre or metres per second.
    float steps[UNDINE_PLANE_COUNT][2];

    float tiles_per_metre;
    /// Where the origin lies in the tile, from -0.5 to 0.5. The first texel is at 0.
    float origin_in_tile[2];
    /// 1 if the cascade moves the surface, or 0 if it only bends the normals that are drawn.
    uint32_t displaces;

    /// weight(a) = gain * (1 + UNDINE_GROUP_DEPTH * the sum of wave(turns + (a - origin) . turns_per_metre)),
    /// where wave(t) = f * (8 - 16 |f|) with f = t - round(t).
    float gain;
    float group_turns[UNDINE_GROUP_WAVE_COUNT];
    float group_turns_per_metre[UNDINE_GROUP_WAVE_COUNT][2];

    /// The water's choppiness, less what would fold a sea that is too steep to exist.
    float choppiness;
    /// Keeps the mean surface at the level, in m.
    float lift;
    /// The variances of the slope (both axes together) and of dDx/dx + dDz/dz, before weight and choppiness.
    float slope_variance;
    float stretch_variance;
    /// The variance of the horizontal displacement (both axes together), likewise.
    float shift_variance;
    /// Those of the height and of its Laplacian, likewise.
    float height_variance;
    float curvature_variance;
    /// Waters with the same number, above 0, have the same planes at the same time, or at any time unless their
    /// model is UNDINE_MODEL_SPECTRUM. No world uses one twice.
    uint64_t simulation;
} undine_cascade;

/// Fills `cascade`, whose `size` is `sizeof *cascade`, for the world position `origin` (x and z).
UNDINE_API undine_status undine_water_cascade_at(const undine_surface *surface, undine_water water, uint32_t index,
                                                 const double origin[2], undine_cascade *cascade, size_t size,
                                                 undine_error *error);

/// The waves that a cascade's planes are the sum of, for a renderer that sums them on the GPU.
///
/// Each array has a row of UNDINE_TILE_HARMONICS values, for kz from 0 up, for each kx from -UNDINE_TILE_HARMONICS up
/// to UNDINE_TILE_HARMONICS - 1. With k = 2 pi tiles_per_metre (kx, kz), the first of a pair is of the wave along k and
/// the second of that against it. Each wave has
///   w = amplitude * exp(2 pi i 2^-32 (phase - cycles * (ticks + tick_fraction))), with `cycles` signed,
/// and the height's Fourier coefficient is H = w[0] + conj(w[1]) at k, and conj(H) at -k where kz is not 0. That of
/// D is i k reach H, and that of dh/dt is -i (frequency[0] w[0] - frequency[1] conj(w[1])).
typedef struct undine_modes {
    uint32_t size;
    /// 0 if the cascade is still, or is no sum of such waves. Nothing else is then set.
    uint32_t sea_count;
    /// They are the same for as long as the cascade's `simulation` is.
    const uint32_t *phases[2];
    const uint32_t *cycles[2];
    const float *frequencies[2];
    const float *reach;
    /// A wave's squared amplitude is the weighted sum of its squared amplitudes in these seas.
    const float *amplitudes[UNDINE_MAX_MIXED_SEAS][2];
    /// Each stands for the same amplitudes for ever. 0 for some that change with the time.
    uint64_t seas[UNDINE_MAX_MIXED_SEAS];
    float weights[UNDINE_MAX_MIXED_SEAS];
    uint32_t ticks;
    float tick_fraction;
} undine_modes;

/// Fills `modes`, whose `size` is `sizeof *modes`. The pointers last until the surface changes.
UNDINE_API undine_status undine_water_modes_at(const undine_surface *surface, undine_water water, uint32_t index,
                                               undine_modes *modes, size_t size, undine_error *error);

/// The rest of the surface, as seen from an origin.
typedef struct undine_layers {
    uint32_t size;
    /// A direction that no weather changes, for laying patterns along.
    float grain;
    /// How far the wind has carried the air since time 0, along x and z.
    double blown[2];
    /// The directions of the two winds that count most, and the second one's share.
    float wind_directions[2];
    float wind_turned;

    /// With the angle t = 2 pi (turns + (a - origin) . turns_per_metre), which falls by turns_per_second, a wave raises
    /// the water that rests at `a` by amplitude * cos(t) and carries it by -shift * sin(t). All together lift it too.
    uint32_t wave_count;
    float wave_turns[UNDINE_MAX_GERSTNER_WAVES];
    float wave_turns_per_metre[UNDINE_MAX_GERSTNER_WAVES][2];
    float wave_turns_per_second[UNDINE_MAX_GERSTNER_WAVES];
    float wave_amplitudes[UNDINE_MAX_GERSTNER_WAVES];
    float wave_shifts[UNDINE_MAX_GERSTNER_WAVES][2];
    float lift;

    /// A factor that starts at 1 multiplies those waves and each cascade's weight, and its square the lift. Each zone
    /// in turn takes it to its own scale by 1 - smoothstep(0, falloff, the distance from its box - radius).
    uint32_t zone_count;
    float zone_centers[UNDINE_MAX_ZONES][2];
    /// The world's x and z of the box's own +Z.
    float zone_axes[UNDINE_MAX_ZONES][2];
    float zone_half_sizes[UNDINE_MAX_ZONES][2];
    float zone_radii[UNDINE_MAX_ZONES];
    float zone_falloffs[UNDINE_MAX_ZONES];
    float zone_scales[UNDINE_MAX_ZONES];
    /// The most that the factor is anywhere.
    float greatest_zone;
    uint32_t reserved;
} undine_layers;

/// Fills `layers`, whose `size` is `sizeof *layers`, for the world position `origin` (x and z).
UNDINE_API undine_status undine_water_layers(const undine_surface *surface, undine_water water, const double origin[2],
                                             undine_layers *layers, size_t size, undine_error *error);

/// Where a lake lies. Let p be a place along the box's own x and z, over `half_size`, and d its direction as a complex
/// number of unit length. The lake holds p if p is in the box and |p| is at most
/// mix(the box's radius towards d, mean_radius + the sum over k of dot(harmonics[k], d^(k + 1)), ragged).
typedef struct undine_outline {
    uint32_t size;
    float ragged;
    double center[2];
    /// The world's x and z of the box's own +Z.
    float axis[2];
    float half_size[2];
    float harmonics[UNDINE_OUTLINE_HARMONICS][2];
    float mean_radius;
    /// 0 for an ocean, which has no outline.
    uint32_t bounded;
} undine_outline;

/// Fills `outline`, whose `size` is `sizeof *outline`.
UNDINE_API undine_status undine_water_outline(const undine_surface *surface, undine_water water,
                                              undine_outline *outline, size_t size, undine_error *error);

UNDINE_END_C
