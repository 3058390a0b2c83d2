// UndineZone.
#include "nodes/kinds.h"
#include "nodes/world.h"

typedef struct zone_node {
    node base;
    undine_zone_def settings;
    /// As it lies in the world, and the id of the one water that it is for, or 0.
    undine_zone_def placed;
    uint32_t water;
} zone_node;

static undine_status give_zones(undine_world *world, undine_water water, undine_error *error) {
    undine_zone_def zones[UNDINE_MAX_ZONES];
    uint32_t count = 0;
    for (const node *each = world_first(RANK_ZONE); each != NULL; each = each->next) {
        const zone_node *zone = (const zone_node *)each;
        if (each->handle == 0 || (zone->water != 0 && zone->water != water.id)) {
            continue;
        }
        if (count == UNDINE_MAX_ZONES) {
            return UN_FAIL(error, UNDINE_INVALID, "a water can have %d zones", UNDINE_MAX_ZONES);
        }
        zones[count++] = zone->placed;
    }
    return from_world(world, undine_water_set_zones(world, water, zones, count, sizeof zones[0]), error);
}

static undine_status give_all_zones(undine_world *world, undine_error *error) {
    for (const node *water = world_first(RANK_WATER); water != NULL; water = water->next) {
        bool has_zones = water->handle != 0 && node_kind_of(water) != &river_kind;
        UN_TRY(has_zones ? give_zones(world, (undine_water){water->handle}, error) : UNDINE_OK);
    }
    return UNDINE_OK;
}

/// Zones have no handles in the world, so any number says that it is there.
static undine_status sync_zone(node *self, undine_world *world, undine_error *error) {
    zone_node *zone = (zone_node *)self;
    node_pose pose = pose_of_node(gd_self(self));
    const node *water = world_above(self, RANK_WATER);
    zone->water = water != NULL ? water->handle : 0;
    zone->placed = zone->settings;
    zone->placed.center[0] = pose.position[0];
    zone->placed.center[1] = pose.position[2];
    zone->placed.rotation = zone->placed.shape == UNDINE_ZONE_SHAPE_BOX ? pose.heading : 0;
    self->handle = 1;
    undine_status status = give_all_zones(world, error);
    self->handle = status == UNDINE_OK;
    return status;
}

static void leave(node *self, undine_world *world) {
    undine_error error;
    if (give_all_zones(world, &error) != UNDINE_OK) {
        node_report(self, error.message);
    }
}

static const char *advise(node *self) {
    const node *water = world_above(self, RANK_WATER);
    return water != NULL && node_kind_of(water) == &river_kind ? "A river has no zones." : NULL;
}

const node_kind zone_kind = {
    {"UndineZone",
     "Node3D",
     "Lowers or raises the waves round it: those of the ocean or lake that it is under, or else of all.",
     sizeof(zone_node),
     {{undine_zone_settings, offsetof(zone_node, settings), " center rotation ", "Zone"}},
     NULL,
     {node_methods},
     NODE_HOOKS,
     .changed = node_changed,
     .notified = node_notified},
    RANK_ZONE,
    sync_zone,
    leave,
    NULL,
    advise,
};
