in vec2 offset;
in vec2 uv;
flat in vec3 way_and_radius;
flat in vec4 amounts;
flat in float phase;

layout(location = 0) out vec4 result;

void main() {
    vec2 fade = smoothstep(0.01, 0.2, 0.5 - abs(uv - 0.5));
    result = fade.x * fade.y * undine_stain_at(offset, way_and_radius.xy, way_and_radius.z, amounts, phase);
}
