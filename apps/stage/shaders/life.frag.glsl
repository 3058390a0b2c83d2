in vec3 place;
in vec3 own_place;
in vec3 outward;
in vec3 paint;

// A pale belly and a dark back, with an eye, and bars on the yellow ones.
vec3 livery() {
    float bars = paint.g > 2.0 * paint.b + 0.3 ? smoothstep(0.5, 0.7, sin(30.0 * chart.x)) * step(-0.4, chart.y) : 0.0;
    float eye = smoothstep(0.018, 0.028, length(vec2(chart.x - 0.11, 0.1 * (chart.y - 0.3))));
    return mix(vec3(0.45), paint, smoothstep(-1.1, -0.2, chart.y)) * (1.0 - 0.45 * smoothstep(0.5, 1.0, chart.y)) *
           (1.0 - 0.8 * bars) * eye;
}

void main() {
    int type = int(stuff.x);
    vec3 facing = normalize(outward);
    vec4 fine = grain_at(own_place.xz + own_place.y * vec2(0.6, 0.8), 1.5);
    vec3 knobbed = bumped(place, facing, 0.012 * fine.a + 0.03 * fine.r);
    vec3 cut = cut_life();
    vec3 albedo = paint * cut.x;
    vec3 normal = facing;
    float roughness = 1.0;
    if (type == STAGE_LIFE_BARK) {
        albedo *= (0.3 + 1.4 * fine.r) * (0.8 + 0.25 * sin(45.0 * own_place.y + 9.0 * fine.r));
    } else if (type == STAGE_LIFE_CORAL) {
        albedo *= (0.45 + 0.9 * fine.a) * (0.3 + 1.4 * fine.r);
        normal = knobbed;
    } else if (type == STAGE_LIFE_FISH) {
        albedo = livery();
        normal = normalize(facing + vec3(0.0, 0.8, 0.0));
    } else {
        // Leaves let light through, and are then yellower.
        normal = normalize(facing + 1.3 * vec3(cut.y, 0.0, cut.z));
        float lit = dot(normal, stage.sun_direction);
        albedo *= lit * dot(normal, place) > 0.0 && type == STAGE_LIFE_PINNATE ? vec3(1.15, 1.05, 0.4) : vec3(1.0);
        normal = normalize(normal * (type == STAGE_LIFE_FOLIAGE ? 1.0 : sign(lit)) + 0.3 * stage.sun_direction);
        facing = stage.sun_direction;
        roughness = type == STAGE_LIFE_PINNATE && dot(normal, place) < -0.45 * length(place) ? 0.3 : 1.0;
    }
    shine(place, facing, normal, albedo, length(outward), roughness);
}
