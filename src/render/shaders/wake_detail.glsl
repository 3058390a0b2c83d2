// The wakes within one pixel.

struct UndineWakes {
    vec2 slope;
    // Of the slopes that the pixel cannot resolve.
    float variance;
    float height;
    // Fresh foam, lace, bubbles, and how smooth the water is.
    vec4 stains;
};

// A patch's own picture of foam gives way to the wider one towards its edge.
vec4 undine_stains_at(int w, vec2 uv, float uv_per_pixel) {
    float outward = max(abs(uv.x - 0.5), abs(uv.y - 0.5));
    float wider = smoothstep(0.35, 0.48, outward);
    vec4 sum = wider < 1.0 ? (1.0 - wider) * undine_read_stains(w, false, uv, uv_per_pixel) : vec4(0.0);
    if (wider > 0.0) {
        sum += wider * (1.0 - smoothstep(0.25, 0.49, outward / UNDINE_WIDER_STAINS)) *
               undine_read_stains(w, true, 0.5 + (uv - 0.5) / UNDINE_WIDER_STAINS, uv_per_pixel / UNDINE_WIDER_STAINS);
    }
    return sum;
}

UndineWakes undine_wakes_at(vec2 place, UndineTaps taps) {
    UndineWakes sum = UndineWakes(vec2(0.0), 0.0, 0.0, vec4(0.0));
    for (int w = 0; w < undine_water.wake_count; w++) {
        vec2 uv = undine_wake_coordinates(w, place);
        if (!undine_is_in_wake(0.5 + (uv - 0.5) / UNDINE_WIDER_STAINS)) {
            continue;
        }
        float per_width = undine_water.wakes[w].per_width;
        float size = max(max(taps.width, taps.span / float(UNDINE_FILTER_TAPS)), undine_water.wakes[w].texel);
        int count = int(clamp(ceil(taps.span / size - 0.01), 1.0, float(UNDINE_FILTER_TAPS)));
        vec4 waves = vec4(0.0);
        vec4 stains = vec4(0.0);
        for (int i = 0; i < count; i++) {
            vec2 tap = uv + taps.axis * per_width * ((float(i) + 0.5) / float(count) - 0.5);
            waves += undine_is_in_wake(tap) ? undine_read_wake(w, tap, size * per_width) / float(count) : vec4(0.0);
            stains += undine_stains_at(w, tap, size * per_width) / float(count);
        }
        sum.slope += waves.xy;
        sum.variance +=
            max(waves.z - dot(waves.xy, waves.xy), 0.0) * smoothstep(0.5, 2.0, taps.span / undine_water.wakes[w].texel);
        sum.height += waves.w;
        sum.stains = max(sum.stains, stains);
    }
    return sum;
}
