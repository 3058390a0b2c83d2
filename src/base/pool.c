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

/// Each thread begins with the same part of every batch, so that it finds what it wrote last time in its own cache.
typedef struct worker {
    _Alignas(UN_ALIGNMENT) un_atomic next_index;
    int64_t end;
    un_pool *pool;
    /// The first worker is the caller, and has none.
    un_thread thread;
} worker;

struct un_pool {
    /// Held by the thread whose batch is running.
    un_atomic in_use;
    /// Rises when a batch opens and when it closes, so it is odd in between. CLOSING ends the helpers.
    un_atomic phase;
    /// Those that have joined the batch, or are about to find it closed.
    un_atomic helping;
    /// A helper reads these only if it has joined an open batch.
    undine_task *task;
    void *work;

    /// Only for sleeping, so that threads that are awake never wait for its lock.
    un_monitor monitor;
    un_atomic sleepers;

    uint32_t worker_count;
    worker workers[];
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

/// Its own, and then what the others have left.
static void take_tasks(const worker *self) {
    un_pool *pool = self->pool;
    for (uint32_t i = 0; i < pool->worker_count; i++) {
        worker *owner = &pool->workers[((uint32_t)(self - pool->workers) + i) % pool->worker_count];
        for (int64_t index = un_atomic_add(&owner->next_index, 1); index < owner->end;
             index = un_atomic_add(&owner->next_index, 1)) {
            pool->task(pool->work, (uint32_t)index);
        }
    }
}

static void join_batch(const worker *self, int64_t phase) {
    un_pool *pool = self->pool;
    un_atomic_add(&pool->helping, 1);
    if (un_atomic_load(&pool->phase) == phase) {
        take_tasks(self);
    }
    un_atomic_add(&pool->helping, -1);
    wake_sleepers(pool);
}

static void help(void *argument) {
    const worker *self = argument;
    un_pool *pool = self->pool;
    for (int64_t phase = 0; phase != CLOSING; phase = un_atomic_load(&pool->phase)) {
        if (phase % 2 == 1) {
            join_batch(self, phase);
        }
        wait_while_equal(pool, &pool->phase, phase);
    }
}

static void share_out(un_pool *pool, int64_t count) {
    for (uint32_t i = 0; i < pool->worker_count; i++) {
        un_atomic_swap(&pool->workers[i].next_index, count * i / pool->worker_count);
        pool->workers[i].end = count * (i + 1) / pool->worker_count;
    }
}

static void run_together(un_pool *pool, undine_task *task, void *work, uint32_t count) {
    pool->task = task;
    pool->work = work;
    share_out(pool, count);
    un_atomic_add(&pool->phase, 1);
    wake_sleepers(pool);

    take_tasks(&pool->workers[0]);

    un_atomic_add(&pool->phase, 1);
    for (int64_t helping = un_atomic_load(&pool->helping); helping > 0; helping = un_atomic_load(&pool->helping)) {
        wait_while_equal(pool, &pool->helping, helping);
    }
}

static void run(void *context, undine_task *task, void *work, uint32_t count) {
    un_pool *pool = context;
    // A second caller does its own work rather than wait for the first's.
    if (pool->worker_count == 1 || count < 2 || !un_try_lock(&pool->in_use)) {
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
    un_pool *pool = un_allocate(heap, sizeof *pool + threads * sizeof pool->workers[0]);
    if (pool == NULL) {
        return NULL;
    }
    un_monitor_init(&pool->monitor);
    pool->workers[0].pool = pool;
    for (pool->worker_count = 1; pool->worker_count < threads; pool->worker_count++) {
        worker *helper = &pool->workers[pool->worker_count];
        helper->pool = pool;
        helper->thread = (un_thread){.body = help, .argument = helper};
        if (!un_thread_start(&helper->thread)) {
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
    for (uint32_t i = 1; i < pool->worker_count; i++) {
        un_thread_join(&pool->workers[i].thread);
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
