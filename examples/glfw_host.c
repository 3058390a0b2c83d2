// A game's frame with Undine in it: the game draws its own scene, hands over its colour and depth, and tone-maps.
#include <math.h>
#include <stdio.h>

#define GL_GLEXT_PROTOTYPES // on Windows, load OpenGL as you always do
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>

#include <undine/render.h>
#include <undine/undine.h>

static const char box_vertex[] = "#version 330 core\n"
                                 "uniform mat4 view, projection; uniform vec3 middle, size; out vec3 place;\n"
                                 "void main() { // a cube as one strip of 14 vertices\n"
                                 "    vec3 corner = vec3((ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID) & 1);\n"
                                 "    place = middle + size * (corner - 0.5);\n"
                                 "    gl_Position = projection * view * vec4(place, 1); }";
static const char box_fragment[] = "#version 330 core\n"
                                   "in vec3 place; uniform vec3 color; out vec4 radiance;\n"
                                   "void main() {\n"
                                   "    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));\n"
                                   "    float sun = max(dot(normal, normalize(vec3(0.5, 0.7, 0.5))), 0);\n"
                                   "    float checks = 1 - 0.3 * mod(floor(place.x + 0.1) + floor(place.z + 0.1), 2);\n"
                                   "    radiance = vec4(color * checks * (sun * 2.7 + vec3(0.3, 0.45, 0.75)), 1); }";
static const char tone_vertex[] =
    "#version 330 core\n"
    "void main() { gl_Position = vec4(ivec2(gl_VertexID & 1, gl_VertexID / 2) * 4 - 1, 0, 1); }";
static const char tone_fragment[] = "#version 330 core\n"
                                    "uniform sampler2D scene; out vec4 shown;\n"
                                    "void main() { vec4 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);\n"
                                    "    shown = pow(1 - exp(-light), vec4(1 / 2.2)); }";

typedef struct game {
    undine_world *world;
    undine_renderer *renderer;
    GLuint boxes, tone, framebuffer, color, depth;
    int width, height;
} game;

static GLuint link_program(const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    for (int stage = 0; stage < 2; stage++) {
        GLuint shader = glCreateShader(stage == 0 ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
        glShaderSource(shader, 1, stage == 0 ? &vertex : &fragment, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

static void attach(const game *it, GLuint texture, GLenum attachment, GLint storage, GLenum format) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, storage, it->width, it->height, 0, format, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

static void bind_target(game *it, int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, it->framebuffer);
    glViewport(0, 0, width, height);
    if (width != it->width || height != it->height) {
        it->width = width;
        it->height = height;
        attach(it, it->depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT);
        attach(it, it->color, GL_COLOR_ATTACHMENT0, GL_RGBA16F, GL_RGBA);
    }
}

/// Its middle, its size and its colour.
static void draw_box(const game *it, const float box[9]) {
    glUniform3fv(glGetUniformLocation(it->boxes, "middle"), 1, box);
    glUniform3fv(glGetUniformLocation(it->boxes, "size"), 1, box + 3);
    glUniform3fv(glGetUniformLocation(it->boxes, "color"), 1, box + 6);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
}

static undine_status draw_frame(const game *it, double time, undine_error *error) {
    // The camera circles the pillar, 9 m off, looking 20 degrees down.
    float s = sinf((float)time / 10);
    float c = cosf((float)time / 10);
    float ps = sinf(0.35f);
    float pc = cosf(0.35f);
    float view_matrix[16] = {c, -ps * s, pc * s, 0, 0, pc, ps, 0, -s, -ps * c, pc * c, 0, 0, 0, -9, 1};
    float projection[16] = {
        2 * (float)it->height / (float)it->width, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1, -1, 0, 0, -0.2f, 0};
    undine_view view;
    undine_view_init(&view, sizeof view); // with the sun and the sky that the boxes' shader has
    undine_view_set_camera(&view, view_matrix, projection);
    view.scene_color = it->color;
    view.scene_depth = it->depth;
    undine_world_set_time(it->world, time);

    glClearColor(view.sky_color[0], view.sky_color[1], view.sky_color[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glUseProgram(it->boxes);
    glUniformMatrix4fv(glGetUniformLocation(it->boxes, "view"), 1, GL_FALSE, view_matrix);
    glUniformMatrix4fv(glGetUniformLocation(it->boxes, "projection"), 1, GL_FALSE, projection);
    draw_box(it, (float[9]){0, -2.5f, 0, 24, 1, 24, 0.6f, 0.5f, 0.35f});
    draw_box(it, (float[9]){0, 0, 0, 1, 4, 1, 0.4f, 0.4f, 0.4f});
    draw_box(it, (float[9]){2.5f, undine_height(it->world, 2.5, 1), 1, 0.7f, 0.7f, 0.7f, 0.6f, 0.05f, 0.02f});

    undine_status status = undine_renderer_draw(it->renderer, time, &view, error);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_DEPTH_TEST);
    glUseProgram(it->tone);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return status;
}

static undine_status play(GLFWwindow *window, game *it, undine_error *error) {
    GLuint no_vertices = 0;
    glGenVertexArrays(1, &no_vertices);
    glBindVertexArray(no_vertices);
    glGenFramebuffers(1, &it->framebuffer);
    glGenTextures(1, &it->color);
    glGenTextures(1, &it->depth);
    it->boxes = link_program(box_vertex, box_fragment);
    it->tone = link_program(tone_vertex, tone_fragment);
    undine_status status = UNDINE_OK;
    for (int width, height; status == UNDINE_OK && !glfwWindowShouldClose(window); glfwPollEvents()) {
        glfwGetFramebufferSize(window, &width, &height);
        bind_target(it, width > 0 ? width : 1, height > 0 ? height : 1);
        status = draw_frame(it, glfwGetTime(), error);
        glfwSwapBuffers(window);
    }
    return status;
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(640, 360, "Undine", NULL, NULL);
    glfwMakeContextCurrent(window);

    undine_error error = {UNDINE_SYSTEM, "there is no display, or it has no OpenGL 3.3"};
    game it = {.world = undine_world_create(NULL, &error)};
    undine_ocean_def sea;
    undine_ocean_def_init(&sea, sizeof sea);
    sea.wind_speed = 3.5f;
    undine_ocean_create(it.world, &sea, NULL);
    it.renderer = window != NULL ? undine_renderer_create(it.world, NULL, glfwGetProcAddress, &error) : NULL;
    undine_status status = it.renderer != NULL ? play(window, &it, &error) : error.status;
    undine_renderer_destroy(it.renderer);
    undine_world_destroy(it.world);
    glfwTerminate();
    return status != UNDINE_OK && fprintf(stderr, "%s\n", error.message) > 0;
}
