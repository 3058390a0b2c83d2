// What Godot's side of each draw needs. C includes this file too, as it does src/render/shaders/blocks.glsl.

struct UndineHost {
    // From the world's directions to the panorama's.
    vec4 sky_axes[3];
    // In the world.
    vec3 eye;
    // What the screen's colours have been multiplied by.
    float exposure;
    // The pixels that a draw fills of its target: their corner, and their number each way.
    vec4 cell;
    // The vertices of all instances follow each other through copies of one mesh.
    int mesh_vertices;
    int instance_vertices;
    int instance_count;
    // Each is 1 or 0. Compatibility keeps its colours in sRGB.
    int is_gamma;
    int has_sun;
    int unused;
    vec2 unused_pair;
};
