#include "base/threads.h"

#if defined(_WIN32)
uint32_t un_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

static DWORD WINAPI enter_thread(void *started) {
    un_thread *thread = started;
    thread->body(thread->argument);
    return 0;
}

bool un_thread_start(un_thread *thread) {
    thread->handle = CreateThread(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->handle != NULL;
}

void un_thread_join(un_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void un_monitor_init(un_monitor *monitor) {
    InitializeSRWLock(&monitor->lock);
    InitializeConditionVariable(&monitor->changed);
}

void un_monitor_free(un_monitor *monitor) {
    (void)monitor;
}

void un_monitor_enter(un_monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void un_monitor_leave(un_monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void un_monitor_wait(un_monitor *monitor) {
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void un_monitor_wake_all(un_monitor *monitor) {
    WakeAllConditionVariable(&monitor->changed);
}
#elif UN_HAS_THREADS
#include <unistd.h>

uint32_t un_core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (uint32_t)count : 1;
}

static void *enter_thread(void *started) {
    un_thread *thread = started;
    thread->body(thread->argument);
    return NULL;
}

bool un_thread_start(un_thread *thread) {
    // With musl the default is less than a job may need.
    const size_t least_stack = (size_t)512 << 10;
    pthread_attr_t attributes;
    size_t stack = 0;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    bool has_started = pthread_attr_getstacksize(&attributes, &stack) == 0 &&
                       (stack >= least_stack || pthread_attr_setstacksize(&attributes, least_stack) == 0) &&
                       pthread_create(&thread->handle, &attributes, enter_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void un_thread_join(un_thread *thread) {
    pthread_join(thread->handle, NULL);
}

void un_monitor_init(un_monitor *monitor) {
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_cond_init(&monitor->changed, NULL);
}

void un_monitor_free(un_monitor *monitor) {
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
}

void un_monitor_enter(un_monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

void un_monitor_leave(un_monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

void un_monitor_wait(un_monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void un_monitor_wake_all(un_monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}
#endif
