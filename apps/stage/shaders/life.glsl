// The outlines of leaves and fans, cut from their cards.

in vec2 chart;
flat in vec2 stuff;

// Each returns how bright it is here, which is negative where there is nothing, and a tilt of its normal.

vec3 cut_pinnate() {
    float across = abs(chart.y);
    float along = 34.0 * (chart.x - 0.13 * across) + (chart.y > 0.0 ? 0.5 : 0.0);
    float own = fract(43.7 * sin(floor(along) + 60.0 * stuff.y));
    float middle = abs(2.0 * fract(along + 0.5 * (own - 0.5) * across) - 1.0);
    bool is_there = chart.x > 0.13 && middle < 0.95 - 0.95 * pow(across / (0.8 + 0.25 * own), 1.8);
    return across < 0.045 ? vec3(1.9, 0.0, 0.0) : vec3(is_there ? 0.75 + 0.5 * own : -1.0, 0.5 * (own - 0.5), 0.0);
}

// One leaf in each cell of a grid, turned at random.
vec3 leaf_in(vec2 spot, float key) {
    vec3 random = scatter_in(vec3(floor(spot) + 32.0, key), 1024.0);
    vec2 way = normalize(random.xy - 0.499);
    vec2 own = mat2(way.x, -way.y, way.y, way.x) * (2.0 * fract(spot) - 1.0);
    bool is_there =
        abs(own.y) < 0.62 * (1.0 - own.x * own.x * 0.85) && length(floor(spot) + 0.5) < 1.2 + 2.3 * random.z;
    return vec3(is_there ? 0.55 + 0.9 * fract(7.0 * random.z) : -1.0, random.yx - 0.5 + 0.3 * sign(own.y) * way);
}

vec3 cut_foliage() {
    vec2 spot = 3.5 * vec2(2.0 * chart.x - 1.0, chart.y);
    vec3 upper = leaf_in(spot, floor(500.0 * stuff.y));
    vec3 lower = leaf_in(mat2(0.9, 0.6, -0.6, 0.9) * spot + 0.37, floor(500.0 * stuff.y) + 501.0);
    return upper.x > 0.0 ? upper : lower * vec3(0.7, 1.0, 1.0);
}

vec3 cut_fan() {
    vec4 net = textureLod(grain, stuff.y + chart * vec2(0.7, 0.35), 0.0);
    float spoke = abs(fract(2.6 * atan(chart.y, 2.0 * chart.x) + 1.5 * net.r) - 0.5);
    bool is_inside = length(vec2(2.0 * chart.x - 1.0, chart.y)) < 0.55 + 0.75 * net.r;
    return vec3(!is_inside ? -1.0 : (spoke < 0.05 ? 0.6 : (net.a < 0.52 ? 1.2 : -1.0)), 0.0, 0.0);
}

vec3 cut_blades() {
    float across =
        7.0 * chart.y / (0.75 + 0.45 * chart.x) + 2.0 * chart.x * chart.x * sin(9.0 * chart.y + 20.0 * stuff.y);
    float own = fract(43.7 * sin(floor(across) + 60.0 * stuff.y));
    return vec3(fract(across) < 0.4 && chart.x < 0.4 + 0.6 * own ? 0.5 + own * chart.x * 1.5 : -1.0, 0.0, 0.0);
}

vec3 cut_life() {
    int type = int(stuff.x);
    vec3 cut = vec3(1.0, 0.0, 0.0);
    if (type == STAGE_LIFE_PINNATE) {
        cut = cut_pinnate();
    } else if (type == STAGE_LIFE_FOLIAGE) {
        cut = cut_foliage();
    } else if (type == STAGE_LIFE_FAN) {
        cut = cut_fan();
    } else if (type == STAGE_LIFE_BLADES) {
        cut = cut_blades();
    }
    if (cut.x < 0.0) {
        discard;
    }
    return cut;
}
