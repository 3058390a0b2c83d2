// Saving, restoring and comparing worlds, for rollback and for players who join late. See docs/multiplayer.md.
#pragma once

#include <undine/wake.h>

UNDINE_BEGIN_C

/// What a snapshot can leave out, as bits.
enum undine_save_flags {
    /// The waves in the wake patches, which are nearly all of its size. It restores the patches calm.
    UNDINE_SAVE_CALM_WAKES = 1,
};

/// Writes all of a world but its ground and its bakes: the time, waters, weather, hulls, bodies, exclusions and wakes.
/// `size` receives the bytes that this takes, also if `capacity` is too small, and with a null `buffer` that is all.
/// Allocates nothing.
UNDINE_API undine_status undine_world_save(const undine_world *world, uint32_t flags, void *buffer, size_t capacity,
                                           size_t *size, undine_error *error);

/// Makes a world with the same seed and ground what that one was, with the same handles. What has been made since is
/// gone, and its handles may be given out again; what has been destroyed is back. A water that the world still has
/// keeps its bake.
UNDINE_API undine_status undine_world_restore(undine_world *world, const void *snapshot, size_t size);

/// The same for the waves of one patch, which go into any patch of that size and resolution.
UNDINE_API undine_status undine_wake_save(const undine_world *world, undine_wake wake, void *buffer, size_t capacity,
                                          size_t *size, undine_error *error);
UNDINE_API undine_status undine_wake_restore(undine_world *world, undine_wake wake, const void *snapshot, size_t size);

/// A hash of all that gameplay can observe, equal on every machine. It is the sum of the parts below.
UNDINE_API uint64_t undine_world_hash(const undine_world *world);

typedef struct undine_hash_part {
    uint32_t size;
    /// Such as "time", "ground", "water 'sea'", "body 'tender'" or "wake 'near'". A thing with no name has its id.
    char label[92];
    uint64_t hash;
} undine_hash_part;

/// Fills `part`, whose `size` is `sizeof *part`, with the hash's parts in turn. UNDINE_PAST_END follows the last.
UNDINE_API undine_status undine_world_hash_part_at(const undine_world *world, uint32_t index, undine_hash_part *part,
                                                   size_t size, undine_error *error);

UNDINE_END_C
