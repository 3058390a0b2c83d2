// A scene that is being edited, with a world that keeps in step with it, and a history to undo.
#pragma once

#include <undine/edit.h>

#include "support/buffer.h"

enum { SESSION_MOST_UNDOS = 256, SESSION_ADDRESS_BYTES = 96 };

typedef struct session {
    /// These four are set before it is opened. `fence` is null, or the folder that holds all that it reads and writes.
    undine_world_def world_def;
    const char *fence;
    /// Called after each change of the scene or the world, while any older world still exists. A failure takes the
    /// change back.
    undine_status (*follow)(void *context, undine_error *error);
    void *context;

    undine_scene *scene;
    undine_world *world;
    /// Those of the last change, a line each.
    un_buffer warnings;
    /// Empty until a built-in scene has been saved.
    un_buffer path;
    /// The file's bytes, and the scene's text, when it was last read or written.
    un_buffer on_disk;
    un_buffer stored_text;

    un_buffer history[SESSION_MOST_UNDOS];
    int history_count;
    int present;
    uint64_t last_gesture;
} session;

/// Reads a file or a built-in scene, to be passed to session_open.
undine_scene *session_load(const session *work, const char *path_or_name, undine_error *error);

/// Starts afresh with a scene from session_load, which it takes over even if it fails. `edited` is null, or takes its
/// place at once and is taken over too.
undine_status session_open(session *work, const char *path_or_name, undine_scene *scene, undine_scene *edited,
                           undine_error *error);
void session_close(session *work);

/// Takes over an edited scene, or null if the edit failed with `error`. Changes with the same `gesture`, above 0, are
/// undone as one.
undine_status session_adopt(session *work, undine_scene *next, uint64_t gesture, undine_error *error);

/// `steps` is -1 to undo and 1 to redo.
bool session_can_step(const session *work, int steps);
undine_status session_step(session *work, int steps, undine_error *error);

bool session_is_unsaved(const session *work);

/// Whether saving to a path would replace anything but what the session last read from there or wrote.
bool session_would_replace(const session *work, const char *path);
undine_status session_save(session *work, const char *path, undine_error *error);

/// Takes in its file's new bytes as a change that can be undone.
undine_status session_reload(session *work, const un_buffer *bytes, undine_error *error);

/// The address of the first thing of that name, in one of the scene's lists or in any if `list` is null.
bool session_find(const undine_scene *scene, const char *list, const char *name, char address[SESSION_ADDRESS_BYTES]);

/// Edits a scene that is then no longer needed, so that edits can follow each other. Null stays null.
undine_scene *session_then_edit(undine_scene *scene, const char *address, const char *key, const char *value,
                                undine_error *error);
