// A hash table from keys to numbered entries. The caller chooses the numbers, and several entries may have one key.
#pragma once

#include "base/memory.h"

#define UN_NO_ENTRY UINT32_MAX

/// A link is an entry's number plus one, so that zeroed memory is an empty table.
typedef struct un_table_entry {
    uint64_t key;
    uint32_t link;
} un_table_entry;

typedef struct un_table {
    /// Null until it has room. The buckets follow the entries in memory.
    un_table_entry *entries;
    uint32_t *buckets;
    int bucket_bits;
} un_table;

/// Makes room for entries with numbers under `capacity`, which all that it holds have. Returns false, and changes
/// nothing, if memory has run out.
bool un_table_reserve(un_table *table, un_heap *heap, uint32_t capacity);
void un_table_free(un_table *table, un_heap *heap);

/// It keeps its room, which it has.
void un_table_clear(un_table *table);

/// The entry is not in the table.
void un_table_put(un_table *table, uint32_t entry, uint64_t key);

/// Does nothing if the entry is not in the table.
void un_table_drop(un_table *table, uint32_t entry);

/// Fibonacci hashing.
static inline uint32_t *un_table_bucket(const un_table *table, uint64_t key) {
    return &table->buckets[(key * 0x9E3779B97F4A7C15u) >> (64 - table->bucket_bits)];
}

static inline uint32_t un_table_follow(const un_table *table, uint32_t link, uint64_t key) {
    while (link != 0 && table->entries[link - 1].key != key) {
        link = table->entries[link - 1].link;
    }
    return link - 1;
}

/// These give the entries of a key in no set order, and then UN_NO_ENTRY.
static inline uint32_t un_table_first(const un_table *table, uint64_t key) {
    return table->entries != NULL ? un_table_follow(table, *un_table_bucket(table, key), key) : UN_NO_ENTRY;
}

static inline uint32_t un_table_next(const un_table *table, uint32_t entry) {
    return un_table_follow(table, table->entries[entry].link, table->entries[entry].key);
}
