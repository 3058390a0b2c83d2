// Calls each of the three libraries, as a program outside the project would.
#include <stdio.h>

#include <undine/query.h>
#include <undine/render.h>
#include <undine/scene.h>

int main(void) {
    undine_error error;
    undine_scene *scene = undine_scene_built_in("calm_sea", &error);
    undine_world *world = undine_scene_create_world(scene, NULL, &error);
    undine_renderer *renderer = undine_renderer_create(world, NULL, NULL, &error);
    printf("%.9g\n%s\n", (double)undine_height(world, 1, 2), renderer == NULL ? error.message : "");
    undine_world_destroy(world);
    undine_scene_destroy(scene);
    return 0;
}
