// Hashes of values, never of raw structs, so that padding and byte order cannot enter.
#pragma once

#include <stddef.h>
#include <stdint.h>

/// Folds a value into a hash. Also the source of all random numbers: hash a seed and an index.
uint64_t un_hash(uint64_t hash, uint64_t value);

uint64_t un_hash_double(uint64_t hash, double value);
uint64_t un_hash_floats(uint64_t hash, const float *values, size_t count);
uint64_t un_hash_words(uint64_t hash, const uint32_t *words, size_t count);
uint64_t un_hash_text(uint64_t hash, const char *text);

/// A hash as a number from 0 up to 1.
double un_hash_to_unit(uint64_t hash);
