layout(location = 0) in vec3 vertex;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 vertex_color;

out vec3 place;
out vec3 own_place;
out vec3 own_normal;
out vec3 paint;

void main() {
    own_place = vertex;
    own_normal = vertex_normal;
    paint = scenery.color * vertex_color;
    place = scenery.position + rotated(scenery.rotation, vertex);
    gl_Position = on_screen(place);
}
