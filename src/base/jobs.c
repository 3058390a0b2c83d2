#include "base/jobs.h"

#include "base/float_mode.h"

typedef struct batch {
    undine_task *task;
    void *work;
} batch;

static void run_in_ieee_mode(void *work, uint32_t index) {
    const batch *tasks = work;
    uint64_t host_mode = un_float_mode_enter();
    tasks->task(tasks->work, index);
    un_float_mode_leave(host_mode);
}

void un_jobs_run(const undine_jobs *jobs, undine_task *task, void *work, uint32_t count) {
    if (count > 0) {
        jobs->run(jobs->context, run_in_ieee_mode, &(batch){task, work}, count);
        un_float_mode_enter(); // the host's scheduler may have left this thread in another mode
    }
}
