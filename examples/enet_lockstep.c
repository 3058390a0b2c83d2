// A server and its clients, which simulate one sea over ENet and end with the same bits.
//
//     enet_lockstep server          prints its port, on the loopback address, and runs the game
//     enet_lockstep guess PORT      joins at the start, runs ahead on guesses, and rolls back when one was wrong
//     enet_lockstep late PORT       joins after the weather has changed
//
// The server sends a snapshot to whoever joins, and from then on only each tick's inputs.
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <enet/enet.h>
#include <undine/undine.h>

#define STEP 0.05

enum { LAST_TICK = 200, GALE_TICK = 40, LATE_TICK = 90, LEAD = 8, PATIENCE_MS = 30000 };

/// The first byte of a message. The second is a tick.
enum { SNAPSHOT, INPUTS, HASH };

/// What the players do in one tick.
typedef struct inputs {
    uint8_t rudder;
    uint8_t calls_a_gale;
} inputs;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "enet_lockstep: %s\n", what);
        exit(1);
    }
}

static void check(const undine_world *world, undine_status status) {
    require(status == UNDINE_OK, undine_world_error(world)->message);
}

static void set_the_scene(undine_world *world) {
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    sea.wind_speed = 4;
    check(world, undine_ocean_create(world, &sea, NULL));
    undine_hull_def shape;
    undine_hull_def_init(&shape, sizeof shape);
    shape.extent[0] = 2;
    shape.extent[2] = 6;
    undine_hull hull;
    check(world, undine_hull_create(world, &shape, &hull));
    undine_body_def def;
    undine_body_def_init(&def, sizeof def);
    def.density = 350;
    def.boat_kind = UNDINE_BOAT_KIND_STEERED;
    def.boat_thrust = 0.15f;
    for (int i = 0; i < 2; i++) {
        def.position[0] = def.position[2] = 7.0 * i;
        check(world, undine_body_create(world, &def, hull, NULL));
    }
    undine_wake_def patch;
    undine_wake wake;
    undine_wake_def_init(&patch, sizeof patch);
    patch.extent = 64;
    patch.resolution = 128;
    check(world, undine_wake_create(world, &patch, &wake));
    check(world, undine_wake_follow(world, wake, undine_body_at(world, 0)));
}

/// All peers run exactly this, with the same inputs.
static void play(undine_world *world, inputs given) {
    if (given.calls_a_gale != 0) {
        const undine_surface *surface = undine_world_surface(world);
        undine_weather_def change;
        undine_water_forecast(surface, undine_water_at(surface, 0), undine_world_time(world), &change, sizeof change,
                              NULL);
        change.wind_speed = 12;
        change.duration = 20;
        check(world, undine_water_add_weather(world, undine_water_at(surface, 0), &change, 1, sizeof change));
    }
    check(world, undine_body_steer(world, undine_body_at(world, 0), 1, (float)given.rudder / 100));
    check(world, undine_world_step(world, STEP));
}

static ENetPacket *message(uint8_t kind, int tick, size_t size) {
    ENetPacket *packet = enet_packet_create(NULL, 2 + size, ENET_PACKET_FLAG_RELIABLE);
    require(packet != NULL, "out of memory");
    packet->data[0] = kind;
    packet->data[1] = (uint8_t)tick;
    return packet;
}

static ENetPacket *snapshot_of(const undine_world *world, int tick) {
    size_t size = 0;
    undine_world_save(world, 0, NULL, 0, &size, NULL);
    ENetPacket *packet = message(SNAPSHOT, tick, size);
    require(undine_world_save(world, 0, packet->data + 2, size, &size, NULL) == UNDINE_OK, "the world cannot be saved");
    return packet;
}

static void restore(undine_world *world, const ENetPacket *snapshot) {
    check(world, undine_world_restore(world, snapshot->data + 2, snapshot->dataLength - 2));
}

static ENetEvent await(ENetHost *host, ENetEventType type) {
    ENetEvent event;
    require(enet_host_service(host, &event, PATIENCE_MS) > 0 && event.type == type, "a peer is silent or has gone");
    return event;
}

static void serve(undine_world *world) {
    ENetAddress address = {ENET_HOST_TO_NET_32(0x7F000001), ENET_PORT_ANY};
    ENetHost *host = enet_host_create(&address, 2, 1, 0, 0);
    require(host != NULL, "the server cannot listen");
    printf("port %u\n", (unsigned)host->address.port);
    set_the_scene(world);
    for (int tick = 0; tick < LAST_TICK; tick++) {
        if (tick == 0 || tick == LATE_TICK) {
            printf("waiting for a player at tick %d\n", tick);
            fflush(stdout);
            enet_peer_send(await(host, ENET_EVENT_TYPE_CONNECT).peer, 0, snapshot_of(world, tick));
        }
        inputs now = {(uint8_t)(tick / 70 * 45), tick == GALE_TICK};
        ENetPacket *packet = message(INPUTS, tick, sizeof now);
        memcpy(packet->data + 2, &now, sizeof now);
        enet_host_broadcast(host, 0, packet);
        enet_host_flush(host);
        play(world, now);
    }
    ENetPacket *packet = message(HASH, LAST_TICK, 17);
    snprintf((char *)packet->data + 2, 17, "%016" PRIx64, undine_world_hash(world));
    enet_host_broadcast(host, 0, packet);
    await(host, ENET_EVENT_TYPE_DISCONNECT);
    await(host, ENET_EVENT_TYPE_DISCONNECT);
    enet_host_destroy(host);
}

typedef struct client {
    undine_world *world;
    /// How many ticks it runs ahead of the inputs that it has, and the next that it will play.
    int lead;
    int tick;
    /// For each tick ahead: the world before it, and the inputs that were guessed.
    ENetPacket *before[LEAD];
    inputs guessed[LEAD];
} client;

/// The guess is that the helm stays where it is.
static void run_ahead(client *own, int known_ticks, inputs last) {
    for (; own->tick < known_ticks + own->lead && own->tick < LAST_TICK; own->tick++) {
        enet_packet_destroy(own->before[own->tick % LEAD]);
        own->before[own->tick % LEAD] = snapshot_of(own->world, own->tick);
        own->guessed[own->tick % LEAD] = (inputs){last.rudder, 0};
        play(own->world, own->guessed[own->tick % LEAD]);
    }
}

static void take_inputs(client *own, int tick, inputs given) {
    if (own->tick > tick && memcmp(&given, &own->guessed[tick % LEAD], sizeof given) != 0) {
        printf("rolled back %d steps\n", own->tick - tick);
        restore(own->world, own->before[tick % LEAD]);
        own->tick = tick;
    }
    if (own->tick == tick) {
        play(own->world, given);
        own->tick++;
    }
    run_ahead(own, tick + 1, given);
}

/// Returns whether the game goes on.
static bool take(client *own, const ENetPacket *packet) {
    require(packet->dataLength >= 2 + sizeof(inputs), "a message is too short");
    if (packet->data[0] == SNAPSHOT) {
        printf("joined at tick %d, with %zu bytes\n", packet->data[1], packet->dataLength);
        restore(own->world, packet);
        own->tick = packet->data[1];
    } else if (packet->data[0] == INPUTS) {
        take_inputs(own, packet->data[1], (inputs){packet->data[2], packet->data[3]});
    } else {
        char hash[17];
        snprintf(hash, sizeof hash, "%016" PRIx64, undine_world_hash(own->world));
        require(packet->dataLength == 2 + sizeof hash && memcmp(hash, packet->data + 2, sizeof hash) == 0, "desync");
    }
    return packet->data[0] != HASH;
}

static void join(client *own, uint16_t port) {
    ENetAddress address = {ENET_HOST_TO_NET_32(0x7F000001), 0};
    ENetHost *host = enet_host_create(&address, 1, 1, 0, 0);
    address.port = port;
    ENetPeer *server = host != NULL ? enet_host_connect(host, &address, 1, 0) : NULL;
    require(server != NULL, "the client cannot start");
    await(host, ENET_EVENT_TYPE_CONNECT);
    for (bool goes_on = true; goes_on;) {
        ENetPacket *packet = await(host, ENET_EVENT_TYPE_RECEIVE).packet;
        goes_on = take(own, packet);
        enet_packet_destroy(packet);
    }
    enet_peer_disconnect_now(server, 0);
    enet_host_destroy(host);
    for (int i = 0; i < LEAD; i++) {
        enet_packet_destroy(own->before[i]);
    }
}

int main(int count, char **words) {
    bool is_server = count == 2 && strcmp(words[1], "server") == 0;
    require(is_server || (count == 3 && (strcmp(words[1], "guess") == 0 || strcmp(words[1], "late") == 0)),
            "usage: enet_lockstep server | guess PORT | late PORT");
    undine_world *world = undine_world_create(NULL, NULL);
    require(world != NULL && enet_initialize() == 0, "it cannot start");
    if (is_server) {
        serve(world);
    } else {
        join(&(client){world, .lead = strcmp(words[1], "guess") == 0 ? LEAD : 0},
             (uint16_t)strtoul(words[2], NULL, 10));
    }
    printf("hash %016" PRIx64 "\n", undine_world_hash(world));
    undine_world_destroy(world);
    enet_deinitialize();
    return 0;
}
