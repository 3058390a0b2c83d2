#include "nodes/singleton.h"

#include <math.h>
#include <stdio.h>

#include "drawing/cameras.h"
#include "drawing/lights.h"
#include "nodes/baker.h"
#include "nodes/ground.h"
#include "nodes/kinds.h"
#include "nodes/queries.h"
#include "nodes/world.h"

enum { TIME, RUNS, RAIN, SKY_INTERVAL };

static gd_instance *only;

void declare_project_setting(const char *name, gd_value initial, const char *choices) {
    gd_value settings = gd_singleton("ProjectSettings");
    gd_value info = gd_empty(GD_TYPE(DICTIONARY));
    gd_put(info, "name", gd_text(name));
    gd_put(info, "type", gd_int(gd_type(initial)));
    gd_put(info, "hint", gd_int(choices[0] != '\0' ? GD_HINT_ENUM : GD_HINT_NONE));
    gd_put(info, "hint_string", gd_text(choices));
    GD_CALL(settings, "set_setting", gd_text(name), GD_CALL(settings, "get_setting", gd_text(name), initial));
    GD_CALL(settings, "set_initial_value", gd_text(name), initial);
    GD_CALL(settings, "set_as_basic", gd_text(name), gd_bool(true));
    GD_CALL(settings, "add_property_info", info);
}

gd_value project_setting(const char *name) {
    return GD_CALL(gd_singleton("ProjectSettings"), "get_setting_with_override", gd_text(name));
}

void singleton_create(void) {
    GD_CALL(gd_singleton("Engine"), "register_singleton", gd_text(singleton_class.name), gd_new(singleton_class.name));
}

void singleton_drop_listeners(void) {
    size_t mark = gd_mark();
    gd_value connections = GD_CALL(gd_self(only), "get_signal_connection_list", gd_text("baked"));
    for (size_t i = 0; i < gd_size(connections); i++) {
        GD_CALL(gd_self(only), "disconnect", gd_text("baked"),
                GD_CALL(gd_at(connections, i), "get", gd_text("callable")));
    }
    gd_release(mark);
}

void singleton_destroy(void) {
    GD_CALL(gd_singleton("Engine"), "unregister_singleton", gd_text(singleton_class.name));
    gd.object_destroy(only->object);
}

static void start(gd_instance *self) {
    only = only != NULL ? only : self;
}

static void finish(gd_instance *self) {
    only = only != self ? only : NULL;
}

void singleton_announce(const char *signal) {
    GD_CALL(gd_self(only), "call_deferred", gd_text("emit_signal"), gd_text(signal));
}

/// Returns whether it was not connected yet.
static bool listen(gd_value source, const char *signal, const char *method) {
    gd_value callable = GD_MAKE(CALLABLE, gd_self(only), gd_text(method));
    bool is_new = !gd_is_true(GD_CALL(source, "is_connected", gd_text(signal), callable));
    if (is_new) {
        GD_CALL(source, "connect", gd_text(signal), callable);
    }
    return is_new;
}

void singleton_join_tree(gd_value tree) {
    if (listen(tree, "physics_frame", "_step")) {
        listen(tree, "process_frame", "_idle");
        listen(tree, "node_added", "_notice");
        listen(gd_singleton("RenderingServer"), "frame_pre_draw", "_draw");
        lights_notice_all(gd_ask(tree, "get_root"));
    }
}

static gd_value step(gd_instance *self, const gd_value *arguments) {
    (void)self, (void)arguments;
    grounds_keep_built(world_get());
    world_step();
    return GD_NULL;
}

static gd_value idle(gd_instance *self, const gd_value *arguments) {
    (void)self, (void)arguments;
    world_idle();
    grounds_keep_built(world_get());
    return GD_NULL;
}

static gd_value notice(gd_instance *self, const gd_value *arguments) {
    (void)self;
    lights_notice(arguments[0]);
    return GD_NULL;
}

static gd_value draw(gd_instance *self, const gd_value *arguments) {
    (void)arguments;
    undine_world *world = world_get();
    if (world != NULL && world_first(RANK_WATER) != NULL) {
        cameras_draw(world, &(drawing_order){gd_self(world_first(RANK_WATER)), world_drawn_time(),
                                             (float)fmax(fmin(gd_number(self->own[RAIN]), 1), 0),
                                             gd_number(self->own[SKY_INTERVAL])});
    }
    return GD_NULL;
}

static gd_value get_time(gd_instance *self) {
    (void)self;
    return gd_real(undine_world_time(world_get()));
}

static void changed(gd_instance *self, int own) {
    world_clock *clock = world_get_clock();
    clock->runs = gd_is_true(self->own[RUNS]);
    if (own != TIME) {
        return;
    }
    clock->last_step = 0;
    undine_clock_init(&clock->server, sizeof clock->server);
    if (undine_world_set_time(world_get(), gd_number(self->own[TIME])) != UNDINE_OK) {
        gd_report_error(undine_world_error(world_get())->message);
    }
}

static gd_value report_server_time(gd_instance *self, const gd_value *arguments) {
    (void)self;
    undine_error error;
    if (undine_clock_report(&world_get_clock()->server, world_local_time(), gd_number(arguments[0]),
                            gd_number(arguments[1]), &error) != UNDINE_OK) {
        gd_report_error(error.message);
    }
    return GD_NULL;
}

static gd_value get_hash(gd_instance *self, const gd_value *arguments) {
    (void)self, (void)arguments;
    char digits[17];
    snprintf(digits, sizeof digits, "%016llx", (unsigned long long)undine_world_hash(world_get()));
    return gd_text(digits);
}

static gd_value splash(gd_instance *self, const gd_value *arguments) {
    (void)self;
    undine_world *world = world_get();
    undine_splash_def def;
    undine_splash_def_init(&def, sizeof def);
    read_vector(arguments[0], def.position);
    def.radius = (float)gd_number(arguments[1]);
    def.strength = (float)gd_number(arguments[2]);
    if (undine_world_add_splash(world, &def) != UNDINE_OK) {
        gd_report_error(undine_world_error(world)->message);
    } else if (undine_wake_at(world, 0).id == 0) {
        gd_report_warning("A splash shows only inside an UndineWake, and there is none.");
    }
    return GD_NULL;
}

static gd_value finish_bake(gd_instance *self, const gd_value *arguments) {
    (void)self, (void)arguments;
    baker_finish(world_get());
    return GD_NULL;
}

static gd_value get_bake_progress(gd_instance *self, const gd_value *arguments) {
    (void)self, (void)arguments;
    return gd_real(baker_progress(world_get()));
}

static gd_value add_camera(gd_instance *self, const gd_value *arguments) {
    (void)self;
    cameras_add(arguments[0]);
    return GD_NULL;
}

static gd_value refresh_sky(gd_instance *self, const gd_value *arguments) {
    (void)self, (void)arguments;
    cameras_forget_skies();
    return GD_NULL;
}

static const gd_property properties[] = {
    [TIME] = {"time", GD_TYPE(FLOAT), NULL, GD_HINT_NONE, "",
              "The water's, in seconds. Setting it jumps there, and stops following a server.", get_time},
    [RUNS] = {"runs", GD_TYPE(BOOL), "true", GD_HINT_NONE, "",
              "Whether that time passes. It also stands still while the tree is paused.", NULL},
    [RAIN] = {"rain", GD_TYPE(FLOAT), NULL, GD_HINT_RANGE, "0,1,0.01", "Rings on the water, up to 1 for a downpour.",
              NULL},
    [SKY_INTERVAL] = {"sky_interval", GD_TYPE(FLOAT), NULL, GD_HINT_NONE, "",
                      "For a sky that changes by itself: the seconds after which it is read again. With 0, only when "
                      "the sun or the environment changes.",
                      NULL},
    {0},
};

static const gd_method methods[] = {
    {"splash",
     splash,
     {0},
     {{"position", GD_TYPE(VECTOR3), NULL}, {"radius", GD_TYPE(FLOAT), "0.5"}, {"strength", GD_TYPE(FLOAT), "1.0"}},
     "Punches a hollow in the water at or under a place, inside an UndineWake."},
    {"report_server_time",
     report_server_time,
     {0},
     {{"server_time", GD_TYPE(FLOAT), NULL}, {"delay", GD_TYPE(FLOAT), "0.0"}},
     "Tells it the server's Undine.time when that sent a message, which took about that long. From then on the time "
     "follows the server's smoothly."},
    {"get_hash",
     get_hash,
     {"hash", GD_TYPE(STRING), NULL},
     .help = "Of all that gameplay can observe, as `undine hash` prints it."},
    {"finish_bake", finish_bake, .help = "Returns when the shores are baked."},
    {"get_bake_progress",
     get_bake_progress,
     {"progress", GD_TYPE(FLOAT), NULL},
     .help = "From 0 to 1, and 1 while no bake is needed."},
    {"add_camera",
     add_camera,
     {0},
     {{"camera", GD_TYPE(OBJECT), "Camera3D"}},
     "Draws the water for a camera of another viewport too, for as long as that exists."},
    {"refresh_sky", refresh_sky, .help = "Reads the sky again, after a change of its material."},
    {"baked", NULL, .help = "The shores have been baked, and are in use."},
    {"_step", step, .help = ""},
    {"_idle", idle, .help = ""},
    {"_draw", draw, .help = ""},
    {"_notice", notice, {0}, {{"node", GD_TYPE(NIL), NULL}}, ""},
    {0},
};

const gd_class singleton_class = {
    "Undine",
    "Object",
    "Asks about the water, and keeps its time. Call it from the main thread.",
    sizeof(gd_instance),
    .properties = properties,
    {query_methods, methods},
    start,
    finish,
    changed,
};
