// A patch's marks of churned water, from the oldest to the newest.
#include "base/sort.h"
#include "wake/patch.h"

/// The oldest marks give way, to keep this much room for a step's new ones.
enum { KEPT_FREE = 256 };

void un_wake_add_churn(un_wake_patch *patch, const undine_churn *churn) {
    un_lock(&patch->lock);
    if (patch->wake.churn_count + patch->new_churn_count < UN_MOST_CHURNS) {
        patch->wake.churns[patch->wake.churn_count + patch->new_churn_count++] = *churn;
    }
    un_unlock(&patch->lock);
}

static bool precedes(const void *first, const void *second) {
    const undine_churn *one = first;
    const undine_churn *other = second;
    if (one->place[0] != other->place[0]) {
        return one->place[0] < other->place[0];
    }
    return one->place[1] != other->place[1] ? one->place[1] < other->place[1] : one->seconds < other->seconds;
}

void un_wake_show_churns(un_wake_patch *patch, double time) {
    un_wake *wake = &patch->wake;
    uint32_t count = wake->churn_count + patch->new_churn_count;
    // Threads add them in any order.
    un_sort(wake->churns + wake->churn_count, patch->new_churn_count, sizeof wake->churns[0], precedes);
    wake->churn_count = patch->new_churn_count = 0;
    for (uint32_t i = count > UN_MOST_CHURNS - KEPT_FREE ? count - (UN_MOST_CHURNS - KEPT_FREE) : 0; i < count; i++) {
        undine_churn churn = wake->churns[i];
        if (churn.time <= time && time < churn.time + (double)churn.seconds) {
            wake->churns[wake->churn_count++] = churn;
        }
    }
}
