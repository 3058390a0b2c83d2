#include "hull/wrap.h"

#include "base/error.h"
#include "hull/fit.h"
#include "hull/holds.h"
#include "hull/inside.h"
#include "hull/simplify.h"

/// In metres, and as a share of the greatest extent.
#define LEAST_THICKNESS 1e-4
/// As a share of its box. A sheet or a cloud of loose faces encloses a few nodes by chance.
#define LEAST_FILLING 2e-3

static undine_status refuse_empty(undine_error *error) {
    return UN_FAIL(error, UNDINE_INVALID, "the shape encloses no volume, and so cannot float");
}

/// The middle of the longest run of inner nodes along an axis, from wall to wall.
static double middle_of_widest(const un_lattice *lattice, int axis) {
    double widest = 0;
    double middle = 0;
    for (int node = 0; node < lattice->node_count; node++) {
        int last = node;
        if (un_node_is(lattice, node, UN_INSIDE) && !un_node_is(lattice, node - lattice->strides[axis], UN_INSIDE)) {
            while (un_node_is(lattice, last + lattice->strides[axis], UN_INSIDE)) {
                last += lattice->strides[axis];
            }
            double low = un_exit_place(lattice, node, 2 * axis).of[axis];
            double high = un_exit_place(lattice, last, 2 * axis + 1).of[axis];
            middle = high - low > widest ? (low + high) / 2 : middle;
            widest = un_max(widest, high - low);
        }
    }
    return middle;
}

/// Without the rigging the box is smaller, and the cells finer. It stays centred on the beam, so that symmetry shows.
static un_box tighten(const un_lattice *lattice, un_box inner, un_box whole) {
    un_box box = whole;
    for (int axis = 0; axis < 3; axis++) {
        box.low.of[axis] = un_max(inner.low.of[axis] - 2 * lattice->cell.of[axis], whole.low.of[axis]);
        box.high.of[axis] = un_min(inner.high.of[axis] + 2 * lattice->cell.of[axis], whole.high.of[axis]);
    }
    int beam = un_beam_axis(box);
    double middle = middle_of_widest(lattice, beam);
    double half = un_max(box.high.of[beam] - middle, middle - box.low.of[beam]);
    box.low.of[beam] = middle - half;
    box.high.of[beam] = middle + half;
    return box;
}

static undine_status survey(un_lattice *lattice, un_heap *heap, const un_wrapping *wanted, un_box box, un_box *inner,
                            undine_error *error) {
    un_lattice_free(lattice, heap);
    if (!un_lattice_init(lattice, heap, wanted->source, box)) {
        return UN_FAIL_MEMORY(error);
    }
    *inner = un_mark_inside(lattice, wanted->is_art);
    return inner->low.of[0] <= inner->high.of[0] ? UNDINE_OK : refuse_empty(error);
}

/// The displacement of the skin before it is simplified.
static bool measure(un_displacements *curve, un_heap *heap, const un_shell *half, un_mirror mirror) {
    un_shell whole = {0};
    bool has_room = un_shell_append(&whole, heap, half) && un_shell_unfold(&whole, heap, mirror);
    if (has_room) {
        *curve = un_displacements_of(&whole);
    }
    un_shell_free(&whole, heap);
    return has_room;
}

static undine_status wrap(un_shell *shell, un_heap *heap, un_lattice *lattice, const un_wrapping *wanted,
                          un_findings *findings, undine_error *error) {
    uint32_t most = wanted->most_triangles;
    un_box whole = un_shell_bounds(wanted->source);
    un_vec3 size = un_box_size(whole);
    if (!(un_smallest(size) > LEAST_THICKNESS * un_max(un_largest(size), 1))) {
        return refuse_empty(error);
    }
    un_box inner;
    UN_TRY(survey(lattice, heap, wanted, whole, &inner, error));
    UN_TRY(survey(lattice, heap, wanted, tighten(lattice, inner, whole), &inner, error));
    un_mirror mirror = un_find_mirror(lattice);
    un_displacements curve;
    if (!un_skin(shell, heap, lattice, mirror) || !measure(&curve, heap, shell, mirror)) {
        return UN_FAIL_MEMORY(error);
    }
    if (curve.volumes[UN_FITTED_DRAFTS - 1] < LEAST_FILLING * size.of[0] * size.of[1] * size.of[2]) {
        return refuse_empty(error);
    }
    if (!un_simplify(shell, heap, mirror, mirror.axis < 0 ? most : most / 2) || !un_shell_unfold(shell, heap, mirror) ||
        !un_fit(shell, heap, &curve) || !un_find_holds(&findings->holds, heap, lattice, shell)) {
        return UN_FAIL_MEMORY(error);
    }
    findings->wrapped_triangles += wanted->source->triangle_count;
    findings->displacement_error = un_max(findings->displacement_error, un_misfit(shell, &curve));
    return shell->triangle_count > 0 ? UNDINE_OK : refuse_empty(error);
}

undine_status un_wrap(un_shell *shell, un_heap *heap, const un_wrapping *wanted, un_findings *findings,
                      undine_error *error) {
    un_lattice lattice = {0};
    undine_status status = wrap(shell, heap, &lattice, wanted, findings, error);
    un_lattice_free(&lattice, heap);
    return status;
}
