#include "scene/rivers.h"

#include <stdbool.h>
#include <stdio.h>

#include <undine/river.h>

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

static void check_river(const undine_surface *surface, undine_water water, const undine_river_state *state,
                        const undine_logger *logger) {
    fault spilling = {0};
    fault dry = {0};
    fault racing = {0};
    fault coarse = {0};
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
        if (section.top_speed >= UNDINE_FASTEST_RIVER && run > 0) {
            note(&racing, &section, run, section.mean_speed);
        }
        if (section.reach[0] > section.width / 2 + 1.01f && run > 0) {
            note(&coarse, &section, run, section.reach[0] / section.width);
        }
        before = section;
    }
    char what[64];
    snprintf(what, sizeof what, "stands up to %.2g m above its banks", (double)spilling.worst);
    const char *name = undine_water_name(surface, water);
    warn(logger, name, &spilling, what, "lower or widen those points, or raise the ground");
    warn(logger, name, &racing, "has no room for its discharge", "lower that, or widen or deepen the river");
    warn(logger, name, &coarse, "is under three of the terrain's cells wide, and is dug wider,", "use a finer terrain");
    warn(logger, name, &dry, "is dammed or under the ground",
         "raise those points, carve its bed, or move what is in its way");
}

void un_scene_check_rivers(const undine_world *world, const undine_logger *logger) {
    const undine_surface *surface = undine_world_surface(world);
    undine_water water;
    for (uint32_t i = 0; logger != NULL && logger->write != NULL && (water = undine_water_at(surface, i)).id != 0;
         i++) {
        undine_river_state state;
        if (undine_river_describe(surface, water, &state, sizeof state, NULL) != UNDINE_OK) {
            continue;
        }
        check_river(surface, water, &state, logger);
        char text[sizeof(undine_error)];
        snprintf(text, sizeof text, "the river '%s' would run uphill, so %u of its %u points were lowered",
                 undine_water_name(surface, water), (unsigned)state.lowered_points, (unsigned)state.point_count);
        if (state.lowered_points > 0) {
            logger->write(logger->context, UNDINE_LOG_WARNING, text);
        }
    }
}
