// Dear ImGui, as far as the viewer uses it, for C. Places are in the window's own units, and colours are 0xAABBGGRR.
#pragma once

#include <stdbool.h>

#include <undine/base.h>

UNDINE_BEGIN_C

struct GLFWwindow;

void ui_open(struct GLFWwindow *window);
void ui_close(void);

/// Input comes before a frame begins.
void ui_give_key(struct GLFWwindow *window, int key, int action, int modifiers);
void ui_give_letter(unsigned code_point);
void ui_begin_frame(const double pointer[2], const bool buttons[3], double wheel);
void ui_end_frame(bool is_shown);

bool ui_wants_pointer(void);
bool ui_wants_keys(void);

/// The height of a line of text.
float ui_line(void);

/// `pivot` is the share of its size that lies left of and above `place`. A size of 0 fits what it holds.
void ui_begin_panel(const char *id, const float place[2], const float pivot[2], const float size[2]);
void ui_end_panel(void);
void ui_begin_scroller(const char *id, float height);
void ui_end_scroller(void);

bool ui_begin_menu_bar(void);
void ui_end_menu_bar(void);
bool ui_begin_menu(const char *label);
void ui_end_menu(void);
bool ui_menu_item(const char *label, const char *keys, bool is_ticked, bool is_enabled);

/// Text is shown as it is, and wraps. A colour of 0 is the usual one.
void ui_text(uint32_t color, const char *text);
/// Level with the control that follows on its line.
void ui_label(uint32_t color, const char *text);
/// Faintly, at the right of the last item.
void ui_note(const char *text);
void ui_tooltip(const char *text);
/// At that distance from the left, or at 0 just after the last item.
void ui_same_line(float offset);
void ui_separator(void);
void ui_push_id(const char *id);
void ui_pop_id(void);
void ui_begin_disabled(bool is_disabled);
void ui_end_disabled(void);
/// Of the next item. Under 0 it leaves that much of the line.
void ui_set_width(float width);
void ui_focus_next(void);

/// These return whether they were used.
bool ui_button(const char *label);
bool ui_selectable(const char *text, bool is_selected);
bool ui_switch(const char *label, bool *is_on);
bool ui_choice(const char *id, const char *const *choices, int *chosen);
/// `format` is for printf. Ctrl and a click types any number.
bool ui_slider(const char *id, double *value, const double range[2], const char *format, bool is_logarithmic);
bool ui_numbers(const char *id, double *values, int count, float speed, const char *format);
/// In sRGB.
bool ui_color(const char *id, float color[3]);
/// Returns true on Enter.
bool ui_text_field(const char *id, const char *hint, char *text, size_t capacity);

/// Both return whether it is open. A branch that is must be ended.
bool ui_section(const char *label, bool starts_open, bool is_forced_open);
bool ui_begin_branch(const char *label, bool starts_open);
void ui_end_branch(void);

/// Of the last item.
bool ui_was_edited(void);

/// Whether anything is being dragged or typed in.
bool ui_is_busy(void);

/// Under the panels.
void ui_draw_picture(uint32_t texture, const float size[2]);
void ui_draw_line(const float from[2], const float to[2], uint32_t color);
void ui_draw_dot(const float place[2], float radius, uint32_t color);
void ui_draw_label(const float place[2], const char *text);

UNDINE_END_C
