// Each boat is a list of painted strips between lines that run along one lofted form. A hull is made from them, so they
// use only arithmetic that is the same everywhere.
#include "scene/boats.h"

#include <math.h>
#include <string.h>

#include "scene/boat_plans.h"
#include "scene/mesh_memory.h"
#include "scene/noise.h"

enum { STATIONS = 28, SPAR_RINGS = 6 };

bool un_is_built_in_boat(const char *name) {
    return un_boat_named(name) != NULL;
}

/// Full amidships, and a V at the bow. `rise` is from 0 at the keel to 1 at the sheer.
static double half_breadth(const boat *form, double along, double rise) {
    double fore = fmax(along - 0.4, 0) / 0.6;
    double aft = fmax(0.4 - along, 0) / 0.4;
    double fall = (1 - rise) * (1 - rise);
    double full = 0.88 * (1 - fall * fall * fall) + 0.12 * rise;
    double fine = 0.6 * (1 - fall) + 0.4 * rise;
    return form->beam / 2 * (1 - fore * fore * sqrt(fore) - 0.17 * aft * aft) * (full + (fine - full) * fore);
}

static void place(const boat *form, line edge, double along, double side, float vertex[3]) {
    double sheer = form->depth * (1 + form->sheer_rise * (along - 0.25) * (along - 0.25) / (0.75 * 0.75));
    double forefoot = fmax(along - 0.7, 0) / 0.3;
    double keel = 0.35 * form->depth * forefoot * forefoot * forefoot * forefoot;
    double y = fmax(edge.height + edge.sheer * sheer, keel + fmax(edge.inset, 0));
    double rise = fmin((y - keel) / (sheer - keel), 1);
    double overhang = 0.07 * along * along * along * along * (1 - rise);
    vertex[0] = (float)(side * fmax(half_breadth(form, along, rise) * (1 - edge.narrowing) - edge.inset, 0));
    vertex[1] = (float)y;
    vertex[2] = (float)((along - 0.5 - overhang) * (form->length - 2 * edge.inset));
}

static size_t stations_of(const strip *each) {
    return 2 + (size_t)(STATIONS * (each->span[1] - each->span[0]));
}

/// A strip goes round the boat: forward to port, across, aft to starboard and across again. Corners are doubled, so
/// that they stay sharp.
static void add_strip(const boat *form, const strip *each, un_mesh_memory *memory, uint32_t *first) {
    uint32_t stations = (uint32_t)stations_of(each);
    uint32_t rungs = 2 * stations + 5;
    for (uint32_t i = 0; i < 2 * rungs; i++) {
        uint32_t rung = i / 2;
        bool to_port = rung <= stations || rung + 2 >= rungs;
        uint32_t station = rung <= stations ? rung : (rung <= 2 * stations + 1 ? 2 * stations + 1 - rung : 0);
        double share = fmin(station / (stations - 1.0), 1) * (1 - each->edges[i % 2].rake);
        place(form, each->edges[i % 2], each->span[0] + share * (each->span[1] - each->span[0]), to_port ? 1 : -1,
              memory->vertices[*first + i]);
        memcpy(memory->colors[*first + i], each->color, sizeof each->color);
    }
    for (uint32_t i = 0; i < 6 * (rungs - 1); i++) {
        bool is_across = i / 6 == stations || i / 6 == 2 * stations + 2;
        *memory->indices++ =
            *first + (is_across && each->is_open ? 0 : i / 6 * 2 + (const uint32_t[]){0, 1, 3, 0, 3, 2}[i % 6]);
    }
    *first += 2 * rungs;
}

static uint32_t sides_of(const spar *each) {
    return each->radii[0] > 0.15 ? 16 : (each->radii[0] > 0.03 ? 8 : 4);
}

/// Two directions of unit length across it.
static void find_axes(const spar *each, double axes[2][3]) {
    double way[3];
    for (int axis = 0; axis < 3; axis++) {
        way[axis] = each->ends[1][axis] - each->ends[0][axis];
    }
    const double first[3] = {way[1] * way[1] + way[2] * way[2], -way[0] * way[1], 1e-9 - way[0] * way[2]};
    for (int axis = 0; axis < 3; axis++) {
        axes[0][axis] = first[axis];
        axes[1][axis] = way[(axis + 1) % 3] * first[(axis + 2) % 3] - way[(axis + 2) % 3] * first[(axis + 1) % 3];
    }
    for (int i = 0; i < 2; i++) {
        double length = sqrt(axes[i][0] * axes[i][0] + axes[i][1] * axes[i][1] + axes[i][2] * axes[i][2]);
        for (int axis = 0; axis < 3; axis++) {
            axes[i][axis] /= length;
        }
    }
}

/// Its rims are doubled too.
static void add_spar(const spar *each, un_mesh_memory *memory, uint32_t *first) {
    static const uint32_t corners[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    uint32_t sides = sides_of(each);
    double axes[2][3];
    find_axes(each, axes);
    for (uint32_t i = 0; i < SPAR_RINGS * sides; i++) {
        uint32_t ring = i / sides;
        double radius = ring % (SPAR_RINGS - 1) == 0 ? 0 : each->radii[ring / 3];
        double turns = (double)(i % sides) / sides;
        for (int axis = 0; axis < 3; axis++) {
            memory->vertices[*first + i][axis] =
                (float)(each->ends[ring / 3][axis] + radius * (un_sine_of_turns(turns + 0.25) * axes[0][axis] +
                                                               un_sine_of_turns(turns) * axes[1][axis]));
        }
        memcpy(memory->colors[*first + i], each->color, sizeof each->color);
    }
    for (uint32_t i = 0; i < 18 * sides; i++) {
        *memory->indices++ =
            *first + (2 * (i / 6 / sides) + corners[i % 6][0]) * sides + (i / 6 + corners[i % 6][1]) % sides;
    }
    *first += SPAR_RINGS * sides;
}

undine_status un_boat_make(const char *name, undine_mesh *mesh, undine_error *error) {
    const boat *form = un_boat_named(name);
    size_t rungs = 0;
    for (size_t i = 0; i < form->strip_count; i++) {
        rungs += 2 * stations_of(&form->strips[i]) + 5;
    }
    size_t sides = 0;
    for (size_t i = 0; i < form->spar_count; i++) {
        sides += sides_of(&form->spars[i]);
    }
    un_mesh_memory memory;
    UN_TRY(un_mesh_allocate(mesh, 2 * rungs + SPAR_RINGS * sides, 2 * (rungs - form->strip_count) + 6 * sides, &memory,
                            error));
    mesh->colors = memory.colors[0];
    uint32_t first = 0;
    for (size_t i = 0; i < form->strip_count; i++) {
        add_strip(form, &form->strips[i], &memory, &first);
    }
    for (size_t i = 0; i < form->spar_count; i++) {
        add_spar(&form->spars[i], &memory, &first);
    }
    return UNDINE_OK;
}
