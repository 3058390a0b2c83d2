// The tools of `undine mcp`.
#pragma once

#include "editor/things.h"
#include "stage/stage.h"
#include "support/json.h"
#include "undine/player.h"

typedef struct workshop {
    session work;
    /// While the world has been taken past time 0: its player, and a snapshot of how it started.
    player clock;
    un_buffer start;
    /// Null until a picture is wanted.
    stage *set;
    stage_def set_def;
    const undine_world *staged;
} workshop;

typedef struct tool_call {
    workshop *shop;
    /// An object, which has been checked against the tool's arguments.
    const un_json *arguments;
    /// What it answers, and a PNG if it has one.
    un_buffer text;
    un_buffer picture;
    undine_error *error;
} tool_call;

typedef enum argument_kind {
    ARGUMENT_TEXT,
    ARGUMENT_NUMBER,
    ARGUMENT_SWITCH,
    ARGUMENT_PLACE,
    ARGUMENT_POINTS,
    ARGUMENT_PRESET,
    ARGUMENT_LIST,
    /// Objects: of any settings, and of those that the tables give for waters and for the scene.
    ARGUMENT_SETTINGS,
    ARGUMENT_WATER_SETTINGS,
    ARGUMENT_SCENE_SETTINGS,
} argument_kind;

typedef struct argument {
    const char *name;
    argument_kind kind;
    bool is_required;
    const char *help;
} argument;

typedef struct tool {
    const char *name;
    const char *help;
    undine_status (*run)(tool_call *call);
    bool only_reads;
    /// The required ones come first, and they end with a null name.
    argument arguments[11];
} tool;

/// Ends with a null name.
extern const tool tools[];

// arguments.c

undine_status tool_check(const tool *own, const un_json *arguments, undine_error *error);

/// These leave what is there if the argument was not given, and return whether it was.
bool tool_text(const tool_call *call, const char *name, char *text, size_t capacity);
bool tool_numbers(const tool_call *call, const char *name, double *values);
bool tool_switch(const tool_call *call, const char *name);

/// Reads up to three numbers from an array, and returns how many it has, or 0 if it has anything else.
int tool_read_point(const un_json *array, double point[3]);

// schemas.c

void tool_add_description(un_buffer *json, const tool *own);

/// The members of the JSON Schema of the settings that any of some things have.
void tool_add_schema(un_buffer *json, const undine_thing *things, int count);

/// A scene with one of each kind of thing. Null on failure.
undine_scene *tool_make_samples(undine_error *error);

// looking.c

/// For the session.
undine_status tool_follow(void *shop, undine_error *error);
/// Takes the world back to how it starts.
void tool_rewind(workshop *shop);
undine_status tool_query(tool_call *call);
undine_status tool_capture(tool_call *call);
