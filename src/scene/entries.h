// The entries of a thing's lists, such as its weather: kept in order, and packed for the core.
#pragma once

#include "scene/items.h"

/// A list's definitions side by side, to free(). Null if memory has run out. What an entry of a timeline leaves out is
/// as in the one before it, and at first as in `latest`, which is used up.
void *un_entries_pack(un_list_id id, const un_list *list, un_item *latest);

/// Puts a timeline in order, and leaves any other list as it is.
void un_timeline_sort(un_list_id id, un_list *list);
