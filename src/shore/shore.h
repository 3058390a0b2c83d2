// A shore: all that is baked of the ground round one water. It never changes. docs/shores.md has the method.
#pragma once

#include <undine/fields.h>

#include "base/memory.h"
#include "shore/chart.h"

enum { UN_MOST_LEVELS = 4, UN_DIRECTIONS = 12, UN_PERIODS = 2 };

/// All of a water that its shore depends on. Its waves are not among it.
typedef struct un_site {
    undine_outline outline;
    bool is_basin;
    /// Where rivers join it, the water is held as if by a dam. The key is 0 if none do, and the context is only
    /// read during the bake.
    uint64_t dams_key;
    bool (*is_dammed)(const void *context, double x, double z);
    const void *dams;
    bool has_surf;
    /// Of its level, with all its tides.
    float lowest;
    float highest;
    /// Of the coast's chart; 0 to choose one.
    float cell_size;
    /// Of the bank of waves, in s.
    float periods[UN_PERIODS];
} un_site;

static inline float un_dam_top(const un_site *site) {
    return site->highest + 1;
}

/// A costly part of a shore. Any shore with the same key for it can share it.
typedef struct un_baked {
    un_atomic references;
    /// A hash of all that it is made from.
    uint64_t key;
    size_t float_count;
    size_t byte_count;
    float *floats;
    uint8_t *bytes;
} un_baked;

typedef enum un_baked_kind {
    /// For each fine node, the level from which water reaches it, and then an un_leak.
    UN_BAKED_SPILLS,
    /// Indexed [level][direction][coarse node]: a travel time for each period, and an un_way_bytes.
    UN_BAKED_WAYS,
    UN_BAKED_KINDS
} un_baked_kind;

/// The lowest pass between a basin's centre and the edge of its box. The place is in fine cells.
typedef struct un_leak {
    float level;
    float pass[2];
} un_leak;

typedef struct un_way_bytes {
    /// What refraction and shelter leave of the waves' height.
    uint8_t gains[UN_PERIODS];
    /// One over the root of the depth of the shallowest reef or bar that they have crossed.
    uint8_t sills[UN_PERIODS];
} un_way_bytes;

#define UN_GAIN_STEP (1 / 170.0f)
#define UN_SILL_STEP (1 / 80.0f)

/// As UNDINE_SHORE_LAYER_COAST describes it.
typedef struct un_coast_node {
    float bed;
    float hollow;
    float inland;
    float slope;
} un_coast_node;

typedef struct un_shore {
    un_atomic references;
    /// A hash of the site and of the ground, which tells whether it is stale.
    uint64_t order;
    /// A hash of all that it holds.
    uint64_t key;
    un_site site;
    /// The terrain's own samples, and their heights without any props.
    un_chart fine;
    float *bed;
    /// Under this no node is in a dry hollow, while the level is within the site's.
    float lowest_hollow;
    /// Square cells, which for an ocean reach `margin` metres past the fine ones.
    un_chart coarse;
    double margin;
    int level_count;
    float levels[UN_MOST_LEVELS];
    /// Indexed [level][coarse node].
    un_coast_node *coast;
    /// There are no ways without surf.
    un_baked *parts[UN_BAKED_KINDS];
    bool is_reused[UN_BAKED_KINDS];
} un_shore;

/// Where there is no shoreline at all, in m.
#define UN_FAR_FROM_LAND 1e6f
/// In metres: where the floor that falls away from a terrain ends. No wave feels it.
#define UN_OPEN_DEPTH 250.0f
/// The spill of a node that no water reaches, and, negated, of one that any does.
#define UN_NEVER 1e7f

/// The height that water must top to stand on a fine node: its own, or in a dry hollow that of the hollow's rim.
static inline float un_shore_floor(const un_shore *shore, size_t node, float level) {
    float spill = shore->parts[UN_BAKED_SPILLS]->floats[node];
    return spill >= level && spill > shore->bed[node] ? spill : shore->bed[node];
}

un_leak un_shore_leak(const un_shore *shore);

size_t un_shore_bytes(const un_shore *shore);

/// Starts zeroed, with one reference. Null if memory has run out.
un_baked *un_baked_create(un_heap *heap, uint64_t key, size_t float_count, size_t byte_count);

/// All of these ignore null.
void un_baked_release(un_baked *part, un_heap *heap);
un_shore *un_shore_retain(un_shore *shore);
void un_shore_release(un_shore *shore, un_heap *heap);
