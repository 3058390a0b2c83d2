// The world's hash. It is a sum, so that the order in which things were made does not count.
#include <stdio.h>

#include <undine/snapshot.h>

#include "base/error.h"
#include "base/float_mode.h"
#include "base/hash.h"
#include "base/sized.h"
#include "settings/storage.h"
#include "surface/surface_hash.h"
#include "world/world.h"

enum { TIME, GROUND, EXCLUSIONS, STIRS, FIXED_PARTS };

typedef struct part {
    uint64_t hash;
    const char *noun;
    /// Null for one of the fixed parts.
    const char *name;
    uint32_t id;
} part;

static uint64_t hash_stirs(const un_stirs *stirs) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < stirs->count; i++) {
        const un_stir_order *order = &stirs->list[i];
        sum += un_settings_hash(un_hash_double(0, order->start), un_stir_settings(order), &order->pusher);
    }
    return sum;
}

static part patch_part(const undine_world *world, uint32_t index) {
    const un_wake_patch *patch = world->patches[index];
    uint64_t hash = un_settings_hash(patch->followed.id != 0, undine_wake_settings(), &patch->def);
    return (part){hash + un_wake_hash(&world->current.wakes, &world->current.wakes.list[index]), "wake",
                  patch->def.name, patch->wake.handle.id};
}

static part fixed_part(const undine_world *world, uint32_t index) {
    const undine_surface *surface = &world->current;
    switch (index) {
    case TIME:
        return (part){un_hash_double(0, surface->time), .noun = "time"};
    case GROUND:
        return (part){un_ground_resident_hash(surface->contents.ground, NULL) +
                          un_ground_carved_hash(surface->contents.ground, NULL),
                      .noun = "ground"};
    case EXCLUSIONS:
        return (part){un_volumes_hash(&surface->exclusions), .noun = "exclusions"};
    default:
        return (part){hash_stirs(&world->stirs), .noun = "pushers and splashes"};
    }
}

static uint32_t count_parts(const undine_world *world) {
    return world != NULL ? FIXED_PARTS + world->current.sheet_count + world->patch_count + world->bodies.count : 0;
}

static part part_at(const undine_world *world, uint32_t index) {
    if (index < FIXED_PARTS) {
        return fixed_part(world, index);
    }
    index -= FIXED_PARTS;
    if (index < world->current.sheet_count) {
        const un_sheet *sheet = &world->current.sheets[index];
        return (part){un_sheet_hash(sheet, world->machine.simd), "water", sheet->water->def.name,
                      sheet->water->handle.id};
    }
    index -= world->current.sheet_count;
    if (index < world->patch_count) {
        return patch_part(world, index);
    }
    const un_body *body = world->bodies.list[index - world->patch_count];
    return (part){un_body_hash(body), "body", body->def.name, body->handle.id};
}

uint64_t undine_world_hash(const undine_world *world) {
    uint64_t host_mode = un_float_mode_enter();
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count_parts(world); i++) {
        sum += part_at(world, i).hash;
    }
    un_float_mode_leave(host_mode);
    return sum;
}

undine_status undine_world_hash_part_at(const undine_world *world, uint32_t index, undine_hash_part *told, size_t size,
                                        undine_error *error) {
    if (index >= count_parts(world)) {
        return UN_FAIL(error, un_lacking(world), "the world is null, or its hash has no part %u", (unsigned)index);
    }
    uint64_t host_mode = un_float_mode_enter();
    part found = part_at(world, index);
    un_float_mode_leave(host_mode);
    undine_hash_part whole = {.hash = found.hash};
    if (found.name == NULL) {
        snprintf(whole.label, sizeof whole.label, "%s", found.noun);
    } else if (found.name[0] != '\0') {
        snprintf(whole.label, sizeof whole.label, "%s '%s'", found.noun, found.name);
    } else {
        snprintf(whole.label, sizeof whole.label, "%s %u", found.noun, (unsigned)found.id);
    }
    return un_sized_write(told, size, &whole, sizeof whole, error);
}
