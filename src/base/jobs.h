#pragma once

#include <undine/base.h>

/// Runs tasks through a job hook, each in the IEEE floating-point mode whatever its thread's is.
void un_jobs_run(const undine_jobs *jobs, undine_task *task, void *work, uint32_t count);
