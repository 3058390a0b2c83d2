// One step of linear water waves on a patch, in which each harmonic turns by exactly its own frequency:
//
//     d height / dt = k tanh(kh) potential + source,     d potential / dt = -g height - pressure / density
//
// Half of a step's source goes in before the turn and half after it. With all of it at one end, a hull would feel its
// own waves half a step early or late, and early is a negative damping.
#pragma once

#include "base/jobs.h"
#include "math/cpu.h"
#include "math/lanes_plan.h"
#include "wake/grid.h"

/// A source counts in these shares of a cell's width. Integers add up to the same bits in any order.
#define UN_WAKE_SOURCE_UNIT 0x1p-22

/// In m/s: a kick of the potential counts in this many of those.
#define UN_WAKE_KICK_SPEED 16.0

enum { UN_WAKE_MOST_STRIPS = UN_LANES_MOST_POINTS / UN_WAKE_STRIP };

/// Of the harmonics kx and -kx, for a strip of kz.
typedef struct un_wake_modes {
    float frequencies[UN_WAKE_STRIP];
    /// The height over the potential in a travelling wave.
    float ratios[UN_WAKE_STRIP];
    /// In 1/s.
    float dampings[UN_WAKE_STRIP];
} un_wake_modes;

typedef struct un_wake_solver {
    un_lanes_plan plan;
    /// Harmonics from this one up are dropped: their waves would span under three cells.
    int band;
    /// Indexed [strip of kz][kx].
    un_wake_modes *modes;
    /// Two rows of un_lanes_place(size) complex numbers for each kz. Only the kernel knows their order, and that of the
    /// rotations.
    void *spectrum;
    /// What a step does to each of the modes. It is worked out again unless it is there from one of the same length.
    void *rotations;
    bool has_rotations;

    /// For this step. Planes are laid out as wake/grid.h says.
    float step;
    float *heights;
    float *potentials;
    float *next_heights;
    float *next_potentials;
    /// The bits of signed integers. The step clears them, and the marks of the strips that had any.
    uint32_t *sources;
    uint32_t *kicks;
    bool is_stirred[UN_WAKE_MOST_STRIPS];
    float half_source_unit;
    /// What the rim leaves of a wave, for each slot along x and z.
    float kept[2][UN_LANES_MOST_POINTS];
    /// 1 on land and 0 in the water, or null; and the share that land takes.
    const float *land;
    float taken_by_land;
    /// How far the current carries the water along x and z, in turns of the first harmonic.
    float drift[2];

    /// From this step: the greatest height in each column, and for each kz the squared heights, plain and times k.
    float peaks[UN_LANES_MOST_POINTS];
    float squares[2][UN_LANES_MOST_POINTS / 2];
} un_wake_solver;

/// Works on one strip of columns. `scratch` has room for a transform of the widest vectors.
typedef void un_wake_pass(un_wake_solver *solver, int strip, void *scratch);

/// The turn is a task of the solver for each strip of kz.
#define UN_DECLARE_WAKE_PASSES(simd)                                                                                   \
    un_wake_pass un_wake_analyse_##simd, un_wake_restore_##simd;                                                       \
    undine_task un_wake_turn_##simd;
UN_EACH_SIMD(UN_DECLARE_WAKE_PASSES)
