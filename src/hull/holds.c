#include "hull/holds.h"

#include "ground/convex.h"
#include "hull/hydrostatics.h"
#include "hull/inside.h"

/// As a share of the hull. Anything smaller is a dent in the deck.
#define LEAST_HOLD 0.03

/// Where the way from each of a hold's nodes first meets a wall or the lid.
static void find_walls(un_shell *walls, const un_lattice *lattice, int node_count) {
    for (int i = 0; i < 6 * node_count; i++) {
        int node = lattice->numbers[i / 6];
        un_crossing crossing = un_node_crossing(lattice, node, i % 6, false);
        if (crossing.face != 0 || !un_node_is(lattice, un_node_beside(lattice, node, i % 6), UN_INSIDE)) {
            un_shell_add_vertex(walls, un_crossing_place(lattice, node, i % 6, crossing));
        }
    }
}

/// A plane at the inner wall would let slivers of water in, and one past the outer wall would cut the sea.
static void sink_into_planking(undine_volume *hold, const un_shell *outer, un_vec3 cell) {
    for (uint32_t i = 0; i < hold->plane_count; i++) {
        un_vec3 normal = un_from_floats(hold->planes[i]);
        double outside = un_shell_support(outer, normal) - un_dot(normal, un_from_doubles(hold->position));
        double planking = outside - (double)hold->planes[i][3];
        hold->planes[i][3] += (float)un_clamp(planking / 4, 0, un_length(un_mul(normal, cell)) / 2);
    }
    for (int axis = 0; axis < 3; axis++) {
        hold->half_size[axis] += (float)(cell.of[axis] / 2);
    }
    hold->radius += (float)(un_length(cell) / 2);
}

static void bound(undine_volume *hold, const un_shell *walls, const un_shell *outer) {
    un_box box = UN_EMPTY_BOX;
    for (uint32_t v = 0; v < walls->vertex_count; v++) {
        box = un_box_with(box, walls->vertices[v]);
    }
    un_vec3 middle = un_mix(box.low, box.high, 0.5);
    for (uint32_t v = 0; v < walls->vertex_count; v++) {
        walls->vertices[v] = un_sub(walls->vertices[v], middle);
    }
    *hold = (undine_volume){.size = sizeof *hold};
    un_to_doubles(hold->position, middle);
    un_convex_box(hold, walls);
    un_convex_add_planes(hold, walls, outer);
}

bool un_find_holds(un_holds *holds, un_heap *heap, const un_lattice *lattice, const un_shell *outer) {
    double cell_volume = lattice->cell.of[0] * lattice->cell.of[1] * lattice->cell.of[2];
    double least = LEAST_HOLD * un_bulk_of(outer).volume;
    for (int node = 0; node < lattice->node_count && holds->count < UN_MOST_HOLDS; node++) {
        int count =
            un_node_is(lattice, node, UN_UNDER_SKY) ? un_lattice_flood(lattice, node, UN_INSIDE, UN_HOLLOW, true) : 0;
        if (count * cell_volume <= least) {
            continue;
        }
        un_shell walls = {0};
        if (!un_shell_reserve(&walls, heap, 6 * (size_t)count, 0)) {
            un_shell_free(&walls, heap);
            return false;
        }
        find_walls(&walls, lattice, count);
        bound(&holds->list[holds->count], &walls, outer);
        sink_into_planking(&holds->list[holds->count++], outer, lattice->cell);
        holds->volume += count * cell_volume;
        un_shell_free(&walls, heap);
    }
    return true;
}
