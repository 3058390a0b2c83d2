#include "base/hash.h"

#include <string.h>

uint64_t un_hash(uint64_t hash, uint64_t value) {
    // The constants are SplitMix64's (Steele, Lea and Flood).
    uint64_t mixed = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15u + value + 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBu;
    return mixed ^ (mixed >> 31);
}

uint64_t un_hash_double(uint64_t hash, double value) {
    double unsigned_zero = value + 0.0; // -0 and 0 are the same to a player
    uint64_t bits = 0;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    return un_hash(hash, bits);
}

uint64_t un_hash_floats(uint64_t hash, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = un_hash_double(hash, (double)values[i]);
    }
    return hash;
}

uint64_t un_hash_words(uint64_t hash, const uint32_t *words, size_t count) {
    // Each step is one-to-one, so no single changed word can go unnoticed.
    for (size_t i = 0; i < count; i++) {
        hash = (((hash << 27) | (hash >> 37)) ^ words[i]) * 0x9E3779B97F4A7C15u;
    }
    return un_hash(hash, count);
}

uint64_t un_hash_text(uint64_t hash, const char *text) {
    for (; *text != '\0'; text++) {
        hash = un_hash(hash, (unsigned char)*text);
    }
    return un_hash(hash, 0);
}

double un_hash_to_unit(uint64_t hash) {
    return (double)(hash >> 11) * 0x1p-53;
}
