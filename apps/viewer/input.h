// A window's keys and pointer. Events are queued and handed on one at a time, so that none is lost or lands in the
// wrong place however long a picture takes.
#pragma once

#include <stdbool.h>

#include <GLFW/glfw3.h>

enum { INPUT_MOST_EVENTS = 1024 };

typedef struct input_event {
    enum { INPUT_MOVE, INPUT_WHEEL, INPUT_BUTTON, INPUT_KEY, INPUT_LETTER } kind;
    int code;
    int action;
    int modifiers;
    double values[2];
} input_event;

typedef struct input {
    input_event events[INPUT_MOST_EVENTS];
    int count;

    double pointer[2];
    bool buttons[3];
    bool keys[GLFW_KEY_LAST + 1];
    /// Of this frame alone: how far the pointer and the wheel moved, the key that went down or 0, and whether the left
    /// button did.
    double moved[2];
    double wheel;
    int pressed;
    bool clicked;
} input;

/// Takes the window's user pointer.
void input_attach(input *state, GLFWwindow *window);

/// Hands on the next event. Returns whether there was one.
bool input_advance(input *state, GLFWwindow *window);

bool input_has_shift(const input *state);
bool input_has_control(const input *state);

/// From the pointer, in pixels.
float input_distance_to(const input *state, const float pixel[2]);
