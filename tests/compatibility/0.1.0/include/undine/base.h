// What every other header needs: errors, versions and the hooks into the host.
//
// A `stride` is the bytes from one element of an array to the next. A handle means something only in the world that
// made it, and in worlds that are restored from that one.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define UNDINE_BEGIN_C extern "C" {
#define UNDINE_END_C }
#else
#define UNDINE_BEGIN_C
#define UNDINE_END_C
#endif

#if defined(_WIN32) && defined(UNDINE_BUILDING_DLL)
#define UNDINE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define UNDINE_API __attribute__((visibility("default")))
#else
#define UNDINE_API
#endif

#define UNDINE_VERSION "0.1.0"

/// Rises when a program would have to be compiled again.
#define UNDINE_ABI_VERSION 1

UNDINE_BEGIN_C

/// The UNDINE_VERSION and the UNDINE_ABI_VERSION that the library was built with.
UNDINE_API const char *undine_version(void);
UNDINE_API uint32_t undine_abi_version(void);

/// Rises whenever any hash changes. Peers must have the same before they play together.
UNDINE_API uint32_t undine_simulation_version(void);

/// What a call that can fail returns. A failed call has changed nothing.
typedef enum undine_status {
    UNDINE_OK = 0,
    /// An argument, a setting or an input file is wrong or missing.
    UNDINE_INVALID = 1,
    /// The handle's object was destroyed, or never existed.
    UNDINE_STALE_HANDLE = 2,
    UNDINE_OUT_OF_MEMORY = 3,
    /// The system refused: a file could not be written, or the graphics driver failed.
    UNDINE_SYSTEM = 4,
    /// The caller stopped a job.
    UNDINE_CANCELLED = 5,
    /// An index is past the end of its list. Each call whose name ends in _at says so, unless it returns a handle.
    UNDINE_PAST_END = 6,
    /// The caller's buffer cannot hold the result.
    UNDINE_TOO_SMALL = 7,
} undine_status;

/// Why a call failed. A call that changes a world leaves this in the world; see undine_world_error. A call that has no
/// world, or that may run on several threads, takes a pointer to one, which may be null and is written only on failure.
typedef struct undine_error {
    undine_status status;
    char message[508];
} undine_error;

/// The host's memory. It must be safe on every thread that makes, evaluates or destroys a surface or a bake. This
/// struct never grows, nor do the two other hooks'.
typedef struct undine_allocator {
    /// Returns null on failure. The memory needs no more alignment than malloc's.
    void *(*allocate)(void *context, size_t bytes);
    void (*release)(void *context, void *memory);
    void *context;
} undine_allocator;

typedef enum undine_log_level {
    UNDINE_LOG_WARNING = 0,
    UNDINE_LOG_ERROR = 1,
} undine_log_level;

/// The host's log. It is called only from calls that change a world, on their thread.
typedef struct undine_logger {
    void (*write)(void *context, undine_log_level level, const char *message);
    void *context;
} undine_logger;

typedef void undine_task(void *work, uint32_t index);

/// The host's job system.
typedef struct undine_jobs {
    /// Calls task(work, index) once for each index below count, in any order and on any threads, and returns when all
    /// are done. Threads that evaluate surfaces may call it at the same time.
    void (*run)(void *context, undine_task *task, void *work, uint32_t count);
    void *context;
} undine_jobs;

UNDINE_END_C
