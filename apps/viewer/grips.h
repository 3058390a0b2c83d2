// The dots in the view by which a thing is moved and shaped.
#pragma once

#include "viewer/viewer.h"

/// Appends the grips of the selected thing, or of the water or body that holds it.
void grips_gather(const viewer *app, un_buffer *grips);

/// The address of that holder.
void grips_holder(const char *selection, char address[SESSION_ADDRESS_BYTES]);

/// False if there is none.
bool grips_entry(const viewer *app, const char *holder, const char *list, uint32_t index, grip *own,
                 undine_thing *entry);
