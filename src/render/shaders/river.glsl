// The layer of a river, whose nodes src/surface/river_layer.c reads for queries. Its patterns lie in a chart of its
// own: metres to the left of the centre line, and metres downstream over the surface.
#ifdef UNDINE_RIVER

// As undine_flow_node and undine_river_section describe them. A place is from the anchor at the water's level.
struct UndineFlow {
    vec3 place;
    vec2 slope;
    float depth;
    vec2 velocity;
    vec2 carry;
    float churn;
    float froth;
    float presence;
    float stream;
    vec2 chart;
    vec2 ahead;
    float seconds;
    // Over the section's level.
    float standing;
    // Of the section.
    float descent;
    float width;
    // Metres inside the grid's edge.
    float margin;
};

// The first columns of the result are three texels of nodes, mixed.
mat4 undine_river_nodes(int section, int column, float share) {
    mat4 mixed = mat4(0.0);
    for (int i = 0; i < 3; i++) {
        mixed[i] =
            mix(undine_read_river(section, 4 + 3 * column + i), undine_read_river(section, 7 + 3 * column + i), share);
    }
    return mixed;
}

// `node` is a column and a section.
UndineFlow undine_flow_at(vec2 node) {
    vec2 last = undine_water.river.last_node;
    ivec2 first = ivec2(clamp(node, vec2(0.0), last - 0.5));
    vec2 past = clamp(node - vec2(first), 0.0, 1.0);
    mat4 nodes = undine_river_nodes(first.y, first.x, past.x) * (1.0 - past.y) +
                 undine_river_nodes(first.y + 1, first.x, past.x) * past.y;
    mat4 section;
    for (int i = 0; i < 4; i++) {
        section[i] = mix(undine_read_river(first.y, i), undine_read_river(first.y + 1, i), past.y);
    }
    float across = mix(-section[1].x, section[1].y, node.x / last.x);
    vec2 place = section[0].xy + across * vec2(-section[0].w, section[0].z);
    return UndineFlow(undine_water.river.origin + vec3(place.x, nodes[0].x + section[1].w, place.y), nodes[0].yz,
                      nodes[0].w + section[1].w, section[3].y * nodes[1].xy, section[3].y * nodes[1].zw, nodes[2].x,
                      nodes[2].y, nodes[2].z, nodes[2].w, vec2(-across, section[1].z), section[0].zw, section[2].x,
                      nodes[0].x + section[1].w - section[2].w, section[2].y, section[3].x,
                      max(section[1].x, section[1].y) - abs(across));
}

// From the chart's axes to the map's.
vec2 undine_from_chart(vec2 vector, vec2 ahead) {
    return vector.y * ahead + vector.x * vec2(ahead.y, -ahead.x);
}

vec2 undine_to_chart(vec2 vector, vec2 ahead) {
    return vec2(vector.x * ahead.y - vector.y * ahead.x, dot(vector, ahead));
}

// Where two copies of a pattern are read. Each is carried for a cycle, and starts afresh while the other has all the
// weight. The squares of the weights add up to one, so the contrast never changes.
struct UndineDrift {
    mat2 places;
    vec2 weights;
};

// Neighbouring stretches are at different points of the cycle, so nothing pulses.
UndineDrift undine_drift(vec2 chart, vec2 carry) {
    float cycles = undine_water.river.cycles + 0.22 * sin(0.3 * chart.y + 1.3 * sin(0.4 * chart.x + 0.07 * chart.y)) +
                   0.12 * sin(0.7 * chart.x - 0.23 * chart.y);
    UndineDrift drift;
    for (int i = 0; i < 2; i++) {
        float own = cycles + 0.5 * float(i);
        vec2 start = 37.0 * fract((mod(floor(own), 64.0) + 64.0 * float(i)) * vec2(0.7548777, 0.5698403));
        drift.places[i] = chart + start - vec2(-carry.y, carry.x) * (fract(own) - 0.5) * UNDINE_FLOW_CYCLE;
        drift.weights[i] = sin(UNDINE_PI * fract(own));
    }
    return drift;
}

// The same for a place on the map near what is being drawn.
UndineDrift undine_drift_at(vec2 place) {
    UndineHere here = undine_read_here();
    return undine_drift(here.chart + undine_to_chart(place - here.place, here.ahead), here.carry);
}

// From 0 to 1.
float undine_whiteness(float churn) {
    return 1.0 - exp(-0.75 * pow(max(churn / undine_water.river.rapids_speed - 0.65, 1e-6), 1.3));
}

// From 0 to 1 as a river becomes a waterfall.
float undine_falling(float descent) {
    return smoothstep(0.25, 1.0, descent);
}

#endif
