#include "surface/yielding.h"

#include <string.h>

#include "surface/route.h"

typedef struct yielding {
    const undine_surface *surface;
    const un_sheet *host;
    const un_points *points;
    uint64_t among;
    un_holders holders;
    uint64_t yielded;
} yielding;

/// Those of the places at which a river has answered already.
static uint64_t find_held(const yielding *work, const un_sheet *river, uint64_t places) {
    uint8_t is_its[UN_BLOCK] = {0};
    places &= work->holders.held;
    uint32_t id = river->water->handle.id;
    for (int i = 0; places != 0 && i < work->points->count; i++) {
        is_its[i] = work->holders.waters[i].id == id;
    }
    return places & un_bits_of(is_its);
}

/// Returns those of the places that a river covers, and sets their channels.
static uint64_t read_channels(const yielding *work, const un_sheet *river, uint64_t places, float channels[UN_BLOCK]) {
    un_points part;
    un_flow flow;
    if (places == 0 || !un_flow_read(&(un_flow_request){.river = river->river.river}, work->surface->machine->simd,
                                     un_points_choose(work->points, places, &part), &flow)) {
        return 0;
    }
    uint64_t covered = 0;
    for (int n = 0; places != 0; n++) {
        int i = un_take_bit(&places);
        channels[i] = flow.channel[n];
        covered |= (flow.covered >> n & 1) << i;
    }
    return covered;
}

/// Those of the places at which a channel is under the host's still surface.
static uint64_t find_drowned(const yielding *work, uint64_t places, const float channels[UN_BLOCK]) {
    if (work->host->river.river == NULL) {
        uint8_t is_under[UN_BLOCK];
        float level = work->host->waves.level;
        for (int i = 0; i < UN_BLOCK; i++) {
            is_under[i] = channels[i] < level;
        }
        return places & un_bits_of(is_under);
    }
    un_points part;
    un_flow beneath;
    un_flow_request request = un_river_request(&work->host->river, true, false);
    un_flow_read(&request, work->surface->machine->simd, un_points_choose(work->points, places, &part), &beneath);
    uint64_t drowned = 0;
    for (int n = 0; places != 0; n++) {
        int i = un_take_bit(&places);
        drowned |= (uint64_t)(channels[i] < beneath.height[n]) << i;
    }
    return drowned;
}

static void yield_to(void *context, uint32_t index, uint64_t places) {
    yielding *work = context;
    const un_sheet *sheet = &work->surface->sheets[index];
    if (sheet->river.hosts[UN_SOURCE] != work->host && sheet->river.hosts[UN_MOUTH] != work->host) {
        return;
    }
    places &= work->among;
    float channels[UN_BLOCK] = {0};
    uint64_t covered = find_held(work, sheet, places);
    if (covered != 0) {
        memcpy(channels, work->holders.channels, (size_t)work->points->count * sizeof *channels);
    }
    covered |= read_channels(work, sheet, places & ~covered, channels);
    // Higher up, it only passes over that water.
    work->yielded |= covered != 0 ? find_drowned(work, covered, channels) : 0;
}

uint64_t un_sheet_yielded(const undine_surface *surface, const un_sheet *sheet, const un_points *points, uint64_t among,
                          un_holders holders) {
    yielding work = {surface, sheet, points, among, holders, 0};
    if (sheet->water->is_joined && among != 0) {
        un_atlas_deal(&surface->contents.waters->atlas, un_points_places(points, surface->machine->simd), yield_to,
                      &work);
    }
    return work.yielded;
}

bool un_sheet_yields(const undine_surface *surface, const un_sheet *sheet, double x, double z) {
    un_points points;
    un_points_set_one(&points, x, z);
    return un_sheet_yielded(surface, sheet, &points, 1, (un_holders){0}) != 0;
}
