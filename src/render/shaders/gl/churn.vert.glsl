out vec2 offset;
flat out vec3 way_and_radius;
flat out vec4 amounts;
flat out float phase;

void main() {
    UndineStain stain = undine_stain(own_churn());
    float texel = undine_pass.square.z / (undine_water.wakes[undine_pass.cascade].per_width * float(undine_pass.cells));
    // One that is narrower than a texel would flicker.
    way_and_radius = vec3(stain.way, max(stain.radius, texel));
    amounts = stain.amounts * stain.radius / way_and_radius.z;
    phase = own_churn().phase;
    offset = 0.5 * stain.way + quad_corner() * (0.5 * abs(stain.way) + 1.7 * way_and_radius.z);
    vec2 uv = 0.5 + (undine_wake_coordinates(undine_pass.cascade, stain.start + offset) - 0.5) / undine_pass.square.z;
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}
