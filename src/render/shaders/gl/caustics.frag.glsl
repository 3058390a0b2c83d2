in vec2 entry;
flat in vec4 channel;

out vec4 result;

void main() {
    // A sliver that happens to cover a texel's centre would make a spark.
    const float BRIGHTEST = 12.0;
    vec2 across = dFdx(entry) * undine_pass.square.z;
    vec2 down = dFdy(entry) * undine_pass.square.z;
    result = channel * min(abs(across.x * down.y - across.y * down.x), BRIGHTEST);
}
