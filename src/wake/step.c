// Sets the solver up for a step, runs its passes, and takes stock.
#include "base/jobs.h"
#include "wake/patch.h"
#include "waves/laws.h"

/// In m^2/s. A natural surface, with its film and its stirring, damps ripples far more than clean water would.
#define VISCOSITY 3e-5
/// The rim's damping, in units of sqrt(g / its width). It takes 99% of a wave twice as long as it is wide.
#define RIM_DAMPING 1.7
/// That of land, in units of sqrt(g / a cell).
#define LAND_DAMPING 1.0
/// A patch goes calm once no wave has been higher, in metres, for this long.
#define LEAST_HEIGHT 2e-4
#define QUIET_SECONDS 2.0f
/// In metres. No legal source makes such a wave; it keeps a hostile one from overflowing.
#define ABSURD_HEIGHT 1e6f

typedef struct passes {
    un_wake_pass *analyse;
    undine_task *turn;
    un_wake_pass *restore;
} passes;

#define PASSES(simd) {un_wake_analyse_##simd, un_wake_turn_##simd, un_wake_restore_##simd},

/// The damping rises steeply towards the band's edge, which would otherwise ring.
static void tune_mode(un_wake_patch *patch, int kx, int kz) {
    const un_wake_grid *grid = &patch->wake.grid;
    double harmonic = un_max(un_sqrt(kx * kx + kz * kz), 1e-3);
    double k = UN_TAU * harmonic / (grid->resolution * grid->cell);
    double frequency = un_frequency(k, (double)patch->wake.depth);
    double edge = harmonic / (0.375 * grid->resolution);
    edge = edge * edge * edge * edge;
    un_wake_modes *modes = &patch->solver.modes[kz / UN_WAKE_STRIP * patch->solver.band + kx];
    modes->frequencies[kz % UN_WAKE_STRIP] = (float)frequency;
    modes->ratios[kz % UN_WAKE_STRIP] = (float)(k * un_tanh(k * (double)patch->wake.depth) / frequency);
    modes->dampings[kz % UN_WAKE_STRIP] =
        (float)((double)patch->def.damping + 2 * VISCOSITY * k * k + 0.5 * frequency * edge * edge * edge);
}

static void tune_strip(void *work, uint32_t strip) {
    un_wake_patch *patch = work;
    for (int i = 0; i < patch->solver.band * UN_WAKE_STRIP; i++) {
        tune_mode(patch, i / UN_WAKE_STRIP, (int)strip * UN_WAKE_STRIP + i % UN_WAKE_STRIP);
    }
}

static void lay_rim(un_wake_solver *solver, const un_wake_grid *grid, double step) {
    double width = UN_WAKE_RIM * grid->resolution;
    double rate = RIM_DAMPING * un_sqrt(UN_GRAVITY / (width * grid->cell));
    for (int node = 0; node < grid->resolution; node++) {
        double into = un_max(1 - un_wake_from_edge(grid, node) / width, 0);
        double loss = step * rate * into * into / (1.1 - into);
        float kept = (float)(1 / (1 + loss * (1 + loss / 2)));
        solver->kept[0][un_wake_slot(grid, 0, node)] = solver->kept[1][un_wake_slot(grid, 1, node)] = kept;
    }
}

static void prepare(un_wake_patch *patch, const un_wake_stepping *stepping) {
    un_wake_solver *solver = &patch->solver;
    const un_wake_grid *grid = &patch->wake.grid;
    solver->has_rotations = solver->step == (float)stepping->step;
    if (patch->tuned_for[0] != patch->wake.depth || patch->tuned_for[1] != patch->def.damping) {
        un_jobs_run(stepping->jobs, tune_strip, patch, (uint32_t)(solver->band / UN_WAKE_STRIP));
        solver->has_rotations = false;
        patch->tuned_for[0] = patch->wake.depth;
        patch->tuned_for[1] = patch->def.damping;
    }
    lay_rim(solver, grid, stepping->step);
    solver->step = (float)stepping->step;
    solver->heights = patch->wake.heights;
    solver->potentials = patch->wake.potentials;
    solver->next_heights = patch->spare_heights;
    solver->next_potentials = patch->spare_potentials;
    solver->half_source_unit = (float)(UN_WAKE_SOURCE_UNIT * grid->cell / 2);
    solver->land = patch->has_land ? patch->land : NULL;
    solver->taken_by_land = (float)(1 - un_exp(-stepping->step * LAND_DAMPING * un_sqrt(UN_GRAVITY / grid->cell)));
    for (int axis = 0; axis < 2; axis++) {
        solver->drift[axis] = (float)((double)stepping->current[axis] * stepping->step / (double)patch->def.extent);
    }
}

typedef struct sweep {
    un_wake_patch *patch;
    un_wake_pass *pass;
    int strips;
    int tasks;
} sweep;

static void run_strips(void *work, uint32_t task) {
    const sweep *run = work;
    // The first scratch that is free is likely to be in the cache still. There is one for each task.
    size_t slot = 0;
    while (!un_try_lock(&run->patch->scratch_locks[slot])) {
        slot = (slot + 1) % UN_WAKE_TASKS;
    }
    void *scratch = run->patch->scratch + slot * un_wake_scratch_bytes(run->patch->wake.grid.resolution);
    for (int strip = run->strips * (int)task / run->tasks; strip < run->strips * ((int)task + 1) / run->tasks;
         strip++) {
        run->pass(&run->patch->solver, strip, scratch);
    }
    un_unlock(&run->patch->scratch_locks[slot]);
}

static void run_sweep(un_wake_patch *patch, un_wake_pass *pass, const undine_jobs *jobs) {
    int strips = patch->wake.grid.resolution / UN_WAKE_STRIP;
    sweep run = {patch, pass, strips, strips < UN_WAKE_TASKS ? strips : UN_WAKE_TASKS};
    un_jobs_run(jobs, run_strips, &run, (uint32_t)run.tasks);
}

void un_wake_solve(un_wake_patch *patch, const un_wake_stepping *stepping) {
    static const passes of_each_simd[] = {UN_EACH_SIMD(PASSES)};
    const passes *own = &of_each_simd[stepping->simd];
    prepare(patch, stepping);
    run_sweep(patch, own->analyse, stepping->jobs);
    un_jobs_run(stepping->jobs, own->turn, &patch->solver, (uint32_t)(patch->solver.band / UN_WAKE_STRIP));
    run_sweep(patch, own->restore, stepping->jobs);
}

static float mean_wavenumber(const un_wake_solver *solver) {
    double sums[2] = {1e-60, 0};
    for (int i = 0; i < 2 * solver->band; i++) {
        // Each kz but the first stands for -kz too.
        sums[i % 2] += (double)solver->squares[i % 2][i / 2] * (i < 2 ? 1 : 2);
    }
    return (float)(sums[1] / sums[0]);
}

void un_wake_show(un_wake_patch *patch) {
    un_wake *wake = &patch->wake;
    const un_wake_solver *solver = &patch->solver;
    patch->spare_heights = wake->earlier_heights;
    patch->spare_potentials = wake->potentials;
    wake->earlier_heights = wake->heights;
    wake->heights = solver->next_heights;
    wake->potentials = solver->next_potentials;
    wake->wavenumber = mean_wavenumber(solver);
    wake->peaks[1] = wake->peaks[0];
    wake->peaks[0] = 1e-30f;
    for (int column = 0; column < wake->grid.resolution; column++) {
        wake->peaks[0] = solver->peaks[column] <= wake->peaks[0] ? wake->peaks[0] : solver->peaks[column];
    }
    bool is_quiet = !patch->is_stirred && (double)wake->peaks[0] < LEAST_HEIGHT * un_min(10 * wake->grid.cell, 1);
    patch->quiet_seconds = is_quiet ? patch->quiet_seconds + solver->step : 0;
    patch->is_stirred = false;
    if (patch->quiet_seconds >= QUIET_SECONDS || !(wake->peaks[0] < ABSURD_HEIGHT)) {
        un_wake_calm(patch);
    }
}
