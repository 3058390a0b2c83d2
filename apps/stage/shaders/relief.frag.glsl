// For each sample of a terrain: its slope, how craggy it is, and the share of the sky that it sees.

vec2 slope_at(vec2 node) {
    vec2 step = vec2(1.0, 0.0);
    return vec2(height_at(node + step) - height_at(node - step),
                height_at(node + step.yx) - height_at(node - step.yx)) /
           (2.0 * scenery.cell_size);
}

void main() {
    vec2 node = floor(gl_FragCoord.xy);
    float height = height_at(node);
    vec2 slope = slope_at(node);
    float crags = 0.0;
    float open = 0.0;
    const int WAYS = 8;
    for (int i = 0; i < WAYS; i++) {
        vec2 way = vec2(cos(2.0 * PI * float(i) / float(WAYS)), sin(2.0 * PI * float(i) / float(WAYS)));
        float run = length(way * scenery.cell_size);
        float near = (height_at(node + 1.5 * way) - height) / (1.5 * run);
        float far = (height_at(node + (i % 2 == 0 ? 5.0 : 16.0) * way) - height) / ((i % 2 == 0 ? 5.0 : 16.0) * run);
        float own = dot(slope, way * scenery.cell_size) / run;
        float rise = max(max(near, far) - own, 0.0);
        crags += abs(near - own);
        open += 1.0 - rise * inversesqrt(1.0 + rise * rise);
    }
    result = vec4(slope, vec2(crags, open) / float(WAYS));
}
