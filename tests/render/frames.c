// Frame data, with no graphics API behind it.
#include "sea.h"

#include <undine/frame.h>

enum { MOST_KEYS = 64 };

/// A host that only takes notes.
typedef struct host {
    uint64_t drawn[MOST_KEYS];
    int drawn_count;
    int foam_draws;
    char last_surface[32];
    uint64_t wave_stamp;
    double height_variance;
    undine_status answer;
} host;

static bool has_drawn(const host *it, uint64_t key) {
    int i = 0;
    while (i < it->drawn_count && it->drawn[i] != key) {
        i++;
    }
    return i < it->drawn_count;
}

static double from_half(uint16_t bits) {
    int exponent = bits >> 10 & 31;
    return ldexp((bits & 1023) + (exponent > 0 ? 1024 : 0), exponent > 0 ? exponent - 25 : -24);
}

/// The second of each cascade's three layers has its height in green.
static double height_variance_of(undine_frame *frame, const undine_texture_info *info) {
    uint16_t *texels = malloc(info->layer_bytes);
    double variance = 0;
    for (uint32_t layer = 1; layer < info->layers; layer += 3) {
        if (undine_frame_layer_stamp(frame, UNDINE_TEXTURE_CASCADES, layer) != 0) {
            assert_int_equal(undine_frame_read_layer(frame, UNDINE_TEXTURE_CASCADES, layer, texels, 8, NULL),
                             UNDINE_TOO_SMALL);
            assert_ok(undine_frame_read_layer(frame, UNDINE_TEXTURE_CASCADES, layer, texels, info->layer_bytes, NULL));
            for (uint32_t i = 0; i < info->width * info->height; i++) {
                variance += pow(from_half(texels[4 * i + 1]), 2) / (info->width * info->height);
            }
        }
    }
    free(texels);
    return variance;
}

static undine_status take_note(void *context, undine_frame *frame, const undine_draw *draw) {
    host *it = context;
    bool is_foam = strcmp(draw->program, "foam_step") == 0;
    for (uint32_t i = 0; i < UNDINE_TEXTURE_COUNT; i++) {
        uint64_t key = draw->textures[i].key;
        assert_true(draw->target == NULL || key != draw->target->key);
        // The first step of foam names a history that it does not use.
        assert_true(i < UNDINE_TEXTURE_FOAM_HISTORY || key == 0 || is_foam || has_drawn(it, key));
    }
    if (draw->target != NULL && !has_drawn(it, draw->target->key)) {
        assert_true(it->drawn_count < MOST_KEYS);
        it->drawn[it->drawn_count++] = draw->target->key;
    }
    it->foam_draws += is_foam;
    if (draw->topology == UNDINE_TOPOLOGY_PATCH) {
        strncpy(it->last_surface, draw->program, sizeof it->last_surface - 1);
        it->wave_stamp = undine_frame_layer_stamp(frame, UNDINE_TEXTURE_CASCADES, 0);
        it->height_variance = height_variance_of(frame, &draw->textures[UNDINE_TEXTURE_CASCADES]);
    }
    return it->answer;
}

static undine_status run_at(undine_frame *frame, double time, host *it) {
    undine_view view;
    undine_view_init(&view, sizeof view);
    it->foam_draws = 0;
    return undine_frame_run(frame, time, &view, 320, 180, take_note, it, NULL);
}

TEST(the_textures_hold_the_stated_waves_and_change_only_with_them) {
    undine_ocean_def sea = swell_sea(2, 8, 500);
    undine_world *world = world_with(&sea);
    undine_frame *frame = undine_frame_create(world, NULL, NULL);
    host it = {0};
    uint64_t stamps[3];
    for (int i = 0; i < 3; i++) {
        assert_ok(run_at(frame, i < 2 ? 5 : 6, &it));
        assert_within(4 * sqrt(it.height_variance), 2, 0.05);
        stamps[i] = it.wave_stamp;
    }
    assert_true(stamps[0] == stamps[1] && stamps[1] != stamps[2]);
    assert_string_equal(it.last_surface, "surface");
    undine_frame_destroy(frame);
    undine_world_destroy(world);
}

TEST(foam_is_replayed_after_a_jump_or_a_stop_unless_it_is_limited) {
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    undine_frame *frame = undine_frame_create(world, NULL, NULL);
    host it = {0};
    assert_ok(run_at(frame, 50, &it));
    int replayed = it.foam_draws;
    assert_ok(run_at(frame, 50.17, &it));
    int step = it.foam_draws;
    assert_near(replayed, 60 * step, 2 * step);

    it.answer = UNDINE_SYSTEM;
    assert_int_equal(run_at(frame, 50.4, &it), UNDINE_SYSTEM);
    it.answer = UNDINE_OK;
    assert_ok(run_at(frame, 50.4, &it));
    assert_near(it.foam_draws, replayed, step);

    undine_frame_limit_foam_steps(frame, 2);
    assert_ok(run_at(frame, 900, &it));
    assert_int_equal(it.foam_draws, 2 * step);
    assert_int_equal(run_at(frame, NAN, &it), UNDINE_INVALID);
    assert_int_equal(run_at(NULL, 0, &it), UNDINE_INVALID);
    assert_int_equal(undine_frame_layer_stamp(frame, UNDINE_TEXTURE_CASCADES, 0), 0);
    undine_frame_destroy(frame);
    undine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textures_hold_the_stated_waves_and_change_only_with_them),
        cmocka_unit_test(foam_is_replayed_after_a_jump_or_a_stop_unless_it_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
