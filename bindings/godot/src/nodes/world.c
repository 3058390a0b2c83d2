#include "nodes/world.h"

#include <math.h>
#include <string.h>

#include "drawing/cameras.h"
#include "nodes/baker.h"
#include "nodes/floater.h"
#include "nodes/singleton.h"

#define SEED_SETTING "undine/simulation/seed"

/// In seconds. If a server's clock is farther from the next step's end than this, the time jumps.
#define LONGEST_CATCH_UP 0.25

static struct {
    undine_world *core;
    world_clock clock;
    node *first[RANK_COUNT];
    node *last[RANK_COUNT];
    /// A bit for each rank that has a stale node, and for each whose things have come or gone.
    unsigned stale;
    unsigned reshuffled;
    /// Who is being taken in.
    node *syncing;
} shared = {.clock = {.runs = true}};

void world_declare_settings(void) {
    declare_project_setting(SEED_SETTING, gd_int(0), "");
    undine_clock_init(&shared.clock.server, sizeof shared.clock.server);
}

/// Errors are reported by whoever made the call.
static void hear(void *context, undine_log_level level, const char *message) {
    (void)context;
    if (level != UNDINE_LOG_WARNING) {
        return;
    }
    gd_report_warning(message);
    if (shared.syncing != NULL) {
        un_error_write(&shared.syncing->warning, UNDINE_OK, "%s", message);
    }
}

static void make_core(void) {
    static const undine_logger logger = {hear, NULL};
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.seed = (uint32_t)(int64_t)gd_number(project_setting(SEED_SETTING));
    def.logger = &logger;
    undine_error error;
    shared.core = undine_world_create(&def, &error);
    if (shared.core == NULL) {
        gd_report_error(error.message);
    }
}

void world_destroy(void) {
    for (node_rank rank = RANK_COUNT; rank-- > 0;) {
        while (shared.first[rank] != NULL) {
            world_remove(shared.first[rank]);
        }
    }
    baker_cancel();
    undine_world_destroy(shared.core);
    shared.core = NULL;
}

world_clock *world_get_clock(void) {
    return &shared.clock;
}

node *world_first(node_rank rank) {
    return shared.first[rank];
}

bool world_holds(const node *self) {
    return self->previous != NULL || shared.first[node_kind_of(self)->rank] == self;
}

void world_touch(node *self) {
    self->is_stale = true;
    if (world_holds(self)) {
        shared.stale |= 1u << node_kind_of(self)->rank;
    }
}

void world_add(node *self) {
    node_rank rank = node_kind_of(self)->rank;
    self->previous = shared.last[rank];
    *(self->previous != NULL ? &self->previous->next : &shared.first[rank]) = self;
    shared.last[rank] = self;
    world_touch(self);
    singleton_join_tree(gd_ask(gd_self(self), "get_tree"));
}

void world_remove(node *self) {
    if (!world_holds(self)) {
        return;
    }
    const node_kind *kind = node_kind_of(self);
    *(self->previous != NULL ? &self->previous->next : &shared.first[kind->rank]) = self->next;
    *(self->next != NULL ? &self->next->previous : &shared.last[kind->rank]) = self->previous;
    self->next = self->previous = NULL;
    if (shared.core != NULL && kind->leave != NULL) {
        kind->leave(self, shared.core);
    }
    self->handle = 0;
    self->fault.message[0] = '\0';
    shared.reshuffled |= 1u << kind->rank;
    if (shared.first[RANK_WATER] == NULL) {
        cameras_clear();
    }
}

node *world_above(const node *self, node_rank rank) {
    for (gd_value above = gd_ask(gd_self(self), "get_parent"); gd_is_true(above); above = gd_ask(above, "get_parent")) {
        uint64_t id = gd_id(above);
        for (node *each = shared.first[rank]; each != NULL; each = each->next) {
            if (rank == RANK_FLOATER ? floater_body_id(each) == id
                                     : each->instance.object == gd.object_get_instance_from_id(id)) {
                return each;
            }
        }
    }
    return NULL;
}

/// A fault is printed once, and stays on the node.
static void take_in(node *self) {
    size_t mark = gd_mark();
    uint32_t handle = self->handle;
    undine_error fault = {0};
    self->is_stale = false;
    self->warning.message[self->is_changed ? 0 : strlen(self->warning.message)] = '\0';
    shared.syncing = self;
    bool is_sound = node_kind_of(self)->sync(self, shared.core, &fault) == UNDINE_OK;
    shared.syncing = NULL;
    if (!is_sound && strcmp(fault.message, self->fault.message) != 0 && !gd_is_editor()) {
        node_report(self, fault.message);
    }
    self->fault = is_sound ? (undine_error){0} : fault;
    self->is_changed = !is_sound;
    shared.reshuffled |= self->handle != handle ? 1u << node_kind_of(self)->rank : 0;
    gd_ask(gd_self(self), "update_configuration_warnings");
    gd_release(mark);
}

/// Waters are laid on the ground by the world itself, and nothing leans on zones or followers.
static bool must_follow(node_rank rank) {
    unsigned leaned_on = (1u << RANK_WATER | 1u << RANK_FLOATER) & ((1u << rank) - 1);
    return (shared.reshuffled & leaned_on) != 0;
}

static void take_in_all(void) {
    bool may_need_bake = ((shared.stale | shared.reshuffled) & (1u << RANK_GROUND | 1u << RANK_WATER)) != 0;
    for (node_rank rank = 0; rank < RANK_COUNT; rank++) {
        bool follows = must_follow(rank);
        bool has_work = follows || (shared.stale >> rank & 1) != 0;
        shared.stale &= ~(1u << rank);
        for (node *each = has_work ? shared.first[rank] : NULL; each != NULL; each = each->next) {
            if (each->is_stale || follows) {
                take_in(each);
            }
        }
    }
    shared.reshuffled = 0;
    if (may_need_bake) {
        baker_note_change();
    }
}

undine_world *world_get(void) {
    if (shared.core == NULL) {
        make_core();
    }
    if (shared.core != NULL && shared.syncing == NULL && (shared.stale | shared.reshuffled) != 0) {
        take_in_all();
    }
    return shared.core;
}

double world_local_time(void) {
    return 1e-6 * gd_number(gd_ask(gd_singleton("Time"), "get_ticks_usec"));
}

static void check(undine_status status) {
    if (status != UNDINE_OK) {
        gd_report_error(undine_world_error(shared.core)->message);
    }
}

/// Godot's own step, a little longer or shorter to keep up with a server's clock. Several steps may follow each other
/// at once, so only a share of the difference is made up in each.
static double choose_step(double step) {
    double wanted = undine_clock_read(&shared.clock.server, world_local_time());
    double behind = wanted - (undine_world_time(shared.core) + step);
    if (fabs(behind) > LONGEST_CATCH_UP) {
        check(undine_world_set_time(shared.core, wanted - step));
        return step;
    }
    return isnan(wanted) ? step : step + fmax(fmin(0.1 * behind, 0.1 * step), -0.1 * step);
}

static void tick_all(double step) {
    for (node_rank rank = 0; rank < RANK_COUNT; rank++) {
        for (node *each = shared.first[rank]; each != NULL; each = each->next) {
            if (node_kind_of(each)->tick != NULL) {
                node_kind_of(each)->tick(each, shared.core, step);
            }
        }
    }
}

static gd_value tree(void) {
    return gd_ask(gd_singleton("Engine"), "get_main_loop");
}

/// Godot has just moved its bodies, by the forces of the call before.
void world_step(void) {
    shared.clock.last_step = 0;
    double step = gd_number(gd_ask(gd_ask(tree(), "get_root"), "get_physics_process_delta_time"));
    if (gd_is_editor() || world_get() == NULL || gd_is_true(gd_ask(tree(), "is_paused")) ||
        step < 2 * UNDINE_MIN_STEP) {
        return;
    }
    step = fmin(step, UNDINE_MAX_STEP / 2);
    baker_poll(shared.core);
    floaters_report(shared.core, step);
    if (shared.clock.runs) {
        tick_all(step);
        shared.clock.last_step = choose_step(step);
        check(undine_world_step(shared.core, shared.clock.last_step));
    }
    floaters_push(shared.core, step);
}

void world_idle(void) {
    if (world_get() == NULL) {
        return;
    }
    baker_poll(shared.core);
    if (gd_is_editor() && shared.first[RANK_WATER] != NULL && shared.clock.runs) {
        double seconds = gd_number(gd_ask(gd_ask(tree(), "get_root"), "get_process_delta_time"));
        check(undine_world_set_time(shared.core, undine_world_time(shared.core) + seconds));
    }
}

double world_drawn_time(void) {
    double share = gd_number(gd_ask(gd_singleton("Engine"), "get_physics_interpolation_fraction"));
    return undine_world_time(shared.core) - shared.clock.last_step * (1 - share);
}
