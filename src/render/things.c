#include "render/things.h"

#include <math.h>
#include <string.h>

#include <undine/exclusion.h>
#include <undine/query.h>

#include "base/error.h"
#include "base/sized.h"

#define HALF_DEGREE 0.00872664626f
#define WIDEST_SPOT 170.0f
#define LEAST_PLANES 16

_Static_assert(sizeof(undine_lamp) == offsetof(undine_lamp, cookie_matrix) + sizeof(mat4), "no tail padding");
_Static_assert(LEAST_PLANES *UNDINE_MAX_DRAWN_EXCLUSIONS <= UNDINE_MAX_DRAWN_PLANES, "each has its least");
_Static_assert(sizeof(UndineThings) <= 16384, "the largest block that OpenGL ES promises");

static const undine_lamp default_lamp = {
    .size = sizeof(undine_lamp),
    .intensity = {1, 1, 1},
    .range = 40,
    .radius = 0.1f,
    .direction = {0, -1, 0},
    .cone = 360,
    .cone_softness = 0.3f,
    .shadow_bounds = {{0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}},
};

void undine_lamp_init(undine_lamp *lamp, size_t size) {
    un_sized_init(lamp, size, &default_lamp, sizeof default_lamp);
}

static const char *find_lamp_fault(const undine_lamp *lamp) {
    if (!(fabs(lamp->position[0]) + fabs(lamp->position[1]) + fabs(lamp->position[2]) <= 3 * UNDINE_MAX_COORDINATE)) {
        return "position must be within 1e9 m of the origin";
    }
    if (!un_all_within(lamp->intensity, 3, 0) || !un_all_within(&lamp->range, 1, 1e-3f) ||
        !un_all_within(&lamp->radius, 1, 1e-4f)) {
        return "intensity must be finite and 0 or more, and its range and radius above 0";
    }
    if (!un_all_within(lamp->direction, 3, UN_ANY) || !(un_length(lamp->direction) > 0) ||
        !un_all_within(&lamp->cone, 1, 0.1f) || !(lamp->cone_softness >= 0 && lamp->cone_softness <= 1)) {
        return "direction must not be zero, its cone must be 0.1 degrees or more, and its cone_softness from 0 to 1";
    }
    bool finite = lamp->shadow_count <= 6 && un_all_within(lamp->cookie_matrix, 16, UN_ANY);
    for (uint32_t i = 0; finite && i < lamp->shadow_count; i++) {
        finite = un_all_within(lamp->shadow_matrices[i], 16, UN_ANY);
    }
    return finite ? NULL : "shadow_count must be from 0 to 6, and its matrices finite";
}

/// Lamps that come after the projections have run out go without.
static void add_projections(UndineThings *things, const undine_view *view, const undine_lamp *lamp, UndineLamp *block,
                            int *used) {
    block->cookie = -1;
    if (lamp->has_cookie != 0 && view->lamp_cookies != 0 && *used < UNDINE_MAX_LAMP_SHADOWS) {
        block->cookie = (*used)++;
        un_rebase_on_eye(view, lamp->cookie_matrix, things->projections[block->cookie].matrix);
    }
    bool fits = view->shadow_map != 0 && *used + (int)lamp->shadow_count <= UNDINE_MAX_LAMP_SHADOWS;
    block->first_shadow = *used;
    for (uint32_t i = 0; fits && i < lamp->shadow_count; i++) {
        UndineProjection *projection = &things->projections[(*used)++];
        un_rebase_on_eye(view, lamp->shadow_matrices[i], projection->matrix);
        memcpy(projection->bounds, lamp->shadow_bounds[i], sizeof projection->bounds);
        projection->layer = (int)lamp->shadow_layers[i];
    }
    block->end_shadow = *used;
}

static UndineLamp lamp_block(const undine_view *view, const undine_lamp *lamp) {
    UndineLamp block = {.range = lamp->range, .radius = lamp->radius, .cone = {-3, -2}};
    for (int axis = 0; axis < 3; axis++) {
        block.place[axis] = (float)(lamp->position[axis] - view->eye[axis]);
        block.intensity[axis] = lamp->intensity[axis];
        block.direction[axis] = lamp->direction[axis] / un_length(lamp->direction);
    }
    if (lamp->cone <= WIDEST_SPOT) {
        block.cone[0] = cosf(lamp->cone * HALF_DEGREE);
        block.cone[1] = cosf(lamp->cone * (1 - lamp->cone_softness) * HALF_DEGREE) + 1e-6f;
    }
    return block;
}

static undine_status read_lamps(UndineThings *things, const undine_view *view, undine_error *error) {
    if (view->lamp_count > UNDINE_MAX_LAMPS) {
        return UN_FAIL(error, UNDINE_INVALID, "the view has %u lamps, and may have %d", (unsigned)view->lamp_count,
                       UNDINE_MAX_LAMPS);
    }
    int projections = 0;
    for (things->lamp_count = 0; things->lamp_count < (int)view->lamp_count; things->lamp_count++) {
        undine_lamp lamp = default_lamp;
        const char *given =
            view->lamps != NULL ? (const char *)view->lamps + (size_t)things->lamp_count * view->lamp_stride : NULL;
        UN_TRY(un_sized_read(&lamp, sizeof lamp, given, "undine_lamp", error));
        if (find_lamp_fault(&lamp) != NULL) {
            return UN_FAIL(error, UNDINE_INVALID, "lamp %d's %s", things->lamp_count, find_lamp_fault(&lamp));
        }
        things->lamps[things->lamp_count] = lamp_block(view, &lamp);
        add_projections(things, view, &lamp, &things->lamps[things->lamp_count], &projections);
    }
    return UNDINE_OK;
}

/// A volume's planes come in the order of their importance. Each of the `later` volumes is left enough for a rough
/// shape.
static void add_exclusion(UndineThings *things, undine_volume *volume, const double eye[3], int later) {
    int first = things->exclusion_count > 0 ? things->exclusions[things->exclusion_count - 1].end_plane : 0;
    uint32_t room = (uint32_t)(UNDINE_MAX_DRAWN_PLANES - first - later * LEAST_PLANES);
    volume->plane_count = volume->plane_count < room ? volume->plane_count : room;
    UndineExclusion *block = &things->exclusions[things->exclusion_count++];
    *block = (UndineExclusion){.first_plane = first, .end_plane = first + (int)volume->plane_count};
    block->ball[3] = volume->radius;
    for (int i = 0; i < 9; i++) {
        int own = i / 3;
        float entry = volume->axes[own][i % 3] / (volume->plane_count > 0 ? volume->radius : volume->half_size[own]);
        block->ball[i % 3] = (float)(volume->position[i % 3] - eye[i % 3]);
        block->to_ball[4 * (i % 3) + own] = entry;
        block->to_ball[12 + own] -= entry * block->ball[i % 3];
    }
    for (uint32_t p = 0; p < volume->plane_count; p++) {
        const float *own = volume->planes[p];
        float *plane = things->planes[first + (int)p];
        plane[3] = own[3];
        for (int i = 0; i < 3; i++) {
            plane[i] = own[0] * volume->axes[0][i] + own[1] * volume->axes[1][i] + own[2] * volume->axes[2][i];
            plane[3] += plane[i] * block->ball[i];
        }
    }
}

typedef struct candidate {
    uint32_t index;
    double apparent_size;
} candidate;

static void read_exclusions(UndineThings *things, const double eye[3], const undine_surface *surface) {
    candidate largest[UNDINE_MAX_DRAWN_EXCLUSIONS + 1];
    int count = 0;
    undine_volume volume;
    for (uint32_t i = 0; undine_exclusion_volume_at(surface, i, &volume, sizeof volume, NULL) == UNDINE_OK; i++) {
        double distance =
            hypot(hypot(volume.position[0] - eye[0], volume.position[2] - eye[2]), volume.position[1] - eye[1]);
        candidate next = {i, (double)volume.radius / (distance + 1e-3)};
        int place = count;
        for (; place > 0 && largest[place - 1].apparent_size < next.apparent_size; place--) {
            largest[place] = largest[place - 1];
        }
        largest[place] = next;
        count += count < UNDINE_MAX_DRAWN_EXCLUSIONS ? 1 : 0;
    }
    things->exclusion_count = 0;
    for (int i = 0; i < count; i++) {
        undine_exclusion_volume_at(surface, largest[i].index, &volume, sizeof volume, NULL);
        add_exclusion(things, &volume, eye, count - 1 - i);
    }
}

undine_status un_things_read(UndineThings *things, const un_view *view, const undine_surface *surface,
                             undine_error *error) {
    read_exclusions(things, view->eye, surface);
    return read_lamps(things, &view->given, error);
}

bool un_things_cut(const UndineThings *things, const UndineWater *water) {
    const UndineOutline *box = &water->outline;
    float reach = box->half_size[0] > 0 ? hypotf(box->half_size[0], box->half_size[1]) : INFINITY;
    for (int i = 0; i < things->exclusion_count; i++) {
        const float *ball = things->exclusions[i].ball;
        float apart = hypotf(ball[0] + water->eye[0] - box->center[0], ball[2] + water->eye[2] - box->center[1]);
        if (fabsf(ball[1] + water->eye[1]) < ball[3] + 6 * water->greatest_deviation + water->wake_reach &&
            apart < reach + ball[3]) {
            return true;
        }
    }
    return false;
}
