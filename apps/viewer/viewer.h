// The viewer's state, and what its files offer each other.
#pragma once

#include <undine/wake.h>

#include "editor/things.h"
#include "stage/vector.h"
#include "viewer/baker.h"
#include "viewer/flight.h"
#include "viewer/screen.h"
#include "viewer/ui.h"

#define COLOR_FAULT 0xFF7080FFu
#define COLOR_WARNING 0xFF60C8F0u
#define COLOR_FAINT 0xFFA8A098u

enum { MOST_CRATES = 48 };

typedef enum tool { TOOL_CRATE, TOOL_SPLASH, TOOL_SELECT } tool;

/// The question that the user has to answer.
typedef enum dialog { DIALOG_NONE, DIALOG_SAVE_AS, DIALOG_REPLACE, DIALOG_CLOSE, DIALOG_RELOAD } dialog;

/// What a drag in the view changes.
typedef enum grip_kind { GRIP_NONE, GRIP_PLACE, GRIP_CENTER, GRIP_RADIUS, GRIP_WIDTH, GRIP_CORNER, GRIP_BED } grip_kind;

typedef struct grip {
    grip_kind kind;
    char address[SESSION_ADDRESS_BYTES];
    const char *key;
    /// Where its dot is, and what it is measured from.
    double place[3];
    double base[3];
} grip;

typedef struct viewer {
    GLFWwindow *window;
    input keys;
    session work;
    screen picture;
    flight eye;
    baker oven;

    bool is_paused;
    bool shows_help;
    bool shows_panels;
    /// Whether the picture is out of date, and whether it has been drawn finely since.
    bool is_stale;
    bool is_fine;
    /// Whether it is being put off.
    bool is_hurried;
    bool may_need_bake;
    bool is_done;

    tool click;
    undine_body crates[MOST_CRATES];
    int crate_count;
    undine_hull crate_hull;
    undine_wake ripples;
    /// The boat that is steered by hand, or empty.
    char helm[64];
    float controls[2];

    char selection[SESSION_ADDRESS_BYTES];
    char search[64];
    grip held;
    double held_offset[2];
    /// The edit that waits for the frame's end, as undine_scene_edit takes it. A slow one waits until it is let go.
    char edit_path[2 * SESSION_ADDRESS_BYTES];
    un_buffer edit_value;
    double edit_numbers[UNDINE_MAX_SETTING_COUNT];
    /// Any other, which waits likewise.
    undine_scene *next;
    uint64_t gesture;

    dialog asking;
    bool has_just_asked;
    bool closes_after_saving;
    char save_path[1024];
    /// The file as it was last seen, and why that could not be used.
    un_buffer watched;
    double watched_at;
    undine_error broken;

    char notice[sizeof(undine_error)];
    uint32_t notice_color;
    double notice_time;
} viewer;

// changes.c

/// Shows a line for a while, and prints it.
UN_PRINTF(3) void viewer_notice(viewer *app, uint32_t color, const char *format, ...);
/// Returns whether it went well, and shows the error if not.
bool viewer_check(viewer *app, undine_status status, const undine_error *error);
/// For the session.
undine_status viewer_follow(void *context, undine_error *error);
void viewer_set(viewer *app, const char *address, const char *key, const char *value);
void viewer_set_numbers(viewer *app, const char *address, const char *key, const double *values, uint32_t count);
/// Takes over a scene, or shows `error` if that is null.
void viewer_propose(viewer *app, undine_scene *next, const undine_error *error);
/// Adds a thing at the end of a list, in the middle of the view, and selects it.
void viewer_add(viewer *app, const char *holder, const char *list, const char *noun);
void viewer_insert(viewer *app, const char *address, const un_buffer *json);
void viewer_remove(viewer *app);
void viewer_step_history(viewer *app, int steps);
/// Applies what is still being typed or dragged.
void viewer_commit(viewer *app);
/// Carries out what has been asked for in this frame, and sees to the bake.
void viewer_settle(viewer *app);

// files.c

void viewer_save(viewer *app, bool asks_for_path);
void viewer_close(viewer *app);
/// Keeps the edits in a new file, when the viewer cannot go on.
void viewer_rescue(viewer *app);
void viewer_watch_file(viewer *app);
void viewer_draw_dialog(viewer *app);

// play.c

void viewer_advance(viewer *app, double seconds);
void viewer_set_time(viewer *app, double time);
void viewer_restart(viewer *app);
void viewer_toggle_helm(viewer *app);
void viewer_use_camera(viewer *app, uint32_t index);
void viewer_drop_crate(viewer *app, const pick *at);
void viewer_splash(viewer *app, const pick *at);

// dragging.c

/// Draws the selection's handles, and drags them. Returns whether the pointer is theirs.
bool viewer_draw_grips(viewer *app);

// selection.c

void viewer_look_at_selection(viewer *app);
void viewer_select_at(viewer *app, const pick *at);
/// Returns false unless a river is selected.
bool viewer_add_point(viewer *app, const pick *at);

// panels.c, outline.c and inspector.c

void viewer_draw_panels(viewer *app);
void viewer_draw_outline(viewer *app);
void viewer_draw_inspector(viewer *app);
void viewer_draw_add_menu(viewer *app);
