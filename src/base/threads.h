// Threads, and a monitor to coordinate them, on POSIX and on Windows. UN_HAS_THREADS is 0 where there are none.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(_WIN32)
#define UN_HAS_THREADS 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef HANDLE un_thread_handle;

typedef struct un_monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
} un_monitor;
#elif defined(__wasm__) && !defined(__EMSCRIPTEN_PTHREADS__)
#define UN_HAS_THREADS 0
#else
#define UN_HAS_THREADS 1
#include <pthread.h>

typedef pthread_t un_thread_handle;

typedef struct un_monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} un_monitor;
#endif

#if UN_HAS_THREADS
typedef struct un_thread {
    void (*body)(void *argument);
    void *argument;
    un_thread_handle handle;
} un_thread;

uint32_t un_core_count(void);

/// Runs thread->body. The struct must stay where it is until the thread is joined.
bool un_thread_start(un_thread *thread);
void un_thread_join(un_thread *thread);

void un_monitor_init(un_monitor *monitor);
void un_monitor_free(un_monitor *monitor);
void un_monitor_enter(un_monitor *monitor);
void un_monitor_leave(un_monitor *monitor);
void un_monitor_wait(un_monitor *monitor);
void un_monitor_wake_all(un_monitor *monitor);
#endif
