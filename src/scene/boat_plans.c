#include "scene/boat_plans.h"

#include <string.h>

#include "base/compiler.h"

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

#define TAR {0.018f, 0.016f, 0.015f}
#define HEMP {0.3f, 0.27f, 0.22f}
#define CANVAS {0.62f, 0.57f, 0.46f}
#define OAK {0.27f, 0.15f, 0.065f}
#define IRON {0.04f, 0.035f, 0.033f}
#define BARK {0.15f, 0.105f, 0.065f}
#define STRAKE(low, high, inset, color) {{ON_SKIN(0, low, inset), ON_SKIN(0, high, inset)}, {0, 1}, color, false}
#define PORT(at) {{ON_SKIN(0, 0.77, -0.02), ON_SKIN(0, 0.83, -0.02)}, {at, (at) + 0.012}, TAR, true}
#define HOUSE(from, to, top) {{{2.9, 0, 0, 0.45, 0}, {top, 0, 0, 0.47, 0}}, {from, to}, WHITE, false}, \
                             {{{top, 0, -0.08, 0.47, 0}, MIDDLE((top) + 0.15, 0)}, {from, to}, VARNISH, false}
#define ROPE(x0, y0, z0, x1, y1, z1) {{{x0, y0, z0}, {x1, y1, z1}}, {0.029, 0.026}, HEMP}
#define ROPES(x0, y0, z0, x1, y1, z1) ROPE(x0, y0, z0, x1, y1, z1), ROPE(-(x0), y0, z0, -(x1), y1, z1)
#define MAST(z, breadth, hounds, truck) \
    {{{0, 2.9, z}, {0, (hounds) + 1.4, (z) - 0.6}}, {0.23, 0.16}, PINE}, \
    {{{0, (hounds) - 0.3, (z) - 0.27}, {0, truck, (z) - 0.6}}, {0.13, 0.05}, PINE}, \
    {{{-0.9, hounds, (z) - 0.5}, {0.9, hounds, (z) - 0.5}}, {0.07, 0.07}, WHITE}, \
    ROPES(breadth, 3.7, (z) - 0.4, 0.15, hounds, (z) - 0.5), ROPES(breadth, 3.7, (z) - 1.1, 0.15, hounds, (z) - 0.5), \
    ROPES(breadth, 3.7, (z) - 1.8, 0.15, hounds, (z) - 0.5), ROPES(breadth, 3.7, (z) - 2.9, 0, (truck) - 1, (z) - 0.6), \
    ROPES(0.9, hounds, (z) - 0.5, 0, (truck) - 2.5, (z) - 0.5)
/// A spar with its sail furled along it.
#define FURLED(x0, y0, z0, x1, y1, z1, bulk) {{{x0, y0, z0}, {x1, y1, z1}}, {0.11, 0.06}, PINE}, \
    {{{x0, (y0) + (bulk), z0}, {0.9 * (x1), 0.1 * (y0) + 0.9 * (y1) + 0.1, 0.1 * (z0) + 0.9 * (z1)}}, {bulk, 0.09}, CANVAS}
#define YARD(y, z, half) FURLED(0, y, z, half, y, z, 0.2), FURLED(0, y, z, -(half), y, z, 0.2), \
    ROPES(half, y, z, 0, (y) + 2.6, (z) - 0.3), ROPES(half, y, z, 0, 16, -3.9)
#define STAVES(low, high, from, to, color) {{{0, 0, low}, {0, 0, high}}, {from, to}, color}, \
                                           {{{0, 0, -(high)}, {0, 0, -(low)}}, {to, from}, color}
#define OAR(x) {{{0.25 * (x), 0.62, 0.05}, {1.55 * (x), 0.36, -0.95}}, {0.022, 0.02}, PINE}, \
               {{{1.5 * (x), 0.37, -0.91}, {1.95 * (x), 0.28, -1.26}}, {0.024, 0.055}, PINE}

static const strip schooner[] = {
    STRAKE(0, 0.05, 0, ANTIFOULING), STRAKE(0.05, 0.14, 0, ANTIFOULING), STRAKE(0.14, 0.28, 0, ANTIFOULING),
    STRAKE(0.28, 0.5, 0, ANTIFOULING), STRAKE(0.5, 0.57, 0, NAVY), STRAKE(0.57, 0.68, 0, WHITE), STRAKE(0.68, 0.72, -0.06, VARNISH),
    STRAKE(0.72, 0.88, 0, WHITE), STRAKE(0.88, 0.97, 0, GREEN), STRAKE(0.97, 1, -0.06, VARNISH),
    {{ON_SKIN(0, 1, -0.06), ON_SKIN(0, 1, 0.16)}, {0, 1}, VARNISH, false},
    {{ON_SKIN(0, 1, 0.16), ON_SKIN(0, 0.83, 0.16)}, {0, 1}, WHITE, false},
    {{ON_SKIN(0, 0.83, 0.16), MIDDLE(0.1, 0.83)}, {0, 1}, TEAK, false},
    PORT(0.17), PORT(0.28), PORT(0.39), PORT(0.5), PORT(0.61), PORT(0.72),
    HOUSE(0.08, 0.27, 4.3), HOUSE(0.48, 0.6, 4.1),
};

static const spar schooner_rig[] = {
    MAST(5, 2.6, 15.5, 23), MAST(-3.2, 3, 16.5, 24.5), YARD(14.2, 4.85, 5.6), YARD(19.2, 4.75, 4),
    FURLED(0, 5.6, -3.4, 0, 6.1, -13.6, 0.3), FURLED(0, 5.4, 4.7, 0, 5.6, -2.4, 0.27),
    {{{0, 4.3, 10}, {0, 6.6, 19}}, {0.2, 0.07}, PINE}, {{{0, 5.2, 12.5}, {0, 6.45, 17.5}}, {0.2, 0.1}, CANVAS},
    ROPE(0, 6.55, 18.8, 0, 22.3, 4.45), ROPE(0, 5.9, 16.2, 0, 19, 4.6), ROPE(0, 5, 12.6, 0, 15.6, 4.6), ROPE(0, 6, 16.8, 0, 2.2, 11.4),
    ROPE(0, 16.5, 4.4, 0, 17.5, -3.8), ROPE(0, 17, 4.4, 0, 24, -3.8), ROPE(0, 6.1, -13.5, 0, 17.6, -3.8), ROPE(0, 6.1, -13.5, 0, 3.8, -11.8),
    ROPE(0, 5.6, -2.3, 0, 16, 4.4), ROPE(0.5, 3.9, 11.3, 0.9, 1.2, 14.5),
};

static const spar oars[] = {OAR(1), OAR(-1)};

static const spar barrel[] = {
    {{{0, 0, -0.12}, {0, 0, 0.12}}, {0.32, 0.32}, OAK}, STAVES(0.12, 0.16, 0.326, 0.32, IRON), STAVES(0.16, 0.3, 0.315, 0.288, OAK),
    STAVES(0.3, 0.34, 0.294, 0.284, IRON), STAVES(0.34, 0.44, 0.278, 0.25, OAK), STAVES(0.39, 0.43, 0.27, 0.259, IRON),
};

static const spar trunk[] = {
    {{{0, 0, -1.5}, {0.03, 0.01, -0.4}}, {0.2, 0.18}, BARK}, {{{0.03, 0.01, -0.42}, {-0.01, 0, 0.6}}, {0.18, 0.17}, BARK},
    {{{-0.01, 0, 0.58}, {-0.09, 0.02, 1.5}}, {0.17, 0.14}, BARK}, {{{0, 0, -1.51}, {0, 0, -1.45}}, {0.17, 0.17}, PINE},
    {{{0, 0, 0.3}, {0.33, 0.22, 0.62}}, {0.075, 0.04}, BARK}, {{{0, 0, -0.6}, {-0.3, 0.14, -0.42}}, {0.06, 0.04}, BARK},
};
// clang-format on

#define ALL_OF(list) list, UN_COUNT_OF(list)

static const boat boats[] = {
    {"dinghy", 3.6, 1.45, 0.52, 0.3, ALL_OF(dinghy), NULL, 0},
    {"rowboat", 3.6, 1.45, 0.52, 0.3, ALL_OF(dinghy), ALL_OF(oars)},
    {"launch", 8, 2.7, 1.25, 0.32, ALL_OF(launch), NULL, 0},
    {"schooner", 24, 6.2, 3.7, 0.25, ALL_OF(schooner), ALL_OF(schooner_rig)},
    {"barrel", .spars = ALL_OF(barrel)},
    {"log", .spars = ALL_OF(trunk)},
};

const boat *un_boat_named(const char *name) {
    for (const boat *each = boats; each < boats + UN_COUNT_OF(boats); each++) {
        if (strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}
