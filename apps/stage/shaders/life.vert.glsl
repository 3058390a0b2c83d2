// A tropical plant or animal: a vertex of its form, as forms.h has it, and then the organism, as habitat.h has.

layout(location = 0) in vec3 vertex;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 vertex_color;
layout(location = 3) in vec3 vertex_chart;
layout(location = 4) in vec3 foot;
// Its azimuth, its size and a random number.
layout(location = 5) in vec3 pose;
layout(location = 6) in vec3 tint;

out vec3 place;
out vec3 own_place;
out vec3 outward;
out vec3 paint;
out vec2 chart;
// A STAGE_LIFE_ value, and a random number.
flat out vec2 stuff;

// `cycles` is a whole number in the period.
float swing(float cycles, float phase) {
    return sin(2.0 * PI * (cycles * scenery.sway_time / float(STAGE_SWAY_PERIOD) + phase));
}

vec3 swayed(int type, float random) {
    if (type == STAGE_LIFE_FISH) {
        return vec3(0.0, 0.0, 0.11 * vertex_chart.x * vertex_chart.x * swing(150.0, 9.0 * pose.z - vertex_chart.x));
    }
    float bend = type == STAGE_LIFE_FAN || type == STAGE_LIFE_BLADES ? 0.22 : (type == STAGE_LIFE_CORAL ? 0.0 : 0.008);
    float flutter = type == STAGE_LIFE_PINNATE ? 0.014 * vertex_chart.x * vertex_chart.x : 0.0;
    return bend * vertex.y * vertex.y * vec3(swing(13.0, pose.z), 0.0, swing(17.0, 3.0 * pose.z)) +
           flutter * vec3(0.4, 1.0, 0.4) * swing(37.0, 7.0 * random);
}

void main() {
    mat3 turn = mat3(cos(pose.x), 0.0, sin(pose.x), 0.0, 1.0, 0.0, -sin(pose.x), 0.0, cos(pose.x));
    stuff = vec2(floor(vertex_chart.z + 0.01), fract(vertex_chart.z + pose.z));
    own_place = pose.y * vertex + 17.0 * pose.z;
    place = foot + pose.y * (turn * (vertex + swayed(int(stuff.x), stuff.y)));
    outward = turn * vertex_normal;
    paint = tint * vertex_color;
    chart = vertex_chart.xy;
    gl_Position = on_screen(place);
}
