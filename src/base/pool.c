#include "base/pool.h"

#include "base/threads.h"

static void run_alone(undine_task *task, void *work, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        task(work, index);
    }
}

#if UN_HAS_THREADS
// The waves are a millisecond of work: more threads than this cost more to wake than they save.
enum { MOST_DEFAULT_THREADS = 4 };
enum { SPINS = 2000, CLOSING = -1 };

struct un_pool {
    /// Held by the thread whose batch is running.
    un_atomic in_use;
    un_atomic next_index;
    /// Rises when a batch opens and when it closes, so it is odd in between. CLOSING ends the helpers.
    un_atomic phase;
    /// Those that have joined the batch, or are about to find it closed.
    un_atomic helping;
    /// A helper reads these only if it has joined an open batch.
    undine_task *task;
    void *work;
    uint32_t count;

    /// Only for sleeping: threads that met at its lock would put each other to sleep in every batch.
    un_monitor monitor;
    un_atomic sleepers;

    uint32_t helper_count;
    un_thread helpers[];
};

/// Batches come in runs, tens of microseconds apart, and waking a sleeper takes as long. So wait awake for a while
/// first.
static void wait_while_equal(un_pool *pool, const un_atomic *value, int64_t old) {
    for (int spin = 0; spin < SPINS; spin++) {
        if (un_atomic_load(value) != old) {
            return;
        }
        un_relax();
    }
    un_monitor_enter(&pool->monitor);
    un_atomic_add(&pool->sleepers, 1);
    while (un_atomic_load(value) == old) {
        un_monitor_wait(&pool->monitor);
    }
    un_atomic_add(&pool->sleepers, -1);
    un_monitor_leave(&pool->monitor);
}

/// After changing a value that others wait on. A thread that is not counted yet will see the change before it sleeps.
static void wake_sleepers(un_pool *pool) {
    if (un_atomic_load(&pool->sleepers) > 0) {
        un_monitor_enter(&pool->monitor);
        un_monitor_leave(&pool->monitor);
        un_monitor_wake_all(&pool->monitor);
    }
}

static void take_tasks(un_pool *pool) {
    for (int64_t index = un_atomic_add(&pool->next_index, 1); index < pool->count;
         index = un_atomic_add(&pool->next_index, 1)) {
        pool->task(pool->work, (uint32_t)index);
    }
}

static void join_batch(un_pool *pool, int64_t phase) {
    un_atomic_add(&pool->helping, 1);
    if (un_atomic_load(&pool->phase) == phase) {
        take_tasks(pool);
    }
    un_atomic_add(&pool->helping, -1);
    wake_sleepers(pool);
}

static void help(void *argument) {
    un_pool *pool = argument;
    for (int64_t phase = 0; phase != CLOSING; phase = un_atomic_load(&pool->phase)) {
        if (phase % 2 == 1) {
            join_batch(pool, phase);
        }
        wait_while_equal(pool, &pool->phase, phase);
    }
}

static void run_together(un_pool *pool, undine_task *task, void *work, uint32_t count) {
    pool->task = task;
    pool->work = work;
    pool->count = count;
    un_atomic_swap(&pool->next_index, 0);
    un_atomic_add(&pool->phase, 1);
    wake_sleepers(pool);

    take_tasks(pool);

    un_atomic_add(&pool->phase, 1);
    for (int64_t helping = un_atomic_load(&pool->helping); helping > 0; helping = un_atomic_load(&pool->helping)) {
        wait_while_equal(pool, &pool->helping, helping);
    }
}

static void run(void *context, undine_task *task, void *work, uint32_t count) {
    un_pool *pool = context;
    // A second caller does its own work rather than wait for the first's.
    if (pool->helper_count == 0 || count < 2 || !un_try_lock(&pool->in_use)) {
        run_alone(task, work, count);
        return;
    }
    run_together(pool, task, work, count);
    un_unlock(&pool->in_use);
}

un_pool *un_pool_create(un_heap *heap, uint32_t threads) {
    if (threads == 0) {
        uint32_t cores = un_core_count();
        threads = cores < MOST_DEFAULT_THREADS ? cores : MOST_DEFAULT_THREADS;
    }
    un_pool *pool = un_allocate(heap, sizeof *pool + threads * sizeof pool->helpers[0]);
    if (pool == NULL) {
        return NULL;
    }
    un_monitor_init(&pool->monitor);
    for (; pool->helper_count + 1 < threads; pool->helper_count++) {
        un_thread *helper = &pool->helpers[pool->helper_count];
        *helper = (un_thread){.body = help, .argument = pool};
        if (!un_thread_start(helper)) {
            break;
        }
    }
    return pool;
}

void un_pool_destroy(un_pool *pool, un_heap *heap) {
    if (pool == NULL) {
        return;
    }
    un_atomic_swap(&pool->phase, CLOSING);
    wake_sleepers(pool);
    for (uint32_t i = 0; i < pool->helper_count; i++) {
        un_thread_join(&pool->helpers[i]);
    }
    un_monitor_free(&pool->monitor);
    un_release(heap, pool);
}
#else
static void run(void *context, undine_task *task, void *work, uint32_t count) {
    (void)context;
    run_alone(task, work, count);
}

un_pool *un_pool_create(un_heap *heap, uint32_t threads) {
    (void)threads;
    return un_allocate(heap, 1);
}

void un_pool_destroy(un_pool *pool, un_heap *heap) {
    un_release(heap, pool);
}
#endif

undine_jobs un_pool_jobs(un_pool *pool) {
    return (undine_jobs){run, pool};
}
