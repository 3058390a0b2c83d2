// The tools that look at the world at some time. They see what the other commands would in the saved scene.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <undine/undine.h>

#include "mcp/tools.h"
#include "support/files.h"
#include "undine/job.h"
#include "undine/picture_files.h"
#include "undine/report.h"

enum { MOST_POINTS = 10000, MOST_STEPS = 200000, LONGEST_SIDE = 2048 };

undine_status tool_follow(void *shop, undine_error *error) {
    workshop *own = shop;
    if (own->staged != own->work.world) {
        stage_destroy(own->set);
        own->set = NULL;
    }
    return own->work.world != NULL ? stage_check(own->work.scene, own->work.world, error) : UNDINE_OK;
}

void tool_rewind(workshop *shop) {
    if (shop->start.data != NULL) {
        undine_world_restore(shop->work.world, shop->start.data, shop->start.size);
    }
    player_free(&shop->clock);
    un_buffer_free(&shop->start);
    shop->clock = (player){0};
}

static undine_status begin_playing(workshop *shop, undine_error *error) {
    undine_world *world = shop->work.world;
    size_t size = 0;
    if (undine_world_needs_bake(world) != 0 && undine_world_bake(world) != UNDINE_OK) {
        *error = *undine_world_error(world);
        return error->status;
    }
    UN_TRY(undine_world_save(world, 0, NULL, 0, &size, error));
    shop->start = (un_buffer){malloc(size), .size = size};
    UN_TRY(shop->start.data != NULL ? undine_world_save(world, 0, shop->start.data, size, &size, error)
                                    : UN_FAIL_MEMORY(error));
    return player_init(&shop->clock, shop->work.scene, world, error);
}

static undine_status seek(const tool_call *call, double *time) {
    workshop *shop = call->shop;
    tool_numbers(call, "time", time);
    if (*time < undine_world_time(shop->work.world)) {
        tool_rewind(shop);
    }
    UN_TRY(shop->clock.world == NULL ? begin_playing(shop, call->error) : UNDINE_OK);
    if ((shop->clock.body_count > 0 || undine_wake_at(shop->work.world, 0).id != 0) &&
        *time > MOST_STEPS * shop->clock.step) {
        return UN_FAIL(call->error, UNDINE_INVALID,
                       "bodies and wakes are stepped from time 0, so time may be at most %g s",
                       MOST_STEPS * shop->clock.step);
    }
    return player_seek(&shop->clock, *time, call->error);
}

static void add_sample(un_buffer *json, const undine_surface *surface, const undine_sample *there) {
    un_buffer_add(json, "{\"water\": ");
    if (there->water.id != 0) {
        un_text_add_json(json, undine_water_name(surface, there->water));
        json_add_number(json, "height", there->height);
        json_add_numbers(json, "normal", there->normal, 3);
        json_add_numbers(json, "velocity", there->velocity, 3);
        json_add_number(json, "depth", there->depth);
    } else {
        un_buffer_add(json, "false");
    }
    if (isfinite(there->ground)) {
        json_add_number(json, "ground", there->ground);
    }
    un_buffer_add(json, "}");
}

static undine_status sample(const undine_surface *surface, const un_json *given, undine_sample *there,
                            undine_error *error) {
    double point[3];
    int count = tool_read_point(given, point);
    if (count < 2) {
        return UN_FAIL(error, UNDINE_INVALID, "each point must be [x, z] or [x, y, z]");
    }
    undine_query query;
    undine_query_init(&query, sizeof query);
    query.count = 1;
    query.x = &point[0];
    query.y = count == 3 ? &point[1] : NULL;
    query.z = &point[count - 1];
    query.water = &there->water;
    query.height = &there->height;
    query.normal = there->normal;
    query.velocity = there->velocity;
    query.ground = &there->ground;
    query.depth = &there->depth;
    return undine_query_run(surface, &query, error);
}

undine_status tool_query(tool_call *call) {
    const undine_surface *surface = undine_world_surface(call->shop->work.world);
    const un_json *points = un_json_member(call->arguments, "points");
    double time = 0;
    if (un_json_element(points, MOST_POINTS) != NULL) {
        return UN_FAIL(call->error, UNDINE_INVALID, "there may be at most %d points", MOST_POINTS);
    }
    UN_TRY(seek(call, &time));
    un_buffer_add(&call->text, "[");
    for (const un_json *each = points + 1; each < un_json_next(points); each = un_json_next(each)) {
        undine_sample there;
        UN_TRY(sample(surface, each, &there, call->error));
        un_buffer_add(&call->text, each > points + 1 ? ",\n" : "");
        add_sample(&call->text, surface, &there);
    }
    un_buffer_add(&call->text, "]");
    return UNDINE_OK;
}

static undine_status aim(const tool_call *call, undine_camera_def *camera) {
    static const char *const keys[3][2] = {{"eye", "position"}, {"target", "target"}, {"fov", "fov"}};
    char name[1024];
    UN_TRY(job_find_camera(call->shop->work.scene, tool_text(call, "camera", name, sizeof name) ? name : NULL, camera,
                           call->error));
    if (un_json_member(call->arguments, "eye") != NULL && un_json_member(call->arguments, "camera") == NULL) {
        undine_camera_def_init(camera, sizeof *camera);
    }
    for (int i = 0; i < 3; i++) {
        double values[3];
        UN_TRY(
            tool_numbers(call, keys[i][0], values)
                ? undine_settings_set(undine_camera_settings(), camera, keys[i][1], values, i < 2 ? 3 : 1, call->error)
                : UNDINE_OK);
    }
    double distance = hypot(hypot(camera->target[0] - camera->position[0], camera->target[1] - camera->position[1]),
                            camera->target[2] - camera->position[2]);
    return distance > 1e-9 ? UNDINE_OK : UN_FAIL(call->error, UNDINE_INVALID, "target is the same as eye");
}

static undine_status set_stage(const tool_call *call) {
    workshop *shop = call->shop;
    char size[1024] = "768x432";
    char quality[1024] = "medium";
    stage_def def = {0};
    tool_text(call, "size", size, sizeof size);
    tool_text(call, "quality", quality, sizeof quality);
    UN_TRY(stage_quality_find_tier(quality, &def.quality.tier, call->error));
    if (options_read_size(size, &def.width, &def.height, NULL) != UNDINE_OK || def.width > LONGEST_SIDE ||
        def.height > LONGEST_SIDE) {
        return UN_FAIL(call->error, UNDINE_INVALID,
                       "size is '%.40s', and must be like 768x432, with sides from 1 to %d", size, LONGEST_SIDE);
    }
    bool keeps_stage = shop->set != NULL && def.quality.tier == shop->set_def.quality.tier;
    shop->set_def = def;
    if (keeps_stage) {
        UN_TRY(stage_resize(shop->set, def.width, def.height, call->error));
        return stage_refresh(shop->set, shop->work.scene, call->error);
    }
    stage_destroy(shop->set);
    shop->staged = shop->work.world;
    shop->set = stage_create(shop->work.scene, shop->work.world, &def, call->error);
    return shop->set != NULL ? UNDINE_OK : call->error->status;
}

undine_status tool_capture(tool_call *call) {
    workshop *shop = call->shop;
    undine_camera_def camera;
    char path[1024] = "";
    double time = 0;
    if (tool_text(call, "path", path, sizeof path) && !un_path_has_extension(path, ".png")) {
        return UN_FAIL(call->error, UNDINE_INVALID, "%.200s: the picture's name must end in .png", path);
    }
    UN_TRY(un_path_check_within(path, shop->work.fence, call->error));
    if (un_file_exists(path) && !tool_switch(call, "replace")) {
        return UN_FAIL(call->error, UNDINE_INVALID,
                       "%.200s is there already: choose another path, or pass \"replace\": true", path);
    }
    UN_TRY(aim(call, &camera));
    UN_TRY(seek(call, &time));
    UN_TRY(set_stage(call));
    UN_TRY(stage_draw(shop->set, &camera, time, call->error));
    uint8_t *pixels = calloc((size_t)shop->set_def.width * (size_t)shop->set_def.height, 4);
    undine_status status =
        pixels != NULL ? stage_read_display(shop->set, pixels, call->error) : UN_FAIL_MEMORY(call->error);
    if (status == UNDINE_OK) {
        picture_encode(&call->picture, PICTURE_PNG, pixels, shop->set_def.width, shop->set_def.height);
    }
    free(pixels);
    un_buffer_print(&call->text, "%d by %d pixels at %g s%s%s", shop->set_def.width, shop->set_def.height, time,
                    path[0] != '\0' ? ", written to " : "", path);
    return status == UNDINE_OK && path[0] != '\0' ? un_file_write(path, &call->picture, call->error) : status;
}
