// The built-in thread pool, which serves as the job hook when the host has none.
#pragma once

#include "base/memory.h"

typedef struct un_pool un_pool;

/// `threads` counts the caller's; 0 chooses from the machine. Threads that the system refuses are done without.
/// Null if memory has run out.
un_pool *un_pool_create(un_heap *heap, uint32_t threads);

void un_pool_destroy(un_pool *pool, un_heap *heap);

undine_jobs un_pool_jobs(un_pool *pool);
