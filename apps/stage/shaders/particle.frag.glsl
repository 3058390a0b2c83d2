in vec3 place;
in vec2 corner;
flat in vec4 color;
flat in int is_bulb;

out vec4 result;

void main() {
    float outward = length(corner);
    float rim = max(1.0 - outward * outward, 0.0);
    float bulb = 1.0 - smoothstep(0.11, 0.17, outward) + 0.004 * rim * rim * rim / (0.2 + 40.0 * outward * outward);
    result = min(undine_fog(color * (is_bulb != 0 ? bulb : rim), place), 60000.0);
}
