#include "nodes/water.h"

#include "engine/properties.h"
#include "nodes/world.h"

gd_value water_node_of(undine_water water) {
    node *each = world_first(RANK_WATER);
    while (each != NULL && (each->handle != water.id || water.id == 0)) {
        each = each->next;
    }
    return each != NULL ? gd_self(each) : GD_NULL;
}

static bool is_name_taken(const node *self, const char *name) {
    uint32_t other = undine_water_find(undine_world_surface(world_get()), name).id;
    return other != 0 && other != self->handle;
}

void water_take_name(const node *self, char name[64]) {
    unique_name(gd_self(self), name, is_name_taken, self);
}

undine_status water_sync_look(node *self, undine_world *world, undine_error *error) {
    undine_look_def look = ((water_node *)self)->look;
    look.visible = gd_is_true(gd_ask(gd_self(self), "is_visible_in_tree"));
    return from_world(world, undine_water_set_look(world, (undine_water){self->handle}, &look), error);
}

void water_leave(node *self, undine_world *world) {
    if (self->handle != 0 && undine_water_destroy(world, (undine_water){self->handle}) != UNDINE_OK) {
        node_report(self, undine_world_error(world)->message);
    }
}

const char *water_advise(node *self) {
    node_pose pose = pose_of_node(gd_self(self));
    bool is_level = pose.rotation[0] * pose.rotation[0] + pose.rotation[2] * pose.rotation[2] < 1e-6f;
    return is_level ? NULL : "Water is level: only this node's turn about Y counts.";
}

/// Null, after an error, if the node has no water.
static undine_world *world_of(node *self) {
    undine_world *world = world_get();
    if (self->handle == 0) {
        node_report(self, world_holds(self) ? self->fault.message : "it is not in the tree");
    }
    return self->handle != 0 ? world : NULL;
}

static undine_status read_weather(gd_value settings, undine_weather_def *change, undine_error *error) {
    gd_value keys = gd_ask(settings, "keys");
    for (size_t i = 0; i < gd_size(keys); i++) {
        char name[GD_NAME_SIZE];
        gd_copy_text(gd_at(keys, i), name, sizeof name);
        const undine_setting *setting = gd_setting_find(undine_weather_settings(), name);
        if (setting == NULL) {
            return UN_FAIL(error, UNDINE_INVALID,
                           "'%s' is no part of the weather, which has time and the wind's and swells' settings, such "
                           "as wind_speed",
                           name);
        }
        UN_TRY(gd_setting_set(undine_weather_settings(), change, setting, GD_CALL(settings, "get", gd_at(keys, i)),
                              error));
    }
    return UNDINE_OK;
}

static undine_status add_weather(undine_world *world, undine_water water, const gd_value *arguments,
                                 undine_error *error) {
    undine_weather_def change;
    double time = gd_number(GD_CALL(arguments[0], "get", gd_text("time"), gd_real(undine_world_time(world))));
    UN_TRY(undine_water_forecast(undine_world_surface(world), water, time, &change, sizeof change, error));
    change.duration = gd_number(arguments[1]);
    UN_TRY(read_weather(arguments[0], &change, error));
    // A game may change its weather without end. What is an hour old no longer counts.
    UN_TRY(from_world(world, undine_water_add_weather(world, water, &change, 1, sizeof change), error));
    return from_world(world, undine_water_prune_weather(world, water, undine_world_time(world) - 3600), error);
}

static gd_value change_weather(gd_instance *instance, const gd_value *arguments) {
    node *self = (node *)instance;
    undine_world *world = world_of(self);
    undine_error error;
    bool is_changed = world != NULL && add_weather(world, (undine_water){self->handle}, arguments, &error) == UNDINE_OK;
    if (world != NULL && !is_changed) {
        node_report(self, error.message);
    }
    return gd_bool(is_changed);
}

static gd_value clear_weather(gd_instance *instance, const gd_value *arguments) {
    (void)arguments;
    node *self = (node *)instance;
    undine_world *world = world_of(self);
    if (world != NULL && undine_water_clear_weather(world, (undine_water){self->handle}) != UNDINE_OK) {
        node_report(self, undine_world_error(world)->message);
    }
    return GD_NULL;
}

static gd_value describe(gd_instance *instance, const gd_value *arguments) {
    (void)arguments;
    node *self = (node *)instance;
    const undine_surface *surface = undine_world_surface(world_of(self));
    gd_value facts = gd_empty(GD_TYPE(DICTIONARY));
    undine_water_info info;
    if (undine_water_describe(surface, (undine_water){self->handle}, &info, sizeof info, NULL) == UNDINE_OK) {
        gd_put(facts, "level", gd_real((double)info.level));
        gd_put(facts, "wind", vector_of_floats(info.wind));
        gd_put(facts, "significant_height", gd_real((double)info.significant_height));
        gd_put(facts, "peak_period", gd_real((double)info.peak_period));
        gd_put(facts, "highest_crest", gd_real((double)info.highest_crest));
    }
    return facts;
}

const gd_method water_methods[] = {
    {"change_weather",
     change_weather,
     {"changed", GD_TYPE(BOOL), NULL},
     {{"settings", GD_TYPE(DICTIONARY), NULL}, {"duration", GD_TYPE(FLOAT), "30.0"}},
     "Goes over to other settings of the wind and the swell, such as {\"wind_speed\": 15}, in that many seconds. It "
     "begins now, or at the dictionary's \"time\": give every peer the same one."},
    {"clear_weather", clear_weather, .help = "Returns to the wind and the swell of its own settings, at once."},
    {"describe",
     describe,
     {"facts", GD_TYPE(DICTIONARY), NULL},
     .help = "Its level, wind, significant_height, peak_period and highest_crest now."},
    {"body_entered",
     NULL,
     {0},
     {{"body", GD_TYPE(OBJECT), "Node3D"}},
     "A body with an UndineFloater has touched this water."},
    {"body_exited", NULL, {0}, {{"body", GD_TYPE(OBJECT), "Node3D"}}, "Such a body has left it."},
    {0},
};
