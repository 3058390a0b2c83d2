// From a patch's nodes to its picture: the spline's slope along x and z, the square of that, and its height.

// A node's weight in a quadratic B-spline, and the derivative of that. `tap` is -1, 0 or 1.
vec2 undine_spline_weight(float past, int tap) {
    float side = 0.5 + float(tap) * past;
    return tap == 0 ? vec2(0.75 - past * past, -2.0 * past) : vec2(0.5 * side * side, float(tap) * side);
}

vec4 undine_pack_wake(int w, vec2 uv) {
    UndineWake wake = undine_water.wakes[w];
    if (wake.resolution == 0.0) {
        return vec4(0.0);
    }
    vec2 within = uv * wake.resolution - 0.5;
    vec2 node = floor(within + 0.5);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 tap = ivec2(i % 3, i / 3) - 1;
        vec2 heights = undine_read_wake_node(w, (ivec2(node + wake.first_node) + tap) & (int(wake.resolution) - 1));
        vec2 along_x = undine_spline_weight(within.x - node.x, tap.x);
        vec2 along_z = undine_spline_weight(within.y - node.y, tap.y);
        sum += mix(heights.x, heights.y, wake.earlier_share) * along_x.yxx * along_z.xyx;
    }
    vec2 fade = smoothstep(1.0, wake.resolution / 16.0, min(within, wake.resolution - 1.0 - within));
    sum *= fade.x * fade.y;
    vec2 slope = clamp(sum.xy * wake.resolution * wake.per_width, -100.0, 100.0);
    return vec4(slope, dot(slope, slope), sum.z);
}
