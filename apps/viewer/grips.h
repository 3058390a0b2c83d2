// The dots in the view by which a thing is moved and shaped.
#pragma once

#include "viewer/viewer.h"

/// In pixels: how near the pointer takes a grip.
#define GRIP_REACH 11.0f

/// The grips of the selected thing, or of the water or body that holds it. They lie in `storage`, which starts empty.
const grip *grips_gather(const viewer *app, un_buffer *storage, size_t *count);

/// The address of that holder.
void grips_holder(const char *selection, char address[SESSION_ADDRESS_BYTES]);

/// Whether an address is `outer`, or that of something in it.
bool grips_is_within(const char *address, const char *outer);

/// False if there is none.
bool grips_entry(const viewer *app, const char *holder, const char *list, uint32_t index, grip *own,
                 undine_thing *entry);
