// The layer of wakes, which src/surface/wakes.c adds to queries. A place is where the open waves have carried the
// water.

vec2 undine_wake_coordinates(int w, vec2 place) {
    return (place - undine_water.wakes[w].corner) * undine_water.wakes[w].per_width;
}

bool undine_is_in_wake(vec2 uv) {
    return max(abs(uv.x - 0.5), abs(uv.y - 0.5)) < 0.5;
}

// Of the waves that vertices `spacing` apart can carry.
float undine_wake_height(vec2 place, float spacing) {
    float sum = 0.0;
    for (int w = 0; w < undine_water.wake_count; w++) {
        vec2 uv = undine_wake_coordinates(w, place);
        if (undine_is_in_wake(uv)) {
            sum += undine_read_wake(w, uv, 0.7 * spacing * undine_water.wakes[w].per_width).w;
        }
    }
    return sum;
}
