#include "times.h"

#include <math.h>
#include <string.h>

#include <undine/world.h>

#include "support/numbers.h"

#define MOST_TIMES 1e8
/// In steps: END counts even when rounding leaves it a hair short.
#define END_TOLERANCE 1e-6

/// A number, or one over another.
static bool read_fraction(un_span word, double *value) {
    const char *bar = memchr(word.start, '/', word.length);
    if (bar == NULL) {
        return un_number_parse(word, '.', value);
    }
    size_t length = (size_t)(bar - word.start);
    double under = 0;
    bool is_valid = un_number_parse((un_span){word.start, length}, '.', value) &&
                    un_number_parse((un_span){bar + 1, word.length - length - 1}, '.', &under) && under > 0;
    *value /= is_valid ? under : 1;
    return is_valid;
}

static undine_status read_numbers(const char *text, double numbers[3], int *count, undine_error *error) {
    *count = strchr(text, ':') != NULL ? 3 : 1;
    const char *at = text;
    for (int i = 0; i < *count; i++) {
        un_span word = {at, strcspn(at, ":")};
        bool ends_well = (at[word.length] == ':') == (i + 1 < *count);
        if (!ends_well || !read_fraction(word, &numbers[i])) {
            return UN_FAIL(error, UNDINE_INVALID, "--time is '%.60s', and must be a finite number or START:END:STEP",
                           text);
        }
        if (fabs(numbers[i]) > UNDINE_MAX_TIME) {
            return UN_FAIL(error, UNDINE_INVALID, "--time holds %g, and must be within %g s of 0", numbers[i],
                           UNDINE_MAX_TIME);
        }
        at += word.length + 1;
    }
    return UNDINE_OK;
}

undine_status times_parse(const char *text, times *when, undine_error *error) {
    double numbers[3] = {0};
    int count = 1;
    if (text != NULL) {
        UN_TRY(read_numbers(text, numbers, &count, error));
    }
    *when = (times){numbers[0], numbers[2], 1};
    if (count == 1) {
        return UNDINE_OK;
    }
    if (!(when->step > 0) || numbers[1] < numbers[0]) {
        return UN_FAIL(error, UNDINE_INVALID, "--time is '%.60s', and needs a STEP above 0 and an END not before START",
                       text);
    }
    return times_reach(when, numbers[1], "--time", error);
}

undine_status times_reach(times *when, double end, const char *option, undine_error *error) {
    double steps = floor((end - when->start) / when->step + END_TOLERANCE);
    if (steps >= MOST_TIMES) {
        return UN_FAIL(error, UNDINE_INVALID, "%s gives %g times, and the limit is %g", option, steps + 1, MOST_TIMES);
    }
    when->count = (uint32_t)steps + 1;
    return UNDINE_OK;
}

double times_at(const times *when, uint32_t index) {
    return fmin(when->start + index * when->step, UNDINE_MAX_TIME);
}

double times_frame(const times *when, uint32_t index) {
    return when->step > 0 ? round(when->start / when->step) + index : 0;
}

double times_of_frame(const times *when, uint32_t index) {
    bool is_whole = when->step > 0 && fabs(when->start / when->step - times_frame(when, 0)) < END_TOLERANCE;
    return is_whole ? fmin(times_frame(when, index) * when->step, UNDINE_MAX_TIME) : times_at(when, index);
}
