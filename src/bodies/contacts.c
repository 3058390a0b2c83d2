// Sequential impulses, on the points that the step would take into the ground.
#include "bodies/contacts.h"

#include "ground/escape.h"

/// In m/s: what starts inside the ground is lifted out no faster.
#define FASTEST_LIFT 0.5

enum { MOST_CONTACTS = 24, ROUNDS = 16 };

/// Each array holds the normal, and then two tangents.
typedef struct contact {
    un_screw levers[3];
    /// The change of velocity for a unit impulse.
    un_screw effects[3];
    double impulses[3];
    double least_speed;
    double depth;
} contact;

typedef struct contacts {
    contact list[MOST_CONTACTS];
    int count;
} contacts;

/// Null if the list is full of deeper ones.
static contact *room_for(contacts *all, double depth) {
    if (all->count < MOST_CONTACTS) {
        return &all->list[all->count++];
    }
    contact *shallowest = all->list;
    for (contact *each = all->list; each < all->list + all->count; each++) {
        shallowest = each->depth < shallowest->depth ? each : shallowest;
    }
    return shallowest->depth < 0.99 * depth ? shallowest : NULL;
}

static void try_point(contacts *all, const un_grounding *grounding, un_screw velocity, un_vec3 arm) {
    un_vec3 speed = un_velocity_at(velocity, arm);
    un_vec3 way = un_ground_escape(grounding->ground,
                                   un_add_scaled(un_add(grounding->body->center, arm), speed, grounding->step));
    double depth = un_length(way);
    contact *added = depth > 0 ? room_for(all, depth) : NULL;
    if (added == NULL) {
        return;
    }
    un_vec3 normal = un_unit(way);
    un_vec3 tangent = un_perpendicular(normal);
    *added = (contact){
        .levers = {un_force_at(arm, normal), un_force_at(arm, tangent), un_force_at(arm, un_cross(normal, tangent))},
        .least_speed = un_dot(speed, normal) + depth / grounding->step,
        .depth = depth,
    };
    // Taking only a part of an overlap out keeps a resting body from hopping.
    added->least_speed = added->least_speed > 0 ? un_min(added->least_speed / 4, FASTEST_LIFT) : added->least_speed;
    for (int i = 0; i < 3; i++) {
        added->effects[i] = un_respond(grounding->response, added->levers[i]);
    }
}

static un_screw relax(contact *each, double friction, un_screw velocity) {
    for (int i = 0; i < 3; i++) {
        double lack = (i == 0 ? each->least_speed : 0) - un_screw_dot(each->levers[i], velocity);
        double wanted = each->impulses[i] + lack / un_screw_dot(each->levers[i], each->effects[i]);
        double grip = friction * each->impulses[0];
        wanted = i == 0 ? un_max(wanted, 0) : un_clamp(wanted, -grip, grip);
        velocity = un_screw_add(velocity, each->effects[i], wanted - each->impulses[i]);
        each->impulses[i] = wanted;
    }
    return velocity;
}

un_screw un_meet_ground(const un_grounding *grounding, un_screw velocity) {
    contacts all;
    all.count = 0;
    const un_shell *shell = &grounding->hull->shell;
    // A stride that shares no factor with the count, so that equal points that fill the list are spread over the hull.
    for (uint32_t i = 0; i < shell->vertex_count; i++) {
        try_point(&all, grounding, velocity,
                  un_arm_to(grounding->body, shell->vertices[i * 7919 % shell->vertex_count]));
    }
    for (int i = 0; i < ROUNDS * all.count; i++) {
        velocity = relax(&all.list[i % all.count], grounding->friction, velocity);
    }
    return velocity;
}
