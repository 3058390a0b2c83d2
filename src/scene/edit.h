// An edit of a scene's text, while it is being made.
#pragma once

#include "scene/address.h"

typedef struct un_editing {
    /// A copy of the scene that is as its text says, and may be changed.
    undine_scene *scene;
    un_buffer text;
    /// A path or an address, and the value or the object that goes there.
    const char *where;
    const char *what;
    undine_error *error;
} un_editing;

/// Mends the settings that name a thing. `name` is the new one in JSON, or null if the thing is gone.
undine_status un_editing_follow_name(un_editing *work, un_list_id kind, const char *old, const char *name);

undine_status un_editing_splice_setting(un_editing *work);
