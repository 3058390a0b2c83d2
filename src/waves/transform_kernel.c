#include "waves/transform.h"

#include <string.h>

#include "math/elementary.h"
#include "math/fft.h"

_Static_assert(UN_FFT_SIZE == UNDINE_TILE_TEXELS, "a tile is one transform wide");

/// Added to the constant harmonic, it reaches every output for free and leaves its nearest integer in the bits from 6
/// up. The six below absorb the roundings on the way.
#define TEXEL_BIAS (0x1.8p17f + 0.5f)

enum { HALF_TILE = UNDINE_TILE_TEXELS / 2 };

/// The complex amplitudes of a row of harmonics in each lane, indexed by kx + UN_FFT_BAND.
typedef struct spectrum_rows {
    vc height[UN_MODE_COLUMNS];
    vc rate[UN_MODE_COLUMNS];
} spectrum_rows;

static float wavenumber_per_harmonic(const un_transform *transform) {
    return (float)(UN_TAU / transform->cascade->tile.length);
}

UN_INLINE vc waves_at(const un_mode_set *set, const float *amplitudes, int column, int row, un_instant instant) {
    vi cycles = vi_load(&set->cycles[column][row]);
    vi at_tick = vi_add(vi_load(&set->phases[column][row]), vi_mul(cycles, vi_splat(0u - instant.ticks)));
    vf turns = vf_sub(vi_to_turns(at_tick), vf_scale(vi_to_turns(cycles), instant.fraction));
    return vc_scale(vc_from_turns(turns), vf_load(&amplitudes[row]));
}

/// One more than the highest kx that holds waves in a strip of rows. The band is a disc.
static int row_reach(const un_tile *tile, int row) {
    int inner = row - row % UN_STRIP;
    int reach = (int)un_sqrt(tile->band * tile->band - inner * inner) + 2;
    return reach < tile->band ? reach : tile->band;
}

static void advance_rows(const un_transform *transform, int row, int reach, spectrum_rows *rows) {
    const un_modes *modes = transform->cascade->modes;
    for (int column = UN_FFT_BAND - reach + 1; column < UN_FFT_BAND + reach; column++) {
        vc along =
            waves_at(&modes->along, transform->cascade->amplitudes->along[column], column, row, transform->instant);
        vc against =
            waves_at(&modes->against, transform->cascade->amplitudes->against[column], column, row, transform->instant);
        rows->height[column] = (vc){vf_add(along.re, against.re), vf_sub(along.im, against.im)};
        along = vc_scale(along, vf_load(&modes->along.frequencies[column][row]));
        against = vc_scale(against, vf_load(&modes->against.frequencies[column][row]));
        rows->rate[column] = (vc){vf_add(along.im, against.im), vf_sub(against.re, along.re)};
    }
}

static void fill_source(const un_transform *transform, const spectrum_rows *rows, int row, int reach, un_source source,
                        vc in[UN_FFT_INPUTS]) {
    const vc *base = source >= UN_HEIGHT_RATE ? rows->rate : rows->height;
    bool of_potential = source != UN_HEIGHT && source != UN_HEIGHT_DX && source != UN_HEIGHT_RATE;
    bool once = source == UN_HEIGHT_DX || source == UN_POTENTIAL_DX || source == UN_POTENTIAL_RATE_DX;
    float per_harmonic = wavenumber_per_harmonic(transform);
    for (int column = UN_FFT_BAND - reach + 1; column < UN_FFT_BAND + reach; column++) {
        float kx = (float)(column - UN_FFT_BAND) * per_harmonic;
        vc value = base[column];
        if (of_potential) {
            value = vc_scale(value, vf_load(&transform->cascade->modes->reach[column][row]));
        }
        if (source == UN_POTENTIAL_DXX) {
            value = vc_scale(value, vf_splat(-kx * kx));
        }
        in[column] = once ? vc_scale_i(value, kx) : value;
    }
}

/// Where a row of a half transform begins, in the vector of columns from x on. Its imaginary parts follow.
UN_INLINE size_t half_index(int x, int row) {
    return 2 * ((size_t)x * UN_HALF_ROWS + (size_t)row * UN_LANES);
}

UN_INLINE void keep_parts(void *context, int point, vc value) {
    const un_fft_ending *ending = context;
    vf(*parts)[UN_FFT_SIZE] = ending->destination;
    parts[0][un_fft_output(ending, point)] = value.re;
    parts[1][un_fft_output(ending, point)] = value.im;
}

/// Transforms `in` and stores it transposed: lanes hold rows until here, and columns from here on.
static void transform_into_half(const un_transform *transform, const vc *in, int row, un_half_transform *half) {
    vf parts[2][UN_FFT_SIZE];
    un_fft_run(transform->fft, in, transform->cascade->tile.band, keep_parts, parts);
    for (int x = 0; x < UN_FFT_SIZE; x += UN_LANES) {
        UN_UNROLL
        for (int part = 0; part < 2; part++) {
            vf columns[UN_LANES];
            const float *rows[UN_LANES];
            UN_UNROLL
            for (int lane = 0; lane < UN_LANES; lane++) {
                rows[lane] = (const float *)&parts[part][x + lane];
            }
            vf_load_transposed(rows, columns);
            UN_UNROLL
            for (int lane = 0; lane < UN_LANES; lane++) {
                vf_store(&half->parts[half_index(x, row + lane)] + part * UN_LANES, columns[lane]);
            }
        }
    }
}

void UN_KERNEL(un_transform_rows)(const un_transform *transform, int first_row) {
    spectrum_rows rows;
    vc in[UN_FFT_INPUTS];
    memset(in, 0, sizeof in);
    int reach = row_reach(&transform->cascade->tile, first_row);
    for (int row = (first_row + UN_LANES - 1) / UN_LANES * UN_LANES; row < first_row + UN_TASK_ROWS; row += UN_LANES) {
        advance_rows(transform, row, reach, &rows);
        for (int source = 0; source < UN_SOURCE_COUNT; source++) {
            if ((transform->sources >> source & 1) != 0) {
                fill_source(transform, &rows, row, reach, (un_source)source, in);
                transform_into_half(transform, in, row, transform->halves[source]);
            }
        }
    }
}

UN_INLINE vc load_half(const un_half_transform *half, int x, int row) {
    const float *parts = &half->parts[half_index(x, row)];
    return (vc){vf_load(parts), vf_load(parts + UN_LANES)};
}

/// What takes each of a plane's sources to its field, in steps.
typedef struct pairing {
    const un_half_transform *firsts;
    const un_half_transform *seconds;
    float first_factor;
    /// For each kz. An odd derivative also brings a factor of i.
    float second_factors[UN_FFT_BAND];
    bool second_is_odd;
    /// A lone field is paired with itself, this many columns on, and so takes half as many transforms.
    int second_offset;
    int band;
} pairing;

static void plan_pairing(pairing *pair, const un_transform *transform, undine_plane plane) {
    un_plane_recipe recipe = un_plane_recipes[plane];
    const float *steps = transform->cascade->steps.of[plane];
    pair->firsts = transform->halves[recipe.first];
    pair->seconds = transform->halves[recipe.second];
    pair->first_factor = 1 / steps[0];
    pair->second_is_odd = recipe.z_derivatives == 1;
    pair->second_offset = recipe.z_derivatives == 0 ? HALF_TILE : 0;
    pair->band = transform->cascade->tile.band;
    for (int row = 0; row < pair->band; row++) {
        float kz = (float)row * wavenumber_per_harmonic(transform);
        float factors[] = {1, kz, -kz * kz};
        pair->second_factors[row] = factors[recipe.z_derivatives] / steps[1];
    }
}

/// The harmonics of first + i * second. Those at -kz follow from each field being real.
static void pair_up(const pairing *pair, int x, vc *restrict in) {
    for (int row = 0; row < pair->band; row++) {
        vc first = vc_scale(load_half(pair->firsts, x, row), vf_splat(pair->first_factor));
        vc second = load_half(pair->seconds, x + pair->second_offset, row);
        float factor = pair->second_factors[row];
        second = pair->second_is_odd ? vc_scale_i(second, factor) : vc_scale(second, vf_splat(factor));
        in[UN_FFT_BAND - row] = (vc){vf_add(first.re, second.im), vf_sub(second.re, first.im)};
        in[UN_FFT_BAND + row] = vc_add_i(first, second);
    }
    in[UN_FFT_BAND] = vc_add(in[UN_FFT_BAND], (vc){vf_splat(TEXEL_BIAS), vf_splat(TEXEL_BIAS)});
}

UN_INLINE void store_texels(const un_fft_ending *ending, int point, size_t column, vf first, vf second) {
    un_texel *texels = (un_texel *)ending->destination + (size_t)un_fft_output(ending, point) * UN_ROW_TEXELS + column;
    vi_store(texels, vi_join16_from6(vf_bits(first), vf_bits(second)));
    UN_PREFETCH(texels + UN_STRIP); // no processor foresees a walk down a column
}

UN_INLINE void store_pair(void *ending, int point, vc value) {
    store_texels(ending, point, 0, value.re, value.im);
}

UN_INLINE void store_lone(void *ending, int point, vc value) {
    store_texels(ending, point, 0, value.re, vf_splat(0));
    store_texels(ending, point, HALF_TILE, value.im, vf_splat(0));
}

static void repeat_edges(un_texel *texels) {
    for (size_t row = 0; row < UNDINE_TILE_TEXELS; row++) {
        texels[row * UN_ROW_TEXELS + UNDINE_TILE_TEXELS] = texels[row * UN_ROW_TEXELS];
    }
    memcpy(texels + (size_t)UNDINE_TILE_TEXELS * UN_ROW_TEXELS, texels, UN_ROW_TEXELS * sizeof *texels);
}

void UN_KERNEL(un_transform_plane)(const un_transform *transform, undine_plane plane, un_texel *texels) {
    pairing pair;
    plan_pairing(&pair, transform, plane);
    vc in[UN_FFT_INPUTS];
    memset(in, 0, sizeof in);
    for (int x = 0; x < UNDINE_TILE_TEXELS - pair.second_offset; x += UN_LANES) {
        pair_up(&pair, x, in);
        if (pair.second_offset == 0) {
            un_fft_run(transform->fft, in, pair.band, store_pair, texels + x);
        } else {
            un_fft_run(transform->fft, in, pair.band, store_lone, texels + x);
        }
    }
    repeat_edges(texels);
}
