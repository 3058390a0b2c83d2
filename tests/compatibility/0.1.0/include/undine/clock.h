// A clock that follows a server's time smoothly and never runs backwards. See docs/multiplayer.md.
//
// The library reads no clock: `local_time` is the host's own steady one, in seconds.
#pragma once

#include <undine/base.h>

UNDINE_BEGIN_C

typedef struct undine_clock {
    /// Set by undine_clock_init.
    uint32_t size;
    /// To catch up it runs at most this share faster or slower, from 0 up to 1; 0.05 by default.
    float slew;
    /// If it is more seconds behind than this it jumps, and if it is more ahead it runs at half speed; 2 by default.
    float jump;

    /// The rest is the library's.
    uint32_t reports;
    uint32_t late_reports;
    uint32_t reserved;
    double wanted_offset;
    double local_time;
    double time;
} undine_clock;

/// `size` is `sizeof *clock`.
UNDINE_API void undine_clock_init(undine_clock *clock, size_t size);

/// Tells it that the server's time was `server_time` when that sent a message, which took about `delay` seconds and
/// came at `local_time`.
UNDINE_API undine_status undine_clock_report(undine_clock *clock, double local_time, double server_time, double delay,
                                             undine_error *error);

/// The server's time. It is NaN before the first report, and from then on never less than the last that it gave.
UNDINE_API double undine_clock_read(undine_clock *clock, double local_time);

UNDINE_END_C
