// ODE moves and collides a boat and some crates, while Undine floats them. The boat rams the crates, and a heavy one
// lands on its deck. Prints where everything ends up.
#include <stdio.h>
#include <stdlib.h>

#include <ode/ode.h>

#include <undine/undine.h>

#define STEP (1.0 / 60)

enum { BOAT, CARGO, FIRST_CRATE, COUNT = FIRST_CRATE + 4, MOST_CONTACTS = 4 };

typedef struct harbour {
    undine_world *water;
    undine_body floaters[COUNT];
    dWorldID physics;
    dSpaceID space;
    dJointGroupID contacts;
    dBodyID bodies[COUNT];
    /// ODE keeps a body's position at its centre of mass, and Undine at its shape's origin.
    float centers[COUNT][3];
} harbour;

static void check(const harbour *game, undine_status status) {
    if (status != UNDINE_OK) {
        fprintf(stderr, "%s\n", undine_world_error(game->water)->message);
        exit(1);
    }
}

/// Undine works out the mass, and ODE is given the same.
static void add_box(harbour *game, int index, undine_body_def def, float width, float height, float length) {
    undine_hull_def shape;
    undine_hull_def_init(&shape, sizeof shape);
    shape.extent[0] = width;
    shape.extent[1] = height;
    shape.extent[2] = length;
    undine_hull hull;
    undine_body_info info;
    def.moved_by = UNDINE_MOVED_BY_HOST;
    check(game, undine_hull_create(game->water, &shape, &hull));
    check(game, undine_body_create(game->water, &def, hull, &game->floaters[index]));
    check(game, undine_body_describe(game->water, game->floaters[index], &info, sizeof info, NULL));

    dMass mass;
    dMassSetParameters(&mass, (dReal)info.mass, 0, 0, 0, (dReal)info.inertia[0][0], (dReal)info.inertia[1][1],
                       (dReal)info.inertia[2][2], (dReal)info.inertia[0][1], (dReal)info.inertia[0][2],
                       (dReal)info.inertia[1][2]);
    dReal center[3];
    for (int axis = 0; axis < 3; axis++) {
        game->centers[index][axis] = info.center_of_mass[axis];
        center[axis] = (dReal)info.center_of_mass[axis];
    }
    dBodyID body = game->bodies[index] = dBodyCreate(game->physics);
    dBodySetMass(body, &mass);
    dBodySetPosition(body, def.position[0] + center[0], def.position[1] + center[1], def.position[2] + center[2]);
    dGeomID box = dCreateBox(game->space, (dReal)width, (dReal)height, (dReal)length);
    dGeomSetBody(box, body);
    dGeomSetOffsetPosition(box, -center[0], -center[1], -center[2]);
}

static void add_bodies(harbour *game) {
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    def.position[1] = 1.2;
    def.density = 2000;
    add_box(game, CARGO, def, 1, 0.5f, 1);
    for (int i = FIRST_CRATE; i < COUNT; i++) {
        def.position[0] = 0.5 * (i % 2) - 0.25;
        def.position[1] = 0.5 * i;
        def.position[2] = 3.0 * i + 4;
        def.density = 150.0f * (float)(i - 1);
        add_box(game, i, def, 1, 0.6f, 1);
    }
    undine_body_def_init(&def, sizeof def);
    def.weight = UNDINE_WEIGHT_DRAFT;
    def.draft = 0.3f;
    def.position[1] = 0.3;
    def.boat_kind = UNDINE_BOAT_KIND_STEERED;
    def.boat_throttle = 0.6f;
    add_box(game, BOAT, def, 3, 1.2f, 7);
}

static undine_motion motion_of(const harbour *game, int index) {
    dBodyID body = game->bodies[index];
    const float *center = game->centers[index];
    dVector3 origin;
    dBodyGetRelPointPos(body, (dReal)-center[0], (dReal)-center[1], (dReal)-center[2], origin);
    const dReal *q = dBodyGetQuaternion(body);
    const dReal *v = dBodyGetLinearVel(body);
    const dReal *w = dBodyGetAngularVel(body);
    return (undine_motion){
        {origin[0], origin[1], origin[2]}, {q[1], q[2], q[3], q[0]}, {v[0], v[1], v[2]}, {w[0], w[1], w[2]}};
}

/// This before each of ODE's steps, and the next after it, are all that floating takes.
static void add_water_forces(harbour *game, undine_forces forces[COUNT]) {
    check(game, undine_bodies_forces(game->water, STEP, game->floaters, forces, COUNT, sizeof forces[0]));
    for (int i = 0; i < COUNT; i++) {
        const float *force = forces[i].force;
        const float *torque = forces[i].torque;
        dBodyAddForce(game->bodies[i], (dReal)force[0], (dReal)force[1], (dReal)force[2]);
        dBodyAddTorque(game->bodies[i], (dReal)torque[0], (dReal)torque[1], (dReal)torque[2]);
    }
}

static void step_water(harbour *game) {
    undine_motion motions[COUNT];
    for (int i = 0; i < COUNT; i++) {
        motions[i] = motion_of(game, i);
    }
    check(game, undine_bodies_move(game->water, game->floaters, motions, COUNT, sizeof motions[0]));
    check(game, undine_world_step(game->water, STEP));
}

static void collide(void *context, dGeomID one, dGeomID other) {
    harbour *game = context;
    dContact contacts[MOST_CONTACTS] = {0};
    int count = dCollide(one, other, MOST_CONTACTS, &contacts[0].geom, sizeof contacts[0]);
    for (int i = 0; i < count; i++) {
        contacts[i].surface.mode = dContactApprox1;
        contacts[i].surface.mu = 0.6;
        dJointAttach(dJointCreateContact(game->physics, game->contacts, &contacts[i]), dGeomGetBody(one),
                     dGeomGetBody(other));
    }
}

static void play(harbour *game) {
    enum { STEPS = 1800, AVERAGED = 600 };
    double volumes[COUNT] = {0};
    for (int step = 0; step < STEPS; step++) {
        undine_forces forces[COUNT];
        add_water_forces(game, forces);
        dSpaceCollide(game->space, game, collide);
        dWorldStep(game->physics, STEP);
        dJointGroupEmpty(game->contacts);
        step_water(game);
        for (int i = 0; i < COUNT; i++) {
            volumes[i] += step < STEPS - AVERAGED ? 0 : forces[i].submerged_volume / AVERAGED;
        }
    }
    printf("body,x,y,z,mean_submerged_volume\n");
    for (int i = 0; i < COUNT; i++) {
        undine_motion end = motion_of(game, i);
        printf("%s,%.2f,%.2f,%.2f,%.3f\n",
               (const char *[]){"boat", "cargo", "crate"}[i < FIRST_CRATE ? i : FIRST_CRATE], end.position[0],
               end.position[1], end.position[2], volumes[i]);
    }
}

int main(void) {
    dInitODE();
    harbour game = {.water = undine_world_create(NULL, NULL),
                    .physics = dWorldCreate(),
                    .space = dSimpleSpaceCreate(NULL),
                    .contacts = dJointGroupCreate(0)};
    dWorldSetGravity(game.physics, 0, -9.81, 0);
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    sea.wind_speed = 4;
    check(&game, undine_ocean_create(game.water, &sea, NULL));
    add_bodies(&game);
    play(&game);
    dJointGroupDestroy(game.contacts);
    dSpaceDestroy(game.space);
    dWorldDestroy(game.physics);
    dCloseODE();
    undine_world_destroy(game.water);
    return 0;
}
