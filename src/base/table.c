#include "base/table.h"

#include <string.h>

bool un_table_reserve(un_table *table, un_heap *heap, uint32_t capacity) {
    un_table larger = {.bucket_bits = 4};
    while ((uint64_t)1 << larger.bucket_bits < 2 * (uint64_t)capacity) {
        larger.bucket_bits++;
    }
    larger.entries = un_allocate(heap, capacity * sizeof(un_table_entry) + (sizeof(uint32_t) << larger.bucket_bits));
    if (larger.entries == NULL) {
        return false;
    }
    larger.buckets = (uint32_t *)(larger.entries + capacity);
    for (size_t bucket = 0; table->entries != NULL && bucket < (size_t)1 << table->bucket_bits; bucket++) {
        for (uint32_t link = table->buckets[bucket]; link != 0; link = table->entries[link - 1].link) {
            un_table_put(&larger, link - 1, table->entries[link - 1].key);
        }
    }
    un_table_free(table, heap);
    *table = larger;
    return true;
}

void un_table_free(un_table *table, un_heap *heap) {
    un_release(heap, table->entries);
    *table = (un_table){0};
}

void un_table_clear(un_table *table) {
    memset(table->buckets, 0, sizeof(uint32_t) << table->bucket_bits);
}

void un_table_put(un_table *table, uint32_t entry, uint64_t key) {
    uint32_t *bucket = un_table_bucket(table, key);
    table->entries[entry] = (un_table_entry){key, *bucket};
    *bucket = entry + 1;
}

void un_table_drop(un_table *table, uint32_t entry) {
    uint32_t *link = un_table_bucket(table, table->entries[entry].key);
    while (*link != 0 && *link != entry + 1) {
        link = &table->entries[*link - 1].link;
    }
    *link = *link != 0 ? table->entries[entry].link : 0;
}
