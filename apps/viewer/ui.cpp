#include "viewer/ui.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace {

ImVec2 pair(const float *values) {
    return {values[0], values[1]};
}

/// ImGui's own font serves where there is none of these.
void load_font(float pixels) {
    static const std::array<ImWchar, 5> letters = {0x20, 0x52F, 0x2010, 0x2212, 0};
    for (const char *path : {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/TTF/DejaVuSans.ttf",
                             "C:/Windows/Fonts/segoeui.ttf", "/System/Library/Fonts/Supplemental/Arial.ttf"}) {
        if (std::FILE *file = std::fopen(path, "rb")) {
            std::fclose(file);
            ImGui::GetIO().Fonts->AddFontFromFileTTF(path, pixels, nullptr, letters.data());
            return;
        }
    }
}

} // namespace

void ui_open(GLFWwindow *window) {
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, nullptr);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    load_font(15 * scale);
    ImGuiStyle &style = ImGui::GetStyle();
    style.WindowRounding = style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.WindowBorderSize = 0;
    style.Colors[ImGuiCol_WindowBg] = {0.05F, 0.07F, 0.09F, 0.9F};
    style.Colors[ImGuiCol_FrameBg] = {0.14F, 0.19F, 0.24F, 1};
    style.Colors[ImGuiCol_Header] = style.Colors[ImGuiCol_Button] = {0.11F, 0.3F, 0.38F, 1};
    style.Colors[ImGuiCol_SliderGrab] = {0.15F, 0.48F, 0.58F, 1};
    style.ScaleAllSizes(scale);
    ImGui_ImplGlfw_InitForOpenGL(window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void ui_close() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ui_give_key(GLFWwindow *window, int key, int action, int modifiers) {
    ImGui_ImplGlfw_KeyCallback(window, key, 0, action, modifiers);
}

void ui_give_letter(unsigned code_point) {
    ImGui::GetIO().AddInputCharacter(code_point);
}

void ui_begin_frame(const double pointer[2], const bool buttons[3], double wheel) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO &io = ImGui::GetIO();
    io.MousePos = {static_cast<float>(pointer[0]), static_cast<float>(pointer[1])};
    std::copy(buttons, buttons + 3, io.MouseDown);
    io.MouseWheel = static_cast<float>(wheel);
    // A slow picture must not make a key repeat.
    io.DeltaTime = std::min(io.DeltaTime, 0.05F);
    ImGui::NewFrame();
}

void ui_end_frame(bool is_shown) {
    ImGui::Render();
    if (is_shown) {
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    }
}

bool ui_wants_pointer() {
    return ImGui::GetIO().WantCaptureMouse;
}

bool ui_wants_keys() {
    return ImGui::GetIO().WantTextInput;
}

float ui_line() {
    return ImGui::GetFontSize();
}

void ui_begin_panel(const char *id, const float place[2], const float pivot[2], const float size[2]) {
    ImGui::SetNextWindowPos(pair(place), ImGuiCond_Always, pair(pivot));
    ImGui::SetNextWindowSize(pair(size));
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void ui_end_panel() {
    ImGui::End();
}

void ui_begin_scroller(const char *id, float height) {
    ImGui::BeginChild(id, {0, height});
}

void ui_end_scroller() {
    ImGui::EndChild();
}

bool ui_begin_menu_bar() {
    return ImGui::BeginMainMenuBar();
}

void ui_end_menu_bar() {
    ImGui::EndMainMenuBar();
}

bool ui_begin_menu(const char *label) {
    return ImGui::BeginMenu(label);
}

void ui_end_menu() {
    ImGui::EndMenu();
}

bool ui_menu_item(const char *label, const char *keys, bool is_ticked, bool is_enabled) {
    return ImGui::MenuItem(label, keys, is_ticked, is_enabled);
}

void ui_text(uint32_t color, const char *text) {
    ImGui::PushStyleColor(ImGuiCol_Text, color != 0 ? color : ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::TextWrapped("%s", text);
    ImGui::PopStyleColor();
}

void ui_label(uint32_t color, const char *text) {
    ImGui::AlignTextToFramePadding();
    ui_text(color, text);
}

void ui_note(const char *text) {
    ImVec2 corner = {ImGui::GetItemRectMax().x - ImGui::CalcTextSize(text).x - 4, ImGui::GetItemRectMin().y + 2};
    ImGui::GetWindowDrawList()->AddText(corner, IM_COL32(160, 185, 195, 255), text);
}

void ui_tooltip(const char *text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(24 * ui_line());
        ImGui::TextUnformatted(text);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

void ui_same_line(float offset) {
    ImGui::SameLine(offset);
}

void ui_separator() {
    ImGui::Separator();
}

void ui_push_id(const char *id) {
    ImGui::PushID(id);
}

void ui_pop_id() {
    ImGui::PopID();
}

void ui_begin_disabled(bool is_disabled) {
    ImGui::BeginDisabled(is_disabled);
}

void ui_end_disabled() {
    ImGui::EndDisabled();
}

void ui_set_width(float width) {
    ImGui::SetNextItemWidth(width);
}

void ui_focus_next() {
    ImGui::SetKeyboardFocusHere();
}

bool ui_button(const char *label) {
    return ImGui::Button(label);
}

bool ui_selectable(const char *text, bool is_selected) {
    bool is_used = ImGui::Selectable("##row", is_selected);
    ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddText({corner.x + 4, corner.y + 2}, ImGui::GetColorU32(ImGuiCol_Text), text);
    return is_used;
}

bool ui_switch(const char *label, bool *is_on) {
    return ImGui::Checkbox(label, is_on);
}

bool ui_choice(const char *id, const char *const *choices, int *chosen) {
    int count = 0;
    while (choices[count] != nullptr) {
        count++;
    }
    return ImGui::Combo(id, chosen, choices, count, 16);
}

bool ui_slider(const char *id, double *value, const double range[2], const char *format, bool is_logarithmic) {
    return ImGui::SliderScalar(id, ImGuiDataType_Double, value, &range[0], &range[1], format,
                               is_logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
}

bool ui_numbers(const char *id, double *values, int count, float speed, const char *format) {
    return ImGui::DragScalarN(id, ImGuiDataType_Double, values, count, speed, nullptr, nullptr, format,
                              ImGuiSliderFlags_NoRoundToFormat);
}

bool ui_color(const char *id, float color[3]) {
    return ImGui::ColorEdit3(id, color, ImGuiColorEditFlags_DisplayHex);
}

bool ui_text_field(const char *id, const char *hint, char *text, size_t capacity) {
    ImGui::InputTextWithHint(id, hint, text, capacity, ImGuiInputTextFlags_AutoSelectAll);
    return ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(GLFW_KEY_ENTER, false);
}

bool ui_section(const char *label, bool starts_open, bool is_forced_open) {
    int flags = ImGuiTreeNodeFlags_AllowItemOverlap | (starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    return ImGui::CollapsingHeader(label, flags | (is_forced_open ? ImGuiTreeNodeFlags_Leaf : 0));
}

bool ui_begin_branch(const char *label, bool starts_open) {
    return ImGui::TreeNodeEx(label,
                             ImGuiTreeNodeFlags_SpanFullWidth | (starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0));
}

void ui_end_branch() {
    ImGui::TreePop();
}

bool ui_was_edited() {
    return ImGui::IsItemEdited();
}

bool ui_is_busy() {
    return ImGui::IsAnyItemActive();
}

void ui_draw_picture(uint32_t texture, const float size[2]) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui takes a texture's name as a pointer
    auto *id = reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture));
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    list->AddImage(id, {0, 0}, pair(size), {0, 1}, {1, 0});
}

void ui_draw_line(const float from[2], const float to[2], uint32_t color) {
    ImGui::GetBackgroundDrawList()->AddLine(pair(from), pair(to), color, 1.5F);
}

void ui_draw_dot(const float place[2], float radius, uint32_t color) {
    ImGui::GetBackgroundDrawList()->AddCircleFilled(pair(place), radius + 1.5F, IM_COL32(0, 0, 0, 200));
    ImGui::GetBackgroundDrawList()->AddCircleFilled(pair(place), radius, color);
}

void ui_draw_label(const float place[2], const char *text) {
    ImVec2 size = ImGui::CalcTextSize(text);
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    list->AddRectFilled({place[0] - 4, place[1] - 2}, {place[0] + size.x + 4, place[1] + size.y + 2},
                        IM_COL32(0, 0, 0, 190), 3);
    list->AddText(pair(place), IM_COL32_WHITE, text);
}
