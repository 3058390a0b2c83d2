// A patch's marks of churned water, from the oldest to the newest.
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

static bool precedes(const undine_churn *one, const undine_churn *other) {
    if (one->place[0] != other->place[0]) {
        return one->place[0] < other->place[0];
    }
    return one->place[1] != other->place[1] ? one->place[1] < other->place[1] : one->seconds < other->seconds;
}

/// Threads add them in any order.
static void sort_churns(undine_churn *churns, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        undine_churn moved = churns[i];
        uint32_t place = i;
        for (; place > 0 && precedes(&moved, &churns[place - 1]); place--) {
            churns[place] = churns[place - 1];
        }
        churns[place] = moved;
    }
}

void un_wake_show_churns(un_wake_patch *patch, double time) {
    un_wake *wake = &patch->wake;
    uint32_t count = wake->churn_count + patch->new_churn_count;
    sort_churns(wake->churns + wake->churn_count, patch->new_churn_count);
    wake->churn_count = patch->new_churn_count = 0;
    for (uint32_t i = count > UN_MOST_CHURNS - KEPT_FREE ? count - (UN_MOST_CHURNS - KEPT_FREE) : 0; i < count; i++) {
        undine_churn churn = wake->churns[i];
        if (churn.time <= time && time < churn.time + (double)churn.seconds) {
            wake->churns[wake->churn_count++] = churn;
        }
    }
}
