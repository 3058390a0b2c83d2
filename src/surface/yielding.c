#include "surface/yielding.h"

#include "surface/route.h"

typedef struct yielding {
    const undine_surface *surface;
    const un_sheet *host;
    const un_points *points;
    uint64_t among;
    un_holders holders;
    uint64_t yielded;
} yielding;

/// The host's still surface at some points.
static void find_levels(const un_sheet *host, un_simd widest, const un_points *points, un_flow *flow) {
    if (host->river.river != NULL) {
        un_flow_request request = un_river_request(&host->river, true, false);
        un_flow_read(&request, widest, points, flow);
        return;
    }
    for (int i = 0; i < UN_BLOCK; i++) {
        flow->height[i] = host->waves.level;
    }
}

/// Returns those of the places that a river covers, and sets their rows. It need not be read again where it has
/// answered.
static uint64_t find_rows(const yielding *work, const un_sheet *river, uint64_t places, uint32_t rows[UN_BLOCK]) {
    uint64_t covered = 0;
    for (uint64_t left = places & work->holders.held; left != 0;) {
        int i = un_take_bit(&left);
        if (work->holders.sheets[i] == river) {
            rows[i] = work->holders.rows[i];
            covered |= (uint64_t)1 << i;
        }
    }
    places &= ~covered;
    un_points part;
    un_flow flow;
    if (places == 0 || !un_flow_read(&(un_flow_request){.river = river->river.river}, work->surface->machine->simd,
                                     un_points_choose(work->points, places, &part), &flow)) {
        return covered;
    }
    for (int n = 0; places != 0; n++) {
        int i = un_take_bit(&places);
        rows[i] = flow.rows[n];
        covered |= (flow.covered >> n & 1) << i;
    }
    return covered;
}

static void yield_to(void *context, uint32_t index, uint64_t places) {
    yielding *work = context;
    const un_sheet *sheet = &work->surface->sheets[index];
    bool joins = sheet->river.hosts[UN_SOURCE] == work->host || sheet->river.hosts[UN_MOUTH] == work->host;
    uint32_t rows[UN_BLOCK];
    uint64_t covered = joins ? find_rows(work, sheet, places & work->among, rows) : 0;
    if (covered == 0) {
        return;
    }
    un_points part;
    un_flow beneath;
    find_levels(work->host, work->surface->machine->simd, un_points_choose(work->points, covered, &part), &beneath);
    uint64_t yielded = 0;
    for (int n = 0; covered != 0; n++) {
        int i = un_take_bit(&covered);
        // Higher up, it only passes over that water.
        const un_station *station = &sheet->river.river->course.stations[rows[i]];
        yielded |= (uint64_t)(station->level - station->depth < (double)beneath.height[n]) << i;
    }
    work->yielded |= yielded;
}

uint64_t un_sheet_yielded(const undine_surface *surface, const un_sheet *sheet, const un_points *points, uint64_t among,
                          un_holders holders) {
    yielding work = {surface, sheet, points, among, holders, 0};
    if (sheet->water->is_joined && among != 0) {
        un_atlas_deal(&surface->contents.waters->atlas, un_points_places(points), yield_to, &work);
    }
    return work.yielded;
}

bool un_sheet_yields(const undine_surface *surface, const un_sheet *sheet, double x, double z) {
    un_points points;
    un_points_set_one(&points, x, z);
    return un_sheet_yielded(surface, sheet, &points, 1, (un_holders){0}) != 0;
}
