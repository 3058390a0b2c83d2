#include "waves/transform.h"

#include <string.h>

#include "math/elementary.h"
#include "math/fft.h"

_Static_assert(UN_FFT_SIZE == UNDINE_TILE_TEXELS, "a tile is one transform wide");

/// The complex amplitudes of a row of harmonics in each lane, indexed by kx + UN_FFT_BAND.
typedef struct spectrum_rows {
    vc height[UN_MODE_COLUMNS];
    vc rate[UN_MODE_COLUMNS];
} spectrum_rows;

static float wavenumber_per_harmonic(const un_transform *transform) {
    return (float)(UN_TAU / transform->cascade->tile.length);
}

UN_INLINE vc waves_at(const un_mode_set *set, int column, int row, un_instant instant) {
    vi cycles = vi_load(&set->cycles[column][row]);
    vi at_tick = vi_add(vi_load(&set->phases[column][row]), vi_mul(cycles, vi_splat(0u - instant.ticks)));
    vf turns = vf_sub(vi_to_turns(at_tick), vf_scale(vi_to_turns(cycles), instant.fraction));
    return vc_scale(vc_from_turns(turns), vf_load(&set->amplitudes[column][row]));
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
        vc along = waves_at(&modes->along, column, row, transform->instant);
        vc against = waves_at(&modes->against, column, row, transform->instant);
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

/// Lanes hold rows until here, and columns from here on.
static void finish_transposed(const un_fft_work *work, int row, un_half_transform *half) {
    for (int residue = 0; residue < UN_FFT_RESIDUES; residue += UN_LANES) {
        vf parts[8][2][UN_LANES];
        for (int lane = 0; lane < UN_LANES; lane++) {
            vc out[8];
            un_fft_finish(work, residue + lane, out);
            UN_UNROLL
            for (int j = 0; j < 8; j++) {
                parts[j][0][lane] = out[j].re;
                parts[j][1][lane] = out[j].im;
            }
        }
        for (int square = 0; square < 16; square++) {
            int x = residue + UN_FFT_RESIDUES * (square / 2);
            vf columns[UN_LANES];
            vf_transpose(parts[square / 2][square % 2], columns);
            UN_UNROLL
            for (int lane = 0; lane < UN_LANES; lane++) {
                vf_store(&half->strips[x / UN_STRIP][row + lane][square % 2][x % UN_STRIP], columns[lane]);
            }
        }
    }
}

void UN_KERNEL(un_transform_rows)(const un_transform *transform, int first_row) {
    spectrum_rows rows;
    un_fft_work work;
    vc in[UN_FFT_INPUTS];
    memset(in, 0, sizeof in);
    int reach = row_reach(&transform->cascade->tile, first_row);
    for (int row = first_row; row < first_row + UN_STRIP; row += UN_LANES) {
        advance_rows(transform, row, reach, &rows);
        for (int source = 0; source < UN_SOURCE_COUNT; source++) {
            if (transform->halves[source] != NULL) {
                fill_source(transform, &rows, row, reach, (un_source)source, in);
                un_fft_begin(transform->fft, in, &work);
                finish_transposed(&work, row, transform->halves[source]);
            }
        }
    }
}

UN_INLINE vc load_half(const un_half_transform *half, int x, int row) {
    const float(*parts)[UN_STRIP] = half->strips[x / UN_STRIP][row];
    return (vc){vf_load(&parts[0][x % UN_STRIP]), vf_load(&parts[1][x % UN_STRIP])};
}

/// The harmonics of first + i * second. Those at -kz follow from each field being real.
static void pair_up(const un_transform *transform, un_plane_recipe recipe, int x, vc in[UN_FFT_INPUTS]) {
    float per_harmonic = wavenumber_per_harmonic(transform);
    const un_half_transform *firsts = transform->halves[recipe.first];
    const un_half_transform *seconds = transform->halves[recipe.second];
    int band = transform->cascade->tile.band;
    for (int row = 0; row < band; row++) {
        float kz = (float)row * per_harmonic;
        vc first = load_half(firsts, x, row);
        vc second = vc_zero();
        if (recipe.z_derivatives == 1) {
            second = vc_scale_i(load_half(seconds, x, row), kz);
        } else if (recipe.z_derivatives == 2) {
            second = vc_scale(load_half(seconds, x, row), vf_splat(-kz * kz));
        }
        in[UN_FFT_BAND - row] = (vc){vf_add(first.re, second.im), vf_sub(second.re, first.im)};
        in[UN_FFT_BAND + row] = vc_add_i(first, second);
    }
}

static void finish_into_plane(const un_fft_work *work, float *column) {
    for (int residue = 0; residue < UN_FFT_RESIDUES; residue++) {
        vc out[8];
        un_fft_finish(work, residue, out);
        UN_UNROLL
        for (int j = 0; j < 8; j++) {
            vf_store_pairs(column + (size_t)(residue + UN_FFT_RESIDUES * j) * UN_ROW_FLOATS, out[j].re, out[j].im);
        }
    }
}

static void repeat_edges(float *plane) {
    for (size_t row = 0; row < UNDINE_TILE_TEXELS; row++) {
        float *first = plane + row * UN_ROW_FLOATS;
        memcpy(first + (size_t)2 * UNDINE_TILE_TEXELS, first, 2 * sizeof *first);
    }
    memcpy(plane + UNDINE_TILE_TEXELS * UN_ROW_FLOATS, plane, UN_ROW_FLOATS * sizeof *plane);
}

void UN_KERNEL(un_transform_plane)(const un_transform *transform, un_plane_recipe recipe, float *plane) {
    un_fft_work work;
    vc in[UN_FFT_INPUTS];
    memset(in, 0, sizeof in);
    for (int x = 0; x < UNDINE_TILE_TEXELS; x += UN_LANES) {
        pair_up(transform, recipe, x, in);
        un_fft_begin(transform->fft, in, &work);
        finish_into_plane(&work, plane + (size_t)2 * (size_t)x);
    }
    repeat_edges(plane);
}
