#include <inttypes.h>

#include "job.h"

static void print_parts(const undine_world *world) {
    undine_hash_part part;
    for (uint32_t i = 0; undine_world_hash_part_at(world, i, &part, sizeof part, NULL) == UNDINE_OK; i++) {
        printf("  %016" PRIx64 " %s\n", part.hash, part.label);
    }
}

static undine_status print_hashes(const job *task, undine_error *error) {
    for (uint32_t t = 0; t < task->when.count; t++) {
        UN_TRY(player_seek(task->clock, times_at(&task->when, t), error));
        printf("%016" PRIx64 "\n", undine_world_hash(task->world));
        if (task->given->values[OPTION_PARTS] != NULL) {
            print_parts(task->world);
        }
    }
    return UNDINE_OK;
}

static undine_status run(const options *given, undine_error *error) {
    return job_run(given, print_hashes, error);
}

const command hash_command = {
    .name = "hash",
    .subject = "SCENE",
    .summary = "Prints a hash of all that gameplay can observe. It is the same on every machine.",
    .optional = OPTION(TIME) | OPTION(PARTS),
    .run = run,
};
