// For editors: looking into a scene, changing its text, and keeping a world in step with it. Part of libundine_scene.
//
// An address is the way to a thing through the file: "" for the scene's own settings, "/waters/0" for its first water,
// and "/waters/0/points/2" for that one's third point.
#pragma once

#include <undine/scene.h>

UNDINE_BEGIN_C

#define UNDINE_MAX_THING_PARTS 4
#define UNDINE_MAX_THING_LISTS 16

/// One thing in a scene. The pointers last until the scene changes.
typedef struct undine_thing {
    uint32_t size;
    /// A bit for each setting of its first part that it leaves as it was, if it is an entry of a timeline.
    uint32_t unstated;
    /// Such as "scene", "ocean", "body" or "point".
    const char *noun;
    /// Empty for an entry of a thing's list.
    const char *name;
    /// The definitions that make it up, and their tables. Null past the last.
    const undine_settings *tables[UNDINE_MAX_THING_PARTS];
    const void *defs[UNDINE_MAX_THING_PARTS];
    /// The keys of the lists that it may hold, null past the last, and how long each is.
    const char *lists[UNDINE_MAX_THING_LISTS];
    uint32_t lengths[UNDINE_MAX_THING_LISTS];
} undine_thing;

/// Fills `thing`, whose `size` is `sizeof *thing`. Fails if nothing is at that address.
UNDINE_API undine_status undine_scene_look_up(const undine_scene *scene, const char *address, undine_thing *thing,
                                              size_t size, undine_error *error);

/// The JSON that a scene was read from, in UTF-8. It lacks what undine_scene_set has changed, and so do the scenes that
/// the next four make of it.
UNDINE_API const char *undine_scene_text(const undine_scene *scene);

/// Each of these returns a new scene, or null on failure. Its text is the old one's with as little changed as can be:
/// comments, order and layout stay. The first takes what undine_scene_set does.
UNDINE_API undine_scene *undine_scene_edit(const undine_scene *scene, const char *path, const char *value,
                                           undine_error *error);

/// Puts a JSON object at an address, before what is there. An index past a list's end means its end.
UNDINE_API undine_scene *undine_scene_insert(const undine_scene *scene, const char *address, const char *object,
                                             undine_error *error);

/// A body takes with it the cameras and the exclusions that it carries. Other mentions of a name follow its removal,
/// and its change by undine_scene_edit.
UNDINE_API undine_scene *undine_scene_remove(const undine_scene *scene, const char *address, undine_error *error);

/// The scene as it would be at another path. In another folder, the paths of the files that it names become absolute.
UNDINE_API undine_scene *undine_scene_relocate(const undine_scene *scene, const char *path, undine_error *error);

/// Another text in a scene's place, such as an earlier one for undoing.
UNDINE_API undine_scene *undine_scene_rewrite(const undine_scene *scene, const char *text, undine_error *error);

/// Writes a scene's text to its own path, whole or not at all, with the line ends that it was read with.
UNDINE_API undine_status undine_scene_store(const undine_scene *scene, undine_error *error);

/// Whether a world that is as the scene `before` says can be updated to `after`: 1 or 0. It cannot if the seed, the
/// terrain, a prop, an exclusion or its body, a pusher or a splash differs.
UNDINE_API int undine_scene_can_update(const undine_scene *before, const undine_scene *after);

/// Changes the waters, bodies and wake patches that differ, and leaves the rest and the time as they are. A body that
/// differs starts afresh. It bakes nothing: see undine_world_needs_bake. `logger` may be null, and hears of faults in
/// rivers.
UNDINE_API undine_status undine_scene_update_world(const undine_scene *before, const undine_scene *after,
                                                   undine_world *world, const undine_logger *logger,
                                                   undine_error *error);

UNDINE_END_C
