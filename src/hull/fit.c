#include "hull/fit.h"

#include <string.h>

#include "hull/hydrostatics.h"
#include "math/cholesky.h"

#define LEAST_DRAFT 0.1
/// Neighbouring drafts ask for nearly the same move; this keeps their differences from asking for a wild one.
#define DAMPING 1e-3

enum { ROUNDS = 4, DRAFTS = UN_FITTED_DRAFTS };

/// For one vertex: how the volume at each draft grows as it moves, as a share of what is wanted.
typedef un_vec3 gradients[DRAFTS];

un_displacements un_displacements_of(const un_shell *shell) {
    un_box box = un_shell_bounds(shell);
    un_displacements found;
    for (int i = 0; i < DRAFTS; i++) {
        // Closer together low down, where the volume is small.
        double along = i / (DRAFTS - 1.0);
        double share = LEAST_DRAFT + (1 - LEAST_DRAFT) * along * (0.3 + 0.7 * along);
        found.levels[i] = box.low.of[1] + share * un_box_size(box).of[1];
        found.volumes[i] = un_max(un_immerse(shell, un_axis(1), found.levels[i]).volume, 1e-30);
    }
    return found;
}

static double lack_at(const un_shell *shell, const un_displacements *wanted, int draft) {
    return 1 - un_immerse(shell, un_axis(1), wanted->levels[draft]).volume / wanted->volumes[draft];
}

double un_misfit(const un_shell *shell, const un_displacements *wanted) {
    double worst = 0;
    for (int draft = 0; draft < DRAFTS; draft++) {
        worst = un_max(worst, un_abs(lack_at(shell, wanted, draft)));
    }
    return worst;
}

/// Clipping the triangle of the unit vectors gives each corner's part in the wet area.
static un_vec3 wet_parts(un_triangle face, double level) {
    un_triangle whole = {{un_axis(0), un_axis(1), un_axis(2)}};
    double depths[3] = {level - face.corners[0].of[1], level - face.corners[1].of[1], level - face.corners[2].of[1]};
    un_triangle wet[2];
    un_vec3 parts = {{0}};
    for (int piece = un_clip_triangle(whole, depths, wet) - 1; piece >= 0; piece--) {
        parts = un_add_scaled(parts, un_triangle_middle(wet[piece]), 2 * un_area_vector(wet[piece]).of[0]);
    }
    return parts;
}

static void find_gradients(const un_shell *shell, const un_displacements *wanted, gradients *all) {
    memset(all, 0, shell->vertex_count * sizeof *all);
    for (uint32_t i = 0; i < shell->triangle_count * DRAFTS; i++) {
        un_triangle face = un_shell_triangle(shell, i / DRAFTS);
        un_vec3 parts = wet_parts(face, wanted->levels[i % DRAFTS]);
        for (int corner = 0; corner < 3; corner++) {
            un_vec3 *gradient = &all[shell->triangles[i / DRAFTS][corner]][i % DRAFTS];
            *gradient = un_add_scaled(*gradient, un_area_vector(face), parts.of[corner] / wanted->volumes[i % DRAFTS]);
        }
    }
}

/// One step of Gauss and Newton, to the move of least length.
static void improve(un_shell *shell, const un_displacements *wanted, gradients *all) {
    find_gradients(shell, wanted, all);
    double overlaps[DRAFTS * DRAFTS] = {0};
    double amounts[DRAFTS];
    for (uint32_t i = 0; i < shell->vertex_count * DRAFTS * DRAFTS; i++) {
        const un_vec3 *own = all[i / (DRAFTS * DRAFTS)];
        overlaps[i % (DRAFTS * DRAFTS)] += un_dot(own[i / DRAFTS % DRAFTS], own[i % DRAFTS]);
    }
    for (int draft = 0; draft < DRAFTS; draft++) {
        overlaps[draft * (DRAFTS + 1)] = overlaps[draft * (DRAFTS + 1)] * (1 + DAMPING) + 1e-30;
        amounts[draft] = un_clamp(lack_at(shell, wanted, draft), -0.1, 0.1);
    }
    un_cholesky_factor(overlaps, DRAFTS);
    un_cholesky_solve(overlaps, DRAFTS, amounts);
    for (uint32_t i = 0; i < shell->vertex_count * DRAFTS; i++) {
        shell->vertices[i / DRAFTS] =
            un_add_scaled(shell->vertices[i / DRAFTS], all[i / DRAFTS][i % DRAFTS], amounts[i % DRAFTS]);
    }
}

bool un_fit(un_shell *shell, un_heap *heap, const un_displacements *wanted) {
    gradients *all = un_allocate(heap, shell->vertex_count * sizeof *all);
    for (int round = 0; all != NULL && round < ROUNDS; round++) {
        improve(shell, wanted, all);
    }
    un_release(heap, all);
    return all != NULL;
}
