// Changes JSON as text, so that its comments, order and layout stay. An address such as "/waters/0" leads to an object.
#pragma once

#include "support/json.h"

/// Gives a key, as un_json_at finds it, a value. A null value removes the key, if it is there.
undine_status un_json_put(un_buffer *text, const char *address, const char *key, const char *value,
                          undine_error *error);

/// Puts a value before the element `index` of a key's array, or past the last one at its end. The key may be missing.
undine_status un_json_insert(un_buffer *text, const char *address, const char *key, size_t index, const char *value,
                             undine_error *error);

/// Removes the element that an address leads to.
undine_status un_json_remove(un_buffer *text, const char *address, undine_error *error);

bool un_json_has(const un_buffer *text, const char *address, const char *key);
