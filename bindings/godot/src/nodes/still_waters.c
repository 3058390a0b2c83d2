// UndineOcean and UndineLake.
#include <stdio.h>
#include <string.h>

#include "nodes/kinds.h"
#include "nodes/water.h"
#include "nodes/world.h"

enum { PRESET, HINT_SUGGESTION = 3 };

typedef struct still_water {
    water_node base;
    union {
        undine_ocean_def ocean;
        undine_lake_def lake;
    };
} still_water;

static undine_status sync_ocean(node *self, undine_world *world, undine_error *error) {
    undine_ocean_def def = ((still_water *)self)->ocean;
    undine_water water = {self->handle};
    water_take_name(self, def.name);
    def.level = (float)pose_of_node(gd_self(self)).position[1];
    UN_TRY(from_world(
        world, water.id != 0 ? undine_ocean_set(world, water, &def) : undine_ocean_create(world, &def, &water), error));
    self->handle = water.id;
    return water_sync_look(self, world, error);
}

static undine_status sync_lake(node *self, undine_world *world, undine_error *error) {
    undine_lake_def def = ((still_water *)self)->lake;
    undine_water water = {self->handle};
    node_pose pose = pose_of_node(gd_self(self));
    water_take_name(self, def.name);
    def.level = (float)pose.position[1];
    def.rotation = (double)pose.heading;
    for (size_t axis = 0; axis < 2; axis++) {
        def.center[axis] = pose.position[2 * axis];
        def.extent[axis] *= pose.scale[2 * axis];
    }
    UN_TRY(from_world(
        world, water.id != 0 ? undine_lake_set(world, water, &def) : undine_lake_create(world, &def, &water), error));
    self->handle = water.id;
    return water_sync_look(self, world, error);
}

static const char *advise_lake(node *self) {
    if (((still_water *)self)->lake.shape != UNDINE_LAKE_SHAPE_BASIN || self->handle == 0) {
        return water_advise(self);
    }
    const undine_surface *surface = undine_world_surface(world_get());
    node_pose pose = pose_of_node(gd_self(self));
    undine_sample middle = {0};
    undine_surface_sample(surface, (undine_water){self->handle}, pose.position, &middle, sizeof middle, NULL);
    if (undine_terrain_at(surface, 0).id == 0) {
        return "A basin fills a hollow of the terrain, and no UndineGround has one.";
    }
    return (double)middle.ground > pose.position[1] ? "Its middle is under the ground." : water_advise(self);
}

static void start_lake(gd_instance *self) {
    undine_look_def_preset(&((water_node *)self)->look, "lake", NULL);
}

static undine_status apply_preset(still_water *self, const char *name, undine_error *error) {
    UN_TRY(self->base.base.instance.kind == &lake_kind.type ? undine_lake_def_preset(&self->lake, name, error)
                                                            : undine_ocean_def_preset(&self->ocean, name, error));
    return undine_look_def_preset(&self->base.look, name, error);
}

static void changed(gd_instance *self, int own) {
    char name[64];
    gd_copy_text(self->own[PRESET], name, sizeof name);
    undine_error error;
    if (own != PRESET || name[0] == '\0' || apply_preset((still_water *)self, name, &error) == UNDINE_OK) {
        node_changed(self, own);
    } else {
        node_refused(self, error.message);
    }
    if (own == PRESET) {
        gd_ask(gd_self(self), "notify_property_list_changed");
    }
}

static gd_value no_preset(gd_instance *self) {
    (void)self;
    return gd_text("");
}

/// Those of oceans and of lakes, for the inspector.
static char preset_names[2][128];

void list_presets(void) {
    const char *(*const name_at[2])(uint32_t) = {undine_ocean_preset_name, undine_lake_preset_name};
    for (int kind = 0; kind < 2; kind++) {
        preset_names[kind][0] = '\0';
        for (uint32_t i = 0; name_at[kind](i) != NULL; i++) {
            size_t used = strlen(preset_names[kind]);
            snprintf(preset_names[kind] + used, sizeof preset_names[kind] - used, "%s%s", i > 0 ? "," : "",
                     name_at[kind](i));
        }
    }
}

#define PRESET_HELP "Setting it replaces the waves and the look with those of a preset. It is not kept itself."

const node_kind ocean_kind = {
    {"UndineOcean",
     "Node3D",
     "An endless sea, whose level is this node's height.",
     sizeof(still_water),
     {{undine_ocean_settings, offsetof(still_water, ocean), " name level ", "Ocean"}, WATER_LOOK},
     (const gd_property[]){{"preset", GD_TYPE(STRING), NULL, HINT_SUGGESTION, preset_names[0], PRESET_HELP, no_preset},
                           {0}},
     {water_methods, node_methods},
     NODE_HOOKS,
     .changed = changed,
     .notified = node_notified},
    RANK_WATER,
    sync_ocean,
    water_leave,
    NULL,
    water_advise,
};

const node_kind lake_kind = {
    {"UndineLake",
     "Node3D",
     "A lake, a pool or a puddle, with this node at the middle of its surface.",
     sizeof(still_water),
     {{undine_lake_settings, offsetof(still_water, lake), " name level center rotation ", "Lake"}, WATER_LOOK},
     (const gd_property[]){{"preset", GD_TYPE(STRING), NULL, HINT_SUGGESTION, preset_names[1], PRESET_HELP, no_preset},
                           {0}},
     {water_methods, node_methods},
     start_lake,
     NODE_HOOKS,
     .changed = changed,
     .notified = node_notified},
    RANK_WATER,
    sync_lake,
    water_leave,
    NULL,
    advise_lake,
};
