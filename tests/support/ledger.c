#include "ledger.h"

static void *counted_allocate(void *context, size_t bytes) {
    ledger *book = context;
    if (++book->calls == book->failing) {
        return NULL;
    }
    book->held++;
    book->bytes += bytes;
    return malloc(bytes);
}

static void counted_release(void *context, void *memory) {
    ((ledger *)context)->held--;
    free(memory);
}

undine_world *counted_world(ledger *book) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.allocator = &(undine_allocator){counted_allocate, counted_release, book};
    return undine_world_create(&def, NULL);
}

undine_world *counted_scene_world(ledger *book, const undine_scene *scene) {
    undine_world_def def;
    undine_world_def_init(&def, sizeof def);
    def.allocator = &(undine_allocator){counted_allocate, counted_release, book};
    return undine_scene_create_world(scene, &def, NULL);
}
