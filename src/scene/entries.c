#include "scene/entries.h"

#include <stdlib.h>
#include <string.h>

static void apply_entry(un_list_id list, un_item *entry, un_item *latest) {
    un_thing from = un_item_kinds[list].thing(entry);
    un_thing to = un_item_kinds[list].thing(latest);
    for (uint32_t i = 0; i < from.tables[0]->count; i++) {
        const char *name = undine_settings_at(from.tables[0], i)->name;
        double values[UNDINE_MAX_SETTING_COUNT];
        uint32_t count = un_thing_numbers(&from, name, values, UNDINE_MAX_SETTING_COUNT);
        if ((entry->unchanged >> i & 1) == 0) {
            undine_settings_set(to.tables[0], to.defs[0], name, values, count, NULL);
        }
    }
}

void *un_entries_pack(un_list_id id, const un_list *list, un_item *latest) {
    const un_item_kind *kind = &un_item_kinds[id];
    size_t size = kind->thing(latest).tables[0]->def_size;
    char *defs = calloc(list->count + 1, size);
    for (uint32_t i = 0; defs != NULL && i < list->count; i++) {
        if (kind->is_timeline) {
            apply_entry(id, &list->items[i], latest);
        }
        memcpy(defs + i * size, kind->thing(kind->is_timeline ? latest : &list->items[i]).defs[0], size);
    }
    return defs;
}

static bool is_earlier(un_list_id id, un_item *one, un_item *other) {
    double times[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        un_thing thing = un_item_kinds[id].thing(i == 0 ? one : other);
        un_thing_numbers(&thing, "time", &times[i], 1);
    }
    return times[0] < times[1];
}

void un_timeline_sort_in(un_list_id id, un_list *list, uint32_t index) {
    un_item entry = list->items[index];
    for (; index > 0 && is_earlier(id, &entry, &list->items[index - 1]); index--) {
        list->items[index] = list->items[index - 1];
    }
    for (; index + 1 < list->count && is_earlier(id, &list->items[index + 1], &entry); index++) {
        list->items[index] = list->items[index + 1];
    }
    list->items[index] = entry;
}
