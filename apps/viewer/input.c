#include "viewer/input.h"

#include <math.h>
#include <string.h>

#include "viewer/ui.h"

static void queue(GLFWwindow *window, input_event event) {
    input *state = glfwGetWindowUserPointer(window);
    state->count -= event.kind == INPUT_MOVE && state->count > 0 && state->events[state->count - 1].kind == INPUT_MOVE;
    if (state->count < INPUT_MOST_EVENTS) {
        state->events[state->count++] = event;
    }
}

static void hear_move(GLFWwindow *window, double x, double y) {
    queue(window, (input_event){INPUT_MOVE, .values = {x, y}});
}

static void hear_wheel(GLFWwindow *window, double x, double y) {
    queue(window, (input_event){INPUT_WHEEL, .values = {x, y}});
}

static void hear_button(GLFWwindow *window, int button, int action, int modifiers) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        queue(window, (input_event){INPUT_BUTTON, button, action, .modifiers = modifiers});
    }
}

static void hear_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    if (key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT) {
        queue(window, (input_event){INPUT_KEY, key, action, .modifiers = modifiers});
    }
}

static void hear_letter(GLFWwindow *window, unsigned code_point) {
    queue(window, (input_event){INPUT_LETTER, .code = (int)code_point});
}

void input_attach(input *state, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, state);
    glfwGetCursorPos(window, &state->pointer[0], &state->pointer[1]);
    glfwSetCursorPosCallback(window, hear_move);
    glfwSetScrollCallback(window, hear_wheel);
    glfwSetMouseButtonCallback(window, hear_button);
    glfwSetKeyCallback(window, hear_key);
    glfwSetCharCallback(window, hear_letter);
}

static void hand_on(input *state, GLFWwindow *window, const input_event *event) {
    bool is_down = event->action == GLFW_PRESS;
    if (event->kind == INPUT_MOVE) {
        for (int axis = 0; axis < 2; axis++) {
            state->moved[axis] = event->values[axis] - state->pointer[axis];
            state->pointer[axis] = event->values[axis];
        }
    } else if (event->kind == INPUT_WHEEL) {
        state->wheel = event->values[1];
    } else if (event->kind == INPUT_BUTTON) {
        state->buttons[event->code] = is_down;
        state->clicked = is_down && event->code == GLFW_MOUSE_BUTTON_LEFT;
    } else if (event->kind == INPUT_KEY) {
        state->keys[event->code] = is_down;
        state->pressed = is_down ? event->code : 0;
        ui_give_key(window, event->code, event->action, event->modifiers);
    } else {
        ui_give_letter((unsigned)event->code);
    }
}

bool input_advance(input *state, GLFWwindow *window) {
    state->moved[0] = state->moved[1] = state->wheel = 0;
    state->pressed = 0;
    state->clicked = false;
    if (state->count == 0) {
        return false;
    }
    hand_on(state, window, state->events);
    memmove(state->events, state->events + 1, (size_t)--state->count * sizeof *state->events);
    return true;
}

bool input_has_shift(const input *state) {
    return state->keys[GLFW_KEY_LEFT_SHIFT] || state->keys[GLFW_KEY_RIGHT_SHIFT];
}

bool input_has_control(const input *state) {
    return state->keys[GLFW_KEY_LEFT_CONTROL] || state->keys[GLFW_KEY_RIGHT_CONTROL] ||
           state->keys[GLFW_KEY_LEFT_SUPER];
}

float input_distance_to(const input *state, const float pixel[2]) {
    return hypotf(pixel[0] - (float)state->pointer[0], pixel[1] - (float)state->pointer[1]);
}
