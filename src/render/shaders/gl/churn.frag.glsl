in vec2 offset;
flat in vec3 way_and_radius;
flat in vec4 amounts;
flat in float phase;

layout(location = 0) out vec4 result;

void main() {
    result = undine_stain_at(offset, way_and_radius.xy, way_and_radius.z, amounts, phase);
}
