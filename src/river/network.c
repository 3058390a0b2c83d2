// A side channel both takes from its river and feeds it, so no order of the rivers settles them all at once. They are
// gone over until nothing changes.
#include "river/network.h"

#include "math/elementary.h"
#include "river/handover.h"

/// Of a river's discharge: the most that one which leaves it can take.
#define MOST_TAKEN 0.9

enum { MOST_ROUNDS = 64 };

static const un_station *gate_of(const un_river *river, int end) {
    return &river->course.stations[river->joins[end].gate];
}

static double distance_along(const un_river *river, int end) {
    return un_handover_distance(river, end, gate_of(river, end)->center);
}

static bool meets_its_source(const un_river *river, int end) {
    const un_station *source = gate_of(river->joins[end].river, UN_SOURCE);
    return distance_along(river, end) - source->distance < source->half_width + 2;
}

static void add_discharge(const un_river *river, int end, double discharge) {
    const un_course *course = &river->joins[end].river->course;
    for (un_station *station = course->stations; station < course->stations + course->count; station++) {
        station->discharge += discharge * un_handover_share(&river->handovers[end], station->distance);
        station->veer += discharge * un_handover_veer(&river->handovers[end], station->distance);
    }
}

static bool is_fed(un_river *const *rivers, uint32_t count, const un_river *river) {
    for (uint32_t i = 0; i < count; i++) {
        if (rivers[i]->joins[UN_MOUTH].river == river && meets_its_source(rivers[i], UN_MOUTH)) {
            return true;
        }
    }
    return false;
}

/// Without a discharge of its own, it gets the share that its slope and section can carry.
static double taken_by(const un_river *branch) {
    const un_river *other = branch->joins[UN_SOURCE].river;
    const un_station *below = other->course.stations;
    while (below < gate_of(other, UN_MOUTH) && un_handover_share(&branch->handovers[UN_SOURCE], below->distance) < 1) {
        below++;
    }
    double available = un_max(below->discharge + branch->springing, 0);
    double wanted = branch->plan->def.flow == UNDINE_RIVER_FLOW_SLOPE
                        ? available * branch->capacity / un_max(branch->capacity + other->capacity, 1e-9)
                        : branch->wanted;
    return un_min(wanted, MOST_TAKEN * available);
}

/// Returns whether any branch then takes more or less.
static bool go_over(un_river *const *rivers, uint32_t count, const un_ground *ground) {
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t row = 0; row < rivers[i]->course.count; row++) {
            un_station *station = &rivers[i]->course.stations[row];
            station->discharge = rivers[i]->springing * un_handover_drawn(rivers[i], station);
            station->veer = 0;
        }
    }
    for (uint32_t i = count; i-- > 0;) {
        const un_river *river = rivers[i];
        if (river->joins[UN_MOUTH].river != NULL) {
            add_discharge(river, UN_MOUTH, un_river_discharge_at(river, ground, river->joins[UN_MOUTH].gate));
        }
        if (river->joins[UN_SOURCE].river != NULL) {
            add_discharge(river, UN_SOURCE, -river->springing);
        }
    }
    bool has_changed = false;
    for (uint32_t i = 0; i < count; i++) {
        double taken = rivers[i]->joins[UN_SOURCE].river != NULL ? taken_by(rivers[i]) : rivers[i]->springing;
        bool differs = un_abs(taken - rivers[i]->springing) > 1e-4 * taken;
        rivers[i]->springing = differs ? taken : rivers[i]->springing;
        has_changed = has_changed || differs;
    }
    return has_changed;
}

bool un_rivers_share(un_river *const *rivers, uint32_t count, un_heap *heap, const un_ground *ground) {
    for (uint32_t i = 0; i < count; i++) {
        un_river *river = rivers[i];
        const undine_river_def *def = &river->plan->def;
        river->capacity = un_river_capacity(river, ground);
        river->wanted = def->flow == UNDINE_RIVER_FLOW_SPEEDS
                            ? un_river_discharge_at(river, ground, river->joins[UN_SOURCE].gate)
                            : (double)def->discharge;
        river->springing = def->flow != UNDINE_RIVER_FLOW_SLOPE ? river->wanted : river->capacity;
        if (river->joins[UN_SOURCE].river != NULL ||
            (def->flow == UNDINE_RIVER_FLOW_SLOPE && is_fed(rivers, count, river))) {
            river->springing = 0;
        }
        for (int end = 0; end < 2; end++) {
            if (river->joins[end].river != NULL && !un_handover_find(river, heap, ground, end)) {
                return false;
            }
        }
    }
    for (int round = 0; round < MOST_ROUNDS && go_over(rivers, count, ground); round++) {
    }
    return true;
}
