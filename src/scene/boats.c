// Each boat is a list of painted strips between lines that run along one lofted form. A hull is made from them, so they
// use only arithmetic that is the same everywhere.
#include "scene/boats.h"

#include <math.h>
#include <string.h>

#include "scene/mesh_memory.h"

enum { STATIONS = 28 };

/// A line along the boat, at `height` plus `sheer` times the height of the sheer.
typedef struct line {
    double height;
    double sheer;
    /// From the outer skin, in metres; and then as a share of the breadth.
    double inset;
    double narrowing;
    /// How much of the strip's length it lacks at the fore end.
    double rake;
} line;

typedef struct strip {
    line edges[2];
    /// From 0 at the stern to 1 at the bow.
    double span[2];
    float color[3];
    /// Otherwise both ends are closed across the boat.
    bool is_open;
} strip;

typedef struct boat {
    const char *name;
    double length;
    double beam;
    double depth;
    /// How much higher the bow is, as a share.
    double sheer_rise;
    const strip *strips;
    size_t strip_count;
} boat;

// clang-format off
#define WHITE {0.72f, 0.71f, 0.67f}
#define NAVY {0.012f, 0.03f, 0.085f}
#define GREEN {0.02f, 0.13f, 0.12f}
#define ANTIFOULING {0.13f, 0.028f, 0.022f}
#define VARNISH {0.17f, 0.065f, 0.022f}
#define PINE {0.34f, 0.21f, 0.1f}
#define TEAK {0.26f, 0.19f, 0.125f}
#define STEEL {0.45f, 0.46f, 0.47f}
#define GLASS {0.012f, 0.018f, 0.024f}
#define ON_SKIN(height, sheer, inset) {height, sheer, inset, 0, 0}
#define MIDDLE(height, sheer) {height, sheer, 0, 1, 0}
/// A clinker plank stands out at its lower edge.
#define PLANK(low, high, color) {{ON_SKIN(0, low, 0), ON_SKIN(0, low, -0.012)}, {0, 1}, color, false}, \
                                {{ON_SKIN(0, low, -0.012), ON_SKIN(0, high, 0)}, {0, 1}, color, false}
#define LINING(low, high, from, to, inset, color) {{ON_SKIN(0, low, inset), ON_SKIN(0, high, inset)}, {from, to}, color, false}
#define THWART(from, to) {{ON_SKIN(0.33, 0, 0.03), ON_SKIN(0.36, 0, 0.03)}, {from, to}, VARNISH, false}, \
                         {{ON_SKIN(0.36, 0, 0.03), MIDDLE(0.36, 0)}, {from, to}, VARNISH, false}
#define CABIN(height, rake) {height, 0, 0, 0.28, rake}
#define RAIL(from, to, low, high) {{ON_SKIN(low, 1, 0.07), ON_SKIN(high, 1, 0.07)}, {from, to}, STEEL, true}
#define STANCHION(at) RAIL(at, (at) + 0.004, 0, 0.5)
#define RIB(at, low, high) {{ON_SKIN(0, low, 0.042), ON_SKIN(0, high, 0.042)}, {at, (at) + 0.009}, VARNISH, true}
#define FRAME(at) RIB(at, 0.17, 0.3), RIB(at, 0.3, 0.46), RIB(at, 0.46, 0.63), RIB(at, 0.63, 0.95)
#define PILLAR(at) {{{1.72, 0, -0.008, 0.28, 0}, {2.16, 0, -0.008, 0.28, 0}}, {at, (at) + 0.012}, WHITE, false}

static const strip dinghy[] = {
    {{ON_SKIN(0, 0, 0), ON_SKIN(0, 0.03, 0)}, {0, 1}, ANTIFOULING, false},
    PLANK(0.03, 0.09, ANTIFOULING), PLANK(0.09, 0.18, ANTIFOULING), PLANK(0.18, 0.3, ANTIFOULING),
    PLANK(0.3, 0.46, WHITE), PLANK(0.46, 0.63, WHITE), PLANK(0.63, 0.8, WHITE), PLANK(0.8, 0.95, GREEN),
    {{ON_SKIN(0, 0.95, -0.025), ON_SKIN(0, 1, -0.025)}, {0, 1}, VARNISH, false},
    {{ON_SKIN(0, 1, -0.025), ON_SKIN(0, 1, 0.05)}, {0, 1}, VARNISH, false},
    {{ON_SKIN(0, 1, 0.05), ON_SKIN(0, 0.94, 0.05)}, {0, 1}, VARNISH, false},
    LINING(0.17, 0.3, 0, 1, 0.025, PINE), LINING(0.3, 0.46, 0, 1, 0.025, PINE), LINING(0.46, 0.63, 0, 1, 0.025, PINE),
    LINING(0.63, 0.8, 0, 1, 0.025, PINE), LINING(0.8, 0.99, 0, 1, 0.025, PINE),
    {{ON_SKIN(0, 0.17, 0.025), MIDDLE(0.03, 0.115)}, {0, 0.9}, TEAK, false},
    FRAME(0.16), FRAME(0.24), FRAME(0.32), FRAME(0.4), FRAME(0.5), FRAME(0.58), FRAME(0.66), FRAME(0.78),
    THWART(0.01, 0.13), THWART(0.42, 0.485), THWART(0.7, 0.755),
    {{ON_SKIN(0, 1, 0.05), MIDDLE(0.015, 1)}, {0.9, 1}, VARNISH, false},
};

static const strip launch[] = {
    {{ON_SKIN(0, 0, 0), ON_SKIN(0.06, 0, 0)}, {0, 1}, ANTIFOULING, false},
    {{ON_SKIN(0.06, 0, 0), ON_SKIN(0.16, 0, 0)}, {0, 1}, ANTIFOULING, false},
    {{ON_SKIN(0.16, 0, 0), ON_SKIN(0.3, 0, 0)}, {0, 1}, ANTIFOULING, false},
    {{ON_SKIN(0.3, 0, 0), ON_SKIN(0.52, 0, 0)}, {0, 1}, ANTIFOULING, false},
    {{ON_SKIN(0.52, 0, 0), ON_SKIN(0.6, 0, 0)}, {0, 1}, WHITE, false},
    {{ON_SKIN(0.6, 0, 0), ON_SKIN(0.3, 0.47, 0)}, {0, 1}, NAVY, false},
    {{ON_SKIN(0.3, 0.47, 0), ON_SKIN(-0.16, 1, 0)}, {0, 1}, NAVY, false},
    {{ON_SKIN(-0.16, 1, 0), ON_SKIN(-0.05, 1, 0)}, {0, 1}, WHITE, false},
    {{ON_SKIN(-0.05, 1, -0.035), ON_SKIN(0, 1, -0.035)}, {0, 1}, VARNISH, false},
    {{ON_SKIN(0, 1, -0.035), ON_SKIN(0, 1, 0.16)}, {0, 1}, VARNISH, false},
    {{ON_SKIN(0, 1, 0.16), ON_SKIN(0.62, 0, 0.16)}, {0, 0.36}, WHITE, false},
    {{ON_SKIN(0.62, 0, 0.16), MIDDLE(0.62, 0)}, {0, 0.36}, TEAK, false},
    {{ON_SKIN(0.62, 0, 0.16), ON_SKIN(0.95, 0, 0.16)}, {0.01, 0.07}, WHITE, false},
    {{ON_SKIN(0.95, 0, 0.16), MIDDLE(0.95, 0)}, {0.01, 0.07}, VARNISH, false},
    {{ON_SKIN(0, 1, 0.16), MIDDLE(0.04, 1)}, {0.36, 1}, TEAK, false},
    {{CABIN(1.1, 0), CABIN(1.72, 0.02)}, {0.355, 0.6}, WHITE, false},
    {{CABIN(1.72, 0.02), CABIN(2.16, 0.14)}, {0.355, 0.6}, GLASS, false},
    RAIL(0.6, 0.985, 0.48, 0.515), STANCHION(0.6), STANCHION(0.7), STANCHION(0.8), STANCHION(0.9), STANCHION(0.98),
    PILLAR(0.354), PILLAR(0.45), PILLAR(0.545),
    {{{2.16, 0, -0.09, 0.28, 0}, {2.24, 0, -0.09, 0.28, 0}}, {0.3, 0.585}, WHITE, false},
    {{{2.24, 0, -0.09, 0.28, 0}, MIDDLE(2.31, 0)}, {0.3, 0.585}, WHITE, false},
    {{{1.2, 0, 0, 0.36, 0}, {1.68, 0, 0, 0.42, 0.1}}, {0.59, 0.82}, WHITE, false},
    {{{1.68, 0, 0, 0.42, 0.1}, {1.73, 0, 0, 1, 0.1}}, {0.59, 0.82}, WHITE, false},
    {{{2.3, 0, 0, 0.975, 0}, {3.3, 0, 0, 0.99, 0.5}}, {0.42, 0.43}, WHITE, false},
};
// clang-format on

static const boat boats[] = {{"dinghy", 3.6, 1.45, 0.52, 0.3, dinghy, UN_COUNT_OF(dinghy)},
                             {"launch", 8, 2.7, 1.25, 0.32, launch, UN_COUNT_OF(launch)}};

static const boat *boat_named(const char *name) {
    for (const boat *each = boats; each < boats + UN_COUNT_OF(boats); each++) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}

bool un_is_built_in_boat(const char *name) {
    return boat_named(name) != NULL;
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

undine_status un_boat_make(const char *name, undine_mesh *mesh, undine_error *error) {
    const boat *form = boat_named(name);
    size_t rungs = 0;
    for (size_t i = 0; i < form->strip_count; i++) {
        rungs += 2 * stations_of(&form->strips[i]) + 5;
    }
    un_mesh_memory memory;
    UN_TRY(un_mesh_allocate(mesh, 2 * rungs, 2 * (rungs - form->strip_count), &memory, error));
    mesh->colors = memory.colors[0];
    uint32_t first = 0;
    for (size_t i = 0; i < form->strip_count; i++) {
        add_strip(form, &form->strips[i], &memory, &first);
    }
    return UNDINE_OK;
}
