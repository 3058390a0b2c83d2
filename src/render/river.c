#include "render/river.h"

#include <math.h>
#include <string.h>

/// In metres: the RMS of the surface that its shading reckons with.
#define RIPPLED 0.03f
/// In standard deviations of a joined water's height.
#define JOINED_REACH 4.5f

bool un_river_open(un_frame_river *river, const undine_surface *surface, undine_water water) {
    *river = (un_frame_river){.surface = surface, .water = water};
    if (undine_river_describe(surface, water, &river->state, sizeof river->state, NULL) != UNDINE_OK) {
        return false;
    }
    for (int end = 0; end < 2; end++) {
        river->rises[end] = un_river_section(river, river->state.gates[end], NULL).rise;
    }
    return true;
}

undine_river_section un_river_section(const un_frame_river *river, uint32_t index, const undine_flow_node **nodes) {
    undine_river_section section = {0};
    uint32_t last = river->state.section_count - 1;
    undine_river_section_at(river->surface, river->water, index < last ? index : last, &section, sizeof section, nodes,
                            NULL);
    return section;
}

const undine_flow_node *un_river_read_row(const un_frame_river *river, uint32_t index,
                                          float texels[UN_SECTION_TEXELS][4]) {
    const undine_flow_node *nodes = NULL;
    undine_river_section at = un_river_section(river, index, &nodes);
    const double *origin = river->state.bounds[0];
    const float row[UN_SECTION_TEXELS][4] = {
        {(float)(at.center[0] - origin[0]), (float)(at.center[1] - origin[1]), at.ahead[0], at.ahead[1]},
        {at.reach[0], at.reach[1], (float)at.travelled, at.rise},
        {(float)at.seconds, at.slope, at.mean_speed, at.level + at.rise},
        {at.width, at.pace, 0, 0},
    };
    memcpy(texels, row, sizeof row);
    return nodes;
}

/// What is known of a river at the part that is nearest to a place.
typedef struct nearby {
    double index;
    double across;
    undine_river_section section;
    float presence;
    float carry[2];
} nearby;

static nearby find_nearby(const un_frame_river *river, const double place[2]) {
    nearby found = {0};
    undine_river_locate(river->surface, river->water, place, &found.index, &found.across, NULL);
    float along = (float)(found.index - floor(found.index));
    for (int i = 3; i >= 0; i--) {
        const undine_flow_node *nodes = NULL;
        undine_river_section section = un_river_section(river, (uint32_t)found.index + (uint32_t)(i / 2), &nodes);
        float last = (float)river->state.node_count - 1;
        float column = ((float)found.across + section.reach[0]) / (section.reach[0] + section.reach[1]) * last;
        column = fminf(fmaxf(column, 0), last - 1e-3f);
        float weight = (i / 2 != 0 ? along : 1 - along) * (1 - fabsf(floorf(column) + (float)(i % 2) - column));
        const undine_flow_node *node = &nodes[(int)column + i % 2];
        found.presence += weight * node->presence;
        found.carry[0] += weight * node->carry[0];
        found.carry[1] += weight * node->carry[1];
        if (i == 1) {
            section.level += (found.section.level - section.level) * along;
            section.travelled += (found.section.travelled - section.travelled) * (double)along;
            section.ahead[0] += (found.section.ahead[0] - section.ahead[0]) * along;
            section.ahead[1] += (found.section.ahead[1] - section.ahead[1]) * along;
        }
        found.section = i > 0 ? section : found.section;
    }
    return found;
}

float un_river_presence(const un_frame_river *river, const double place[2]) {
    return find_nearby(river, place).presence;
}

undine_water un_river_owner(const un_frame_river *river, const double place[2], undine_water *joined) {
    nearby found = find_nearby(river, place);
    *joined = river->state.joins[2 * found.index < river->state.gates[0] + river->state.gates[1] ? 0 : 1];
    return found.presence < 0.5f && joined->id != 0 ? *joined : river->water;
}

int un_river_rank(const undine_surface *surface, undine_water water) {
    undine_river_info state;
    if (undine_river_describe(surface, water, &state, sizeof state, NULL) != UNDINE_OK) {
        return 0;
    }
    int source = un_river_rank(surface, state.joins[0]);
    int mouth = state.joins[1].id == state.joins[0].id ? source : un_river_rank(surface, state.joins[1]);
    return 1 + (source > mouth ? source : mouth);
}

/// The one that looks smallest gives way.
static void add_fall(UndineRiver *block, float sizes[UNDINE_MAX_DRAWN_FALLS], UndineFall fall, const float eye[3]) {
    const float apart[3] = {fall.foot[0] - eye[0], fall.foot[1] - eye[1], fall.foot[2] - eye[2]};
    float size = fall.drop * fall.width / (1 + un_length(apart) * un_length(apart));
    int place = block->fall_count < UNDINE_MAX_DRAWN_FALLS ? block->fall_count++ : 0;
    for (int i = 0; sizes[UNDINE_MAX_DRAWN_FALLS - 1] > 0 && i < UNDINE_MAX_DRAWN_FALLS; i++) {
        place = sizes[i] < sizes[place] ? i : place;
    }
    if (size > sizes[place]) {
        sizes[place] = size;
        block->falls[place] = fall;
    }
}

static void fill_falls(const un_frame_river *river, un_frame_water *water, const un_view *view) {
    float sizes[UNDINE_MAX_DRAWN_FALLS] = {0};
    undine_waterfall given;
    for (uint32_t i = 0; undine_river_fall_at(river->surface, river->water, i, &given, sizeof given, NULL) == UNDINE_OK;
         i++) {
        undine_river_section foot = un_river_section(river, given.sections[1], NULL);
        UndineFall fall = {
            .foot = {(float)(foot.center[0] - view->anchor[0]), foot.level + foot.rise - water->state.level,
                     (float)(foot.center[1] - view->anchor[1])},
            .drop = given.drop,
            .ahead = {foot.ahead[0], foot.ahead[1]},
            .width = foot.width,
            .vigour = fminf(sqrtf(foot.discharge / foot.width), 1.5f),
        };
        add_fall(&water->block.river, sizes, fall, water->block.eye);
    }
}

static float joined_reach(const un_frame_river *river) {
    float most = 0;
    for (int end = 0; end < 2; end++) {
        undine_water_info other = {0};
        undine_water_describe(river->surface, river->state.joins[end], &other, sizeof other, NULL);
        most = fmaxf(most, JOINED_REACH * other.significant_height / 4);
    }
    return most;
}

/// Its ripples and foam lie in the river's own chart, and not on the map.
static void chart_patterns(const un_frame_river *river, un_frame_water *water) {
    UndineWater *block = &water->block;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        block->cascades[c].origin[0] = block->cascades[c].origin[1] = block->cascades[c].patchy = 0;
    }
    block->grain[0] = block->drifting_anchor[0] = block->drifting_anchor[1] = 0;
    block->look.foam_origin[0] = block->look.foam_origin[1] = 0;
    block->grain[1] = 1;
    block->along_wind_share = 0.5f;
    block->patchiness = 0;
    block->river.joined_reach = joined_reach(river);
    block->river.cycles = (float)(remainder(water->time / (double)UNDINE_FLOW_CYCLE, 64) + 32);
    block->river.seconds = (float)remainder(water->time, (double)UNDINE_FLOW_PERIOD);
}

void un_river_fill(const un_frame_river *river, un_frame_water *water, const un_view *view) {
    UndineWater *block = &water->block;
    const undine_look_def *look = &water->look;
    nearby found = find_nearby(river, (const double[2]){view->eye[0], view->eye[2]});
    water->state.level = found.section.level + found.section.rise;
    block->eye[1] = (float)(view->eye[1] - (double)water->state.level);
    block->deviation = block->greatest_deviation = RIPPLED;
    block->depth = fmaxf(found.section.greatest_depth, 0.05f);
    block->look.shore_foam =
        look->foam_enabled != 0 && look->foam_shore != 0 && look->foam_shore_width > 0 ? look->foam_shore_amount : 0;
    block->look.mirrors = block->look.mirrors == UNDINE_MIRRORS_PLANAR ? UNDINE_MIRRORS_SCREEN : block->look.mirrors;
    block->river = (UndineRiver){
        .origin = {(float)(river->state.bounds[0][0] - view->anchor[0]), -water->state.level,
                   (float)(river->state.bounds[0][1] - view->anchor[1])},
        .last_node = {(float)river->state.node_count - 1, (float)river->state.section_count - 1},
        .rapids_speed = look->rapids_speed,
        .rapids_foam = look->foam_enabled != 0 ? look->rapids_foam : 0,
        .eye_section = (float)found.index,
        .eye_chart = {(float)-found.across, (float)found.section.travelled},
        .eye_ahead = {found.section.ahead[0], found.section.ahead[1]},
        .eye_carry = {found.carry[0], found.carry[1]},
    };
    chart_patterns(river, water);
    fill_falls(river, water, view);
}

bool un_waters_mingle(const undine_surface *surface, undine_water one, undine_water other) {
    uint32_t family = undine_water_family(surface, one);
    return one.id == other.id || (family != 0 && family == undine_water_family(surface, other));
}
