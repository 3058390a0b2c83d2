#include "scene/entries.h"

#include <stdlib.h>
#include <string.h>

#include "base/sort.h"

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

static bool is_earlier(const void *one, const void *other) {
    return ((const un_item *)one)->time < ((const un_item *)other)->time;
}

void un_timeline_sort(un_list_id id, un_list *list) {
    for (un_item *entry = list->items; un_item_kinds[id].is_timeline && entry < list->items + list->count; entry++) {
        un_thing thing = un_item_kinds[id].thing(entry);
        un_thing_numbers(&thing, "time", &entry->time, 1);
    }
    un_sort(list->items, list->count, sizeof list->items[0], is_earlier);
}
