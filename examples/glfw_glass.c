// Panes of glass that stand in the sea, while the camera dives and comes up again. Each is fogged by undine_fog.
#include <math.h>
#include <stdio.h>

#define GL_GLEXT_PROTOTYPES // on Windows, load OpenGL as you always do
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>

#include <undine/render.h>
#include <undine/undine.h>

enum { PANES = 6 };

static const char pane_vertex[] =
    "uniform mat4 projection; uniform float eye_height; out vec3 from_eye;\n"
    "void main() { // the farthest first\n"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID / 2);\n"
    "    float away = 4 * pow(1.5, 5 - gl_InstanceID);\n"
    "    from_eye = vec3(0.45 * away - 4 + 1.2 * corner.x, 5 * corner.y - 3.5 - eye_height, -away);\n"
    "    gl_Position = projection * vec4(from_eye, 1); }";
static const char pane_fragment[] = "in vec3 from_eye; out vec4 radiance;\n"
                                    "void main() {\n"
                                    "    vec3 lit = vec3(1.2, 0.5, 0.1) * undine_daylight_at(from_eye);\n"
                                    "    radiance = undine_fog(0.6 * vec4(lit, 1), from_eye); }";

static void add_shader(GLuint program, GLenum stage, const char *library, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 3, (const char *[]){"#version 330 core\n", library, source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static undine_status draw_frame(undine_renderer *renderer, GLuint glass, double time, undine_error *error) {
    undine_view view;
    undine_view_init(&view, sizeof view);
    view.eye[1] = 1.5 * sin(time / 3) - 0.5;
    view.has_transparents = 1;
    glClearColor(view.sky_color[0], view.sky_color[1], view.sky_color[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (undine_renderer_draw(renderer, time, &view, error) != UNDINE_OK ||
        undine_renderer_bind_fog(renderer, glass, 0, 0, error) != UNDINE_OK) {
        return error->status;
    }
    // After the water, multiplied by alpha, and with no depth test, since the surface would hide what is under it.
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUniformMatrix4fv(glGetUniformLocation(glass, "projection"), 1, GL_FALSE, view.projection);
    glUniform1f(glGetUniformLocation(glass, "eye_height"), (float)view.eye[1]);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, PANES);
    return UNDINE_OK;
}

static undine_status play(GLFWwindow *window, undine_renderer *renderer, undine_error *error) {
    GLuint glass = glCreateProgram();
    add_shader(glass, GL_VERTEX_SHADER, "", pane_vertex);
    add_shader(glass, GL_FRAGMENT_SHADER, undine_renderer_fog_source(renderer), pane_fragment);
    glLinkProgram(glass);
    GLuint no_vertices = 0;
    glGenVertexArrays(1, &no_vertices);
    glBindVertexArray(no_vertices);
    glEnable(GL_FRAMEBUFFER_SRGB);
    undine_status status = UNDINE_OK;
    for (glfwSetTime(0); status == UNDINE_OK && !glfwWindowShouldClose(window); glfwPollEvents()) {
        status = draw_frame(renderer, glass, glfwGetTime(), error);
        glfwSwapBuffers(window);
    }
    return status;
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SRGB_CAPABLE, GLFW_TRUE);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    GLFWwindow *window = glfwCreateWindow(640, 360, "Glass in the sea", NULL, NULL);
    glfwMakeContextCurrent(window);

    undine_error error = {UNDINE_SYSTEM, "there is no display, or it has no OpenGL 3.3"};
    undine_world *world = undine_world_create(NULL, &error);
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    undine_ocean_def_preset(&sea, "calm_sea", NULL);
    undine_ocean_create(world, &sea, NULL);
    undine_renderer *renderer = window != NULL ? undine_renderer_create(world, NULL, glfwGetProcAddress, &error) : NULL;
    undine_status status = renderer != NULL ? play(window, renderer, &error) : error.status;
    undine_renderer_destroy(renderer);
    undine_world_destroy(world);
    glfwTerminate();
    return status != UNDINE_OK && fprintf(stderr, "%s\n", error.message) > 0;
}
