// Gathers a river's stations for a vector of points.
#pragma once

#include <stddef.h>

#include "math/simd.h"
#include "river/river.h"

#define WORDS(type) (uint32_t)(sizeof(type) / sizeof(float))
#define WORD_OF(type, member) (offsetof(type, member) / sizeof(float))

/// The same group of four words, of the stations before and after each point.
typedef struct two_posts {
    vf before[4];
    vf after[4];
} two_posts;

UN_INLINE two_posts read_posts(const un_river *river, vi rows, size_t word) {
    uint32_t indices[UN_LANES];
    vi_store(indices, vi_mul(rows, vi_splat(WORDS(un_post))));
    two_posts posts;
    vf_gather_four((const float *)river->guide.posts + word, indices, posts.before);
    vf_gather_four((const float *)(river->guide.posts + 1) + word, indices, posts.after);
    return posts;
}
