// The choice of patches, without drawing. The conditions here are those under which the vertex shader's melting closes
// every seam and hides every change of detail.
#include "sea.h"

#include <undine/render.h>

#include "render/frame.h"
#include "stage/lens.h"

static double reach_of(const UndineWater *water, un_patch patch, double x, double z) {
    double distance = sqrt(pow(x - water->focus[0], 2) + pow(z - water->focus[1], 2) + pow(water->eye_clearance, 2));
    return distance / (patch.spacing * water->distance_per_spacing);
}

/// Where a finer patch meets a coarser one, it must have melted fully, and the coarser not at all.
static void check_seam(const UndineWater *water, un_patch fine, un_patch coarse) {
    double low[2];
    double high[2];
    for (int i = 0; i < 2; i++) {
        low[i] = fmaxf(fine.corner[i], coarse.corner[i]);
        high[i] = fminf(fine.corner[i] + UNDINE_PATCH_QUADS * fine.spacing,
                        coarse.corner[i] + UNDINE_PATCH_QUADS * coarse.spacing);
    }
    if (low[0] > high[0] || low[1] > high[1]) {
        return;
    }
    assert_true(low[0] == high[0] || low[1] == high[1]);
    assert_true(coarse.spacing == 2 * fine.spacing);
    for (int step = 0; step <= 4; step++) {
        double x = low[0] + (high[0] - low[0]) * step / 4;
        double z = low[1] + (high[1] - low[1]) * step / 4;
        assert_true(reach_of(water, fine, x, z) >= UNDINE_MELT_END &&
                    reach_of(water, coarse, x, z) <= UNDINE_MELT_START);
    }
}

static void check_mesh(const un_frame *frame) {
    const un_mesh *mesh = &frame->mesh;
    assert_in_range(mesh->count, 1, UN_MOST_PATCHES / 2);
    for (uint32_t i = 0; i < mesh->count; i++) {
        un_patch patch = mesh->patches[i];
        for (int axis = 0; axis < 2; axis++) {
            // On the world's own lattice, so that no vertex swims.
            assert_true(fmod(frame->view.anchor[axis] + patch.corner[axis], UNDINE_PATCH_QUADS * patch.spacing) == 0);
        }
        for (uint32_t j = 0; j < mesh->count; j++) {
            if (mesh->patches[j].spacing > patch.spacing) {
                check_seam(&frame->water.block, patch, mesh->patches[j]);
            }
        }
    }
}

TEST(patches_meet_for_any_height_lens_and_quality) {
    undine_ocean_def sea = preset_sea("storm");
    undine_world *world = world_with(&sea);
    un_frame *frame = calloc(1, sizeof *frame);
    undine_renderer_def knobs;
    undine_renderer_def_init(&knobs, sizeof knobs);
    assert_ok(un_frame_init(frame, world, &knobs, NULL));
    for (int i = 0; i < 90; i++) {
        undine_camera_def camera;
        undine_camera_def_init(&camera, sizeof camera);
        camera.fov = (float)(2 * pow(60, unit_random(1, i)));
        camera.position[0] = 2e6 * unit_random(2, i) - 1e6;
        camera.position[1] = 0.2 * pow(15000, unit_random(3, i));
        camera.position[2] = 100 * unit_random(4, i);
        double away = camera.position[1] * pow(300, unit_random(5, i));
        camera.target[0] = camera.position[0] + away * sin(i);
        camera.target[1] = 0;
        camera.target[2] = camera.position[2] + away * cos(i);
        undine_view view;
        undine_view_init(&view, sizeof view);
        lens_aim(&view, &camera, 16 / 9.0f, 0);
        assert_ok(undine_renderer_def_preset(&knobs, undine_renderer_preset_name(i % 3), NULL));
        assert_ok(un_frame_begin(frame, 0, &view, i % 2 == 0 ? (int[]){160, 90} : (int[]){2560, 1440}, NULL));
        assert_ok(un_frame_choose_water(frame, first_water(world), NULL));
        check_mesh(frame);
    }
    un_frame_free(frame);
    free(frame);
    undine_world_destroy(world);
}

TEST(a_wrong_view_is_refused) {
    undine_view view;
    un_view read;
    undine_error error;
    undine_view_init(&view, sizeof view);
    assert_ok(un_view_read(&read, &view, (int[]){1280, 720}, &(undine_renderer_def){0}, &error));
    view.up[1] = NAN;
    assert_int_equal(un_view_read(&read, &view, (int[]){1280, 720}, &(undine_renderer_def){0}, &error), UNDINE_INVALID);
    assert_says(&error, "length of 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patches_meet_for_any_height_lens_and_quality),
        cmocka_unit_test(a_wrong_view_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
