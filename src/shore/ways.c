// Marches each train of the bank at each level, and smooths and stores what it finds.
#include "base/error.h"
#include "math/elementary.h"
#include "shore/march.h"

/// In s/m. Between nodes whose times differ by more lies a wall, or the line where two shores meet.
#define TORN_SLOWNESS 0.9f
/// Diffraction brings about this share of the waves' height into any shadow that they can reach.
#define LEAST_GAIN 0.07f
/// In metres: energy spreads along a crest, over about this.
#define SPREADING 10.0
/// The share of a direction's energy that comes from each of its neighbours. No sea has one direction alone.
#define SIDE_SHARE 0.15f

typedef struct way {
    float time;
    float gain;
    float sill;
} way;

typedef struct tracing {
    const un_shore *shore;
    un_march march;
    /// Smoothing goes from one to the other and back.
    way *planes[2];
} tracing;

static void extend_over_land(const tracing *work) {
    const un_march *march = &work->march;
    for (size_t node = 0; node < un_chart_count(march->chart); node++) {
        const un_front *source = &march->fronts[march->soundings[node].source];
        float time = source->time + march->soundings[node].beyond * UN_GREATEST_SLOWNESS;
        work->planes[0][node] = source->state == UN_FRONT_PASSED
                                    ? (way){time, sqrtf(source->flux + LEAST_GAIN * LEAST_GAIN), source->sill}
                                    : (way){0, 0, 0};
    }
}

/// Over one, two and one of the nodes that lie `reach` apart along an axis, but never across a tear. There the waves
/// end, or they would crowd into a cell.
static void smooth(const un_chart *chart, const way *from, way *to, int axis, int reach) {
    size_t stride = (size_t)reach * (axis == 0 ? 1 : (size_t)chart->nodes[0]);
    float limit = TORN_SLOWNESS * (float)(reach * chart->cell[0]);
    for (int row = 0; row < chart->nodes[1]; row++) {
        for (int column = 0; column < chart->nodes[0]; column++, from++, to++) {
            int along = axis == 0 ? column : row;
            *to = *from;
            if (along < reach || along + reach >= chart->nodes[axis]) {
                continue;
            }
            const way *before = from - stride;
            const way *after = from + stride;
            float rises[2] = {before->time - from->time, after->time - from->time};
            if (rises[0] * rises[0] > limit * limit || rises[1] * rises[1] > limit * limit) {
                to->gain = reach == 1 ? 0 : from->gain;
                continue;
            }
            to->time += reach == 1 ? 0.25f * (rises[0] + rises[1]) : 0;
            to->gain = 0.5f * from->gain + 0.25f * (before->gain + after->gain);
            to->sill = 0.5f * from->sill + 0.25f * (before->sill + after->sill);
        }
    }
}

static uint8_t to_byte(float steps) {
    return (uint8_t)(steps < 255 ? steps + 0.5f : 255);
}

static void trace(tracing *work, int direction, int period, float *times, un_way_bytes *bytes) {
    const un_chart *chart = &work->shore->coarse;
    un_march_run(&work->march, (double)direction / UN_DIRECTIONS);
    extend_over_land(work);
    int reach = (int)un_clamp(SPREADING / chart->cell[0], 1, 4);
    const int reaches[] = {1, reach, 2 * reach, 1};
    for (int pass = 0; pass < 8; pass++) {
        smooth(chart, work->planes[pass % 2], work->planes[1 - pass % 2], pass % 2, reaches[pass / 2]);
    }
    for (size_t node = 0; node < un_chart_count(chart); node++) {
        const way *found = &work->planes[0][node];
        times[UN_PERIODS * node + (size_t)period] = found->time;
        bytes[node].gains[period] = to_byte(found->gain / UN_GAIN_STEP);
        bytes[node].sills[period] = to_byte(found->sill / UN_SILL_STEP);
    }
}

/// Mixes a node's directions. Towards the chart's edge, it hands the sea back as it was.
static void finish_node(un_way_bytes *bytes, size_t stride, float outwardness, bool is_land) {
    // Past an edge of land lies a sea that no wave has been traced to.
    float kept = is_land && outwardness > 0 ? 0 : 1;
    float open = (float)un_smoothstep(0.45, 1, (double)outwardness);
    for (int period = 0; period < UN_PERIODS; period++) {
        float energies[UN_DIRECTIONS];
        for (size_t d = 0; d < UN_DIRECTIONS; d++) {
            energies[d] = (float)(bytes[d * stride].gains[period] * bytes[d * stride].gains[period]);
        }
        for (size_t d = 0; d < UN_DIRECTIONS; d++) {
            float sides = energies[(d + 1) % UN_DIRECTIONS] + energies[(d + UN_DIRECTIONS - 1) % UN_DIRECTIONS];
            float gain = energies[d] > 0 ? kept * sqrtf((1 - 2 * SIDE_SHARE) * energies[d] + SIDE_SHARE * sides) : 0;
            un_way_bytes *own = &bytes[d * stride];
            own->gains[period] = to_byte(gain + open * (1 / UN_GAIN_STEP - gain));
            own->sills[period] = to_byte((1 - open) * (float)own->sills[period]);
        }
    }
}

static undine_status trace_level(tracing *work, float *times, un_way_bytes *bytes, const un_work *progress) {
    const un_chart *chart = &work->shore->coarse;
    size_t count = un_chart_count(chart);
    for (int period = 0; period < UN_PERIODS; period++) {
        un_march_prepare(&work->march, (double)work->shore->site.periods[period]);
        for (int d = 0; d < UN_DIRECTIONS; d++) {
            trace(work, d, period, times + (size_t)d * count * UN_PERIODS, bytes + (size_t)d * count);
            UN_TRY(un_work_report(progress, (period + (d + 1.0) / UN_DIRECTIONS) / UN_PERIODS));
        }
    }
    for (int node = 0; node < (int)count; node++) {
        finish_node(bytes + node, count,
                    un_shore_outwardness(work->shore, node % chart->nodes[0], node / chart->nodes[0]),
                    work->march.soundings[node].depth == 0);
    }
    return work->march.queue.has_failed ? UNDINE_OUT_OF_MEMORY : UNDINE_OK;
}

undine_status un_shore_trace_ways(const un_shore *shore, const un_sounding *soundings, un_baked *ways,
                                  const un_work *work) {
    size_t count = un_chart_count(&shore->coarse);
    un_front *fronts = un_allocate(work->heap, count * (sizeof(un_front) + 2 * sizeof(way) + sizeof(uint32_t)));
    if (fronts == NULL) {
        return UNDINE_OUT_OF_MEMORY;
    }
    way *planes = (way *)(fronts + count);
    tracing state = {shore,
                     {&shore->coarse, NULL, shore->site.outline.bounded != 0, fronts, (uint32_t *)(planes + 2 * count),
                      .queue = {.heap = work->heap}},
                     {planes, planes + count}};
    undine_status status = UNDINE_OK;
    for (int i = 0; i < shore->level_count && status == UNDINE_OK; i++) {
        size_t first = (size_t)i * UN_DIRECTIONS * count;
        un_work part =
            un_work_part(work, (float)i / (float)shore->level_count, (float)(i + 1) / (float)shore->level_count);
        state.march.soundings = soundings + (size_t)i * count;
        status = trace_level(&state, ways->floats + first * UN_PERIODS, (un_way_bytes *)ways->bytes + first, &part);
    }
    un_release(work->heap, state.march.queue.entries);
    un_release(work->heap, fronts);
    return status;
}
