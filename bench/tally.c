// An allocator that finds the most memory that a world ever holds. Each block begins with its size.
#include "bench.h"

static void *allocate(void *context, size_t bytes) {
    bench_tally *count = context;
    size_t *block = malloc(bytes + 2 * sizeof(size_t));
    bench_require(block != NULL, "there is enough memory");
    *block = bytes;
    count->held += bytes;
    count->most = count->held > count->most ? count->held : count->most;
    return block + 2;
}

static void release(void *context, void *memory) {
    size_t *block = (size_t *)memory - 2;
    ((bench_tally *)context)->held -= *block;
    free(block);
}

undine_allocator bench_tally_allocator(bench_tally *count) {
    return (undine_allocator){allocate, release, count};
}
