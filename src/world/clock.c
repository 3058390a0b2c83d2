#include <undine/clock.h>

#include "base/error.h"
#include "base/sized.h"
#include "surface/surface.h"

/// A report counts for this share at least, so that the jitter of about twenty is averaged.
#define LEAST_WEIGHT 0.05
/// In seconds: a small error dies away at this rate.
#define SETTLING 1.0
#define SLOWEST 0.5
#define LATE_REPORTS 3

static const undine_clock fresh_clock = {.size = sizeof(undine_clock), .slew = 0.05f, .jump = 2};

void undine_clock_init(undine_clock *clock, size_t size) {
    un_sized_init(clock, size, &fresh_clock, sizeof fresh_clock);
}

static bool is_usable(const undine_clock *clock) {
    return clock != NULL && clock->size >= sizeof *clock && clock->slew >= 0 && clock->slew < 1 && clock->jump > 0;
}

undine_status undine_clock_report(undine_clock *clock, double local_time, double server_time, double delay,
                                  undine_error *error) {
    if (!is_usable(clock)) {
        return UN_FAIL(error, UNDINE_INVALID,
                       "the clock must come from undine_clock_init, with a slew from 0 up to 1 and a jump over 0");
    }
    UN_TRY(un_check_time(local_time, error));
    UN_TRY(un_check_time(server_time, error));
    if (!(delay >= 0 && delay <= UNDINE_MAX_TIME)) {
        return UN_FAIL(error, UNDINE_INVALID, "the delay is %g, and must be 0 s or more", delay);
    }
    double offset = server_time + delay - local_time;
    if (clock->reports == 0) {
        clock->local_time = local_time;
        clock->time = local_time + offset;
    }
    // One message that is very late was held up, but several in a row, or one that is early, tell of a jump in the
    // server's time.
    bool is_late = clock->reports > 0 && offset < clock->wanted_offset - (double)clock->jump;
    clock->late_reports = is_late ? clock->late_reports + 1 : 0;
    if (is_late && clock->late_reports < LATE_REPORTS) {
        return UNDINE_OK;
    }
    clock->reports = is_late || offset > clock->wanted_offset + (double)clock->jump ? 0 : clock->reports;
    clock->reports += clock->reports < UINT16_MAX;
    double change = offset - clock->wanted_offset;
    clock->wanted_offset += clock->reports == 1 ? change : change * un_max(1.0 / clock->reports, LEAST_WEIGHT);
    return UNDINE_OK;
}

double undine_clock_read(undine_clock *clock, double local_time) {
    if (!is_usable(clock) || clock->reports == 0) {
        return (double)NAN;
    }
    if (local_time > clock->local_time && local_time <= UNDINE_MAX_TIME) {
        double passed = local_time - clock->local_time;
        double behind = local_time + clock->wanted_offset - (clock->time + passed);
        double slew = behind < -(double)clock->jump ? un_max(1 - SLOWEST, (double)clock->slew) : (double)clock->slew;
        double gain = un_clamp(behind * un_min(passed / SETTLING, 1), -slew * passed, slew * passed);
        clock->time += passed + (behind > (double)clock->jump ? behind : gain);
        clock->local_time = local_time;
    }
    return clock->time;
}
