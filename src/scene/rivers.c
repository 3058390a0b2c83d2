#include "scene/rivers.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#include <undine/query.h>
#include <undine/river.h>

/// In metres: an end that misses a water's level by less than this was probably meant to join it.
#define NEAR_MISS 6.0
/// In metres: a free end is rounded off within this, so from here on a lower water shows.
#define PAST_AN_END 2.5

/// The sections of a river that have one fault.
typedef struct fault {
    uint32_t count;
    /// Counted from 1.
    uint32_t points[2];
    double length;
    float worst;
    double worst_place[2];
} fault;

static void note(fault *found, const undine_river_section *section, double run, float size) {
    found->points[0] = found->count++ == 0 ? section->point + 1 : found->points[0];
    found->points[1] = section->point + 2;
    found->length += run;
    if (size > found->worst) {
        found->worst = size;
        found->worst_place[0] = section->center[0];
        found->worst_place[1] = section->center[1];
    }
}

static void warn(const undine_logger *logger, const char *name, const fault *found, const char *what,
                 const char *remedy) {
    char text[sizeof(undine_error) + 200];
    if (found->count > 0) {
        snprintf(text, sizeof text, "the river '%s' %s for %.3g m between points %u and %u, as at (%.6g, %.6g): %s",
                 name, what, found->length, (unsigned)found->points[0], (unsigned)found->points[1],
                 found->worst_place[0], found->worst_place[1], remedy);
        logger->write(logger->context, UNDINE_LOG_WARNING, text);
    }
}

/// Whether a far part of the river is nearer to one of a section's edges than the section is.
static bool is_overlapped(const undine_surface *surface, undine_water water, const undine_river_section *section) {
    bool overlaps = false;
    for (int side = -1; side <= 1; side += 2) {
        double across = side * 0.45 * (double)section->width;
        const double place[2] = {section->center[0] - across * (double)section->ahead[1],
                                 section->center[1] + across * (double)section->ahead[0]};
        double row = 0;
        undine_river_section other = *section;
        undine_river_locate(surface, water, place, &row, &across, NULL);
        undine_river_section_at(surface, water, (uint32_t)row, &other, sizeof other, NULL, NULL);
        overlaps = overlaps || fabs(other.distance - section->distance) > 4 * (double)section->width;
    }
    return overlaps;
}

/// The highest water at a place, if that is another one and near the level.
static bool find_near_miss(const undine_surface *surface, undine_water water, const undine_river_section *section,
                           double ahead, undine_sample *there) {
    const double place[3] = {section->center[0] + ahead * (double)section->ahead[0], 1e6,
                             section->center[1] + ahead * (double)section->ahead[1]};
    undine_surface_sample(surface, (undine_water){0}, place, there, sizeof *there, NULL);
    double over = (double)(section->level - there->height);
    return there->water.id != 0 && there->water.id != water.id && (over > 1 || over < -1.5) && fabs(over) < NEAR_MISS;
}

static void check_free_end(const undine_surface *surface, undine_water water, uint32_t gate, bool is_source,
                           const undine_logger *logger) {
    undine_river_section section;
    undine_sample there = {0};
    undine_river_section_at(surface, water, gate, &section, sizeof section, NULL, NULL);
    if (find_near_miss(surface, water, &section, 0, &there) ||
        find_near_miss(surface, water, &section, is_source ? -PAST_AN_END : PAST_AN_END, &there)) {
        double over = (double)(section.level - there.height);
        char text[sizeof(undine_error)];
        snprintf(text, sizeof text,
                 "the %s of the river '%s' is %.2g m %s '%s', and does not join it: bring it to within 1.5 m under "
                 "or 1 m over",
                 is_source ? "source" : "mouth", undine_water_name(surface, water), fabs(over),
                 over > 0 ? "over" : "under", undine_water_name(surface, there.water));
        logger->write(logger->context, UNDINE_LOG_WARNING, text);
    }
}

static void check_river(const undine_surface *surface, undine_water water, const undine_river_info *state,
                        const undine_logger *logger) {
    fault spilling = {0};
    fault dry = {0};
    fault racing = {0};
    fault coarse = {0};
    fault crossed = {0};
    undine_river_section before = {0};
    for (uint32_t i = state->gates[0]; i <= state->gates[1]; i++) {
        undine_river_section section;
        undine_river_section_at(surface, water, i, &section, sizeof section, NULL, NULL);
        double run = i > state->gates[0] ? section.distance - before.distance : 0;
        if (section.overflow > 0 && run > 0) {
            note(&spilling, &section, run, section.overflow);
        }
        if (section.greatest_depth == 0 && run > 0) {
            note(&dry, &section, run, 1);
        }
        if (section.top_speed >= UNDINE_MAX_RIVER_SPEED && run > 0) {
            note(&racing, &section, run, section.mean_speed);
        }
        if (section.reach[0] > section.width / 2 + 1.01f && run > 0) {
            note(&coarse, &section, run, section.reach[0] / section.width);
        }
        if (run > 0 && is_overlapped(surface, water, &section)) {
            note(&crossed, &section, run, 1);
        }
        before = section;
    }
    char what[64];
    snprintf(what, sizeof what, "stands up to %.2g m above its banks", (double)spilling.worst);
    const char *name = undine_water_name(surface, water);
    warn(logger, name, &spilling, what, "lower or widen those points, or raise the ground");
    warn(logger, name, &racing, "has no room for its discharge", "lower that, or widen or deepen the river");
    warn(logger, name, &coarse, "is under three of the terrain's cells wide, and is dug wider,", "use a finer terrain");
    warn(logger, name, &crossed, "runs into itself", "part those stretches, or make two rivers that join");
    warn(logger, name, &dry, "is dammed or under the ground",
         "raise those points, carve its bed, or move what is in its way");
}

void un_scene_check_rivers(const undine_world *world, const undine_logger *logger) {
    const undine_surface *surface = undine_world_surface(world);
    undine_water water;
    for (uint32_t i = 0; logger != NULL && logger->write != NULL && (water = undine_water_at(surface, i)).id != 0;
         i++) {
        undine_river_info state;
        if (undine_river_describe(surface, water, &state, sizeof state, NULL) != UNDINE_OK) {
            continue;
        }
        check_river(surface, water, &state, logger);
        undine_river_def def;
        undine_river_get(surface, water, &def, sizeof def, NULL);
        for (int end = 0; end < 2; end++) {
            if (state.joins[end].id == 0 && (end == 0 ? def.blend_source : def.blend_mouth) != 0) {
                check_free_end(surface, water, state.gates[end], end == 0, logger);
            }
        }
        char text[sizeof(undine_error)];
        snprintf(text, sizeof text, "the river '%s' would run uphill, so %u of its %u points were lowered",
                 undine_water_name(surface, water), (unsigned)state.lowered_points, (unsigned)state.point_count);
        if (state.lowered_points > 0) {
            logger->write(logger->context, UNDINE_LOG_WARNING, text);
        }
    }
}
