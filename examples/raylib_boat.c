// Salvage: steer the boat with the arrow keys, and pick up the crate. Undine draws inside raylib's frame.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>

#include <undine/render.h>
#include <undine/scene.h>
#include <undine/undine.h>

enum { WIDTH = 800, HEIGHT = 450, MOST_STEPS = 16 };
static const double step = 1.0 / 64;

// Lit by the sun and the sky that undine_view_init has.
static const char lit_vertex[] = "#version 330\n"
                                 "in vec3 vertexPosition; in vec4 vertexColor; uniform mat4 mvp;\n"
                                 "out vec3 place; out vec3 color;\n"
                                 "void main() { place = vertexPosition; color = vertexColor.rgb;\n"
                                 "    gl_Position = mvp * vec4(place, 1); }";
static const char lit_fragment[] = "#version 330\n"
                                   "in vec3 place; in vec3 color; out vec4 radiance;\n"
                                   "void main() { vec3 normal = normalize(cross(dFdx(place), dFdy(place)));\n"
                                   "    float sun = max(dot(normal, normalize(vec3(0.5, 0.7, 0.5))), 0);\n"
                                   "    radiance = vec4(color * (sun * 2.7 + vec3(0.3, 0.45, 0.75)), 1); }";
static const char tone_fragment[] = "#version 330\n"
                                    "in vec2 fragTexCoord; uniform sampler2D texture0; out vec4 shown;\n"
                                    "void main() { vec3 light = texture(texture0, fragTexCoord).rgb;\n"
                                    "    shown = vec4(pow(1 - exp(-1.3 * light), vec3(1 / 2.2)), 1); }";

typedef struct game {
    undine_world *world;
    undine_renderer *renderer;
    undine_body boat, crate;
    undine_mesh art;
    RenderTexture2D target;
    Shader lit, tone;
    int score;
} game;

/// raylib's own target has 8 bits and a depth that cannot be read.
static RenderTexture2D load_float_target(void) {
    const int format = PIXELFORMAT_UNCOMPRESSED_R16G16B16A16;
    RenderTexture2D target = {rlLoadFramebuffer(),
                              {rlLoadTexture(NULL, WIDTH, HEIGHT, format, 1), WIDTH, HEIGHT, 1, format},
                              {.id = rlLoadTextureDepth(WIDTH, HEIGHT, false)}};
    rlFramebufferAttach(target.id, target.texture.id, RL_ATTACHMENT_COLOR_CHANNEL0, RL_ATTACHMENT_TEXTURE2D, 0);
    rlFramebufferAttach(target.id, target.depth.id, RL_ATTACHMENT_DEPTH, RL_ATTACHMENT_TEXTURE2D, 0);
    return target;
}

static undine_gl_function find_function(const char *name) {
    union {
        void *address;
        undine_gl_function function;
    } found = {rlGetProcAddress(name)};
    return found.function;
}

static Matrix pose_of(const game *it, undine_body body) {
    undine_motion now;
    undine_body_motion(it->world, body, &now, NULL);
    Quaternion turn = {(float)now.rotation[0], (float)now.rotation[1], (float)now.rotation[2], (float)now.rotation[3]};
    return MatrixMultiply(QuaternionToMatrix(turn),
                          MatrixTranslate((float)now.position[0], (float)now.position[1], (float)now.position[2]));
}

static Vector3 place_of(const game *it, undine_body body) {
    return Vector3Transform(Vector3Zero(), pose_of(it, body));
}

static void draw_bodies(const game *it) {
    rlPushMatrix();
    rlMultMatrixf(MatrixToFloat(pose_of(it, it->boat)));
    rlBegin(RL_TRIANGLES);
    for (size_t i = 0; i < 3 * it->art.triangle_count; i++) {
        const float *color = it->art.colors + 3 * it->art.indices[i];
        const float *corner = it->art.vertices + 3 * it->art.indices[i];
        rlColor3f(color[0], color[1], color[2]);
        rlVertex3f(corner[0], corner[1], corner[2]);
    }
    rlEnd();
    rlPopMatrix();
    rlPushMatrix();
    rlMultMatrixf(MatrixToFloat(pose_of(it, it->crate)));
    DrawCube(Vector3Zero(), 1.5f, 0.75f, 1, (Color){110, 55, 18, 255});
    rlPopMatrix();
}

static undine_status draw_frame(const game *it, undine_error *error) {
    Vector3 behind = Vector3Transform((Vector3){6, 0, -12}, pose_of(it, it->boat));
    Vector3 ahead = Vector3Transform((Vector3){1, 0, 3}, pose_of(it, it->boat));
    undine_view view;
    undine_view_init(&view, sizeof view);
    view.scene_color = it->target.texture.id;
    view.scene_depth = it->target.depth.id;

    BeginTextureMode(it->target);
    ClearBackground(ColorFromNormalized((Vector4){view.sky_color[0], view.sky_color[1], view.sky_color[2], 1}));
    BeginMode3D((Camera){{behind.x, 5, behind.z}, {ahead.x, 1, ahead.z}, {0, 1, 0}, 45, CAMERA_PERSPECTIVE});
    BeginShaderMode(it->lit);
    draw_bodies(it);
    EndShaderMode(); // this also draws what raylib has batched, which must come before the water
    undine_view_set_camera(&view, MatrixToFloat(rlGetMatrixModelview()), MatrixToFloat(rlGetMatrixProjection()));
    undine_status status = undine_renderer_draw(it->renderer, undine_world_time(it->world), &view, error);
    EndMode3D();
    EndTextureMode();

    BeginShaderMode(it->tone);
    DrawTextureRec(it->target.texture, (Rectangle){0, 0, WIDTH, -HEIGHT}, Vector2Zero(), WHITE);
    EndShaderMode();
    double distance = (double)Vector3Distance(place_of(it, it->boat), place_of(it, it->crate));
    DrawText(TextFormat("%d picked up. The next is %.0f m off.", it->score, distance), 12, 12, 20, RAYWHITE);
    return status;
}

static void play(game *it) {
    undine_body_steer(it->world, it->boat, (float)(IsKeyDown(KEY_UP) - IsKeyDown(KEY_DOWN)),
                      (float)(IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT)));
    for (int i = 0; i < MOST_STEPS && undine_world_time(it->world) < GetTime(); i++) {
        undine_world_step(it->world, step);
    }
    if (Vector3Distance(place_of(it, it->boat), place_of(it, it->crate)) < 4) {
        Vector3 next = Vector3Transform((Vector3){(float)GetRandomValue(-15, 15), 0, 40}, pose_of(it, it->boat));
        undine_motion dropped = {.position = {(double)next.x, 6, (double)next.z}, .rotation = {0, 0, 0, 1}};
        undine_bodies_teleport(it->world, &it->crate, &dropped, 1, sizeof dropped);
        it->score++;
    }
}

/// Lets the scene run by itself for that long, and saves one frame.
static undine_status take_picture(const game *it, double seconds, const char *path, undine_error *error) {
    while (undine_world_time(it->world) < seconds) {
        undine_world_step(it->world, step);
    }
    printf("hash %016" PRIx64 "\n", undine_world_hash(it->world));
    undine_status status = draw_frame(it, error);
    rlDrawRenderBatchActive();
    Image frame = LoadImageFromScreen();
    ExportImage(frame, path);
    UnloadImage(frame);
    return status;
}

static bool load(game *it, const char *path, undine_error *error) {
    undine_scene *scene = undine_scene_load(path, error);
    undine_part_def part;
    if (scene != NULL &&
        undine_scene_load_part(scene, "boat", 0, &part, sizeof part, &it->art, sizeof it->art, error) == UNDINE_OK) {
        it->world = undine_scene_create_world(scene, NULL, error);
    }
    undine_scene_destroy(scene);
    it->boat = undine_body_find(it->world, "boat");
    it->crate = undine_body_find(it->world, "crate");
    it->renderer = it->world != NULL ? undine_renderer_create(it->world, NULL, find_function, error) : NULL;
    it->target = load_float_target();
    it->lit = LoadShaderFromMemory(lit_vertex, lit_fragment);
    it->tone = LoadShaderFromMemory(NULL, tone_fragment);
    rlDisableBackfaceCulling();
    return it->renderer != NULL;
}

int main(int count, char **words) {
    if (count != 2 && count != 4) {
        fprintf(stderr, "usage: %s examples/boat.json [SECONDS PICTURE.png]\n", words[0]);
        return 2;
    }
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(WIDTH, HEIGHT, "Salvage");
    game it = {0};
    undine_error error = {UNDINE_SYSTEM, "there is no display"};
    undine_status status = IsWindowReady() && load(&it, words[1], &error) ? UNDINE_OK : error.status;
    if (status == UNDINE_OK && count == 4) {
        status = take_picture(&it, strtod(words[2], NULL), words[3], &error);
    }
    while (status == UNDINE_OK && count == 2 && !WindowShouldClose()) {
        play(&it);
        BeginDrawing();
        status = draw_frame(&it, &error);
        EndDrawing();
    }
    if (status != UNDINE_OK) {
        TraceLog(LOG_ERROR, "%s", error.message);
    }
    undine_renderer_destroy(it.renderer);
    undine_world_destroy(it.world);
    undine_mesh_free(&it.art);
    CloseWindow();
    return status != UNDINE_OK;
}
