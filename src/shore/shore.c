#include "shore/shore.h"

#include <string.h>

un_leak un_shore_leak(const un_shore *shore) {
    un_leak leak;
    memcpy(&leak, shore->parts[UN_BAKED_SPILLS]->floats + un_chart_count(&shore->fine), sizeof leak);
    return leak;
}

size_t un_shore_bytes(const un_shore *shore) {
    size_t sum = un_chart_count(&shore->fine) * sizeof *shore->bed +
                 un_chart_count(&shore->coarse) * (size_t)shore->level_count * sizeof *shore->coast;
    for (int kind = 0; kind < UN_BAKED_KINDS; kind++) {
        const un_baked *part = shore->parts[kind];
        sum += part != NULL ? part->float_count * sizeof(float) + part->byte_count : 0;
    }
    return sum;
}

un_baked *un_baked_create(un_heap *heap, uint64_t key, size_t float_count, size_t byte_count) {
    // Kernels load a row of three words as four.
    size_t spare = sizeof(uint32_t);
    un_baked *part = un_allocate(heap, sizeof *part + float_count * sizeof(float) + byte_count + spare);
    if (part != NULL) {
        part->references = 1;
        part->key = key;
        part->float_count = float_count;
        part->byte_count = byte_count;
        part->floats = (float *)(part + 1);
        part->bytes = (uint8_t *)(part->floats + float_count);
    }
    return part;
}

void un_baked_release(un_baked *part, un_heap *heap) {
    if (part != NULL && un_atomic_add(&part->references, -1) == 1) {
        un_release(heap, part);
    }
}

un_shore *un_shore_retain(un_shore *shore) {
    if (shore != NULL) {
        un_atomic_add(&shore->references, 1);
    }
    return shore;
}

void un_shore_release(un_shore *shore, un_heap *heap) {
    if (shore == NULL || un_atomic_add(&shore->references, -1) > 1) {
        return;
    }
    for (int kind = 0; kind < UN_BAKED_KINDS; kind++) {
        un_baked_release(shore->parts[kind], heap);
    }
    un_release(heap, shore->coast);
    un_release(heap, shore->bed);
    un_release(heap, shore);
}
