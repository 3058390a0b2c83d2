in vec3 place;
in vec4 outward;

void main() {
    const vec3 COLORS[8] =
        vec3[8](vec3(0.02, 0.042, 0.02), vec3(0.06, 0.072, 0.022), vec3(0.07, 0.052, 0.04), vec3(0.1, 0.085, 0.07),
                vec3(0.04, 0.09, 0.018), vec3(0.1, 0.125, 0.025), vec3(0.04, 0.075, 0.018), vec3(0.14, 0.135, 0.05));
    int type = int(kind.w);
    vec3 albedo =
        mix(COLORS[2 * type], COLORS[2 * type + 1], kind.z * kind.z + 0.3 * on_frond.x * kind.y) * cut_frond();
    vec3 normal = normalize(outward.xyz + vec3(0.0, type == STAGE_FROND_TRUNK ? 0.0 : 0.9, 0.0));
    // Leaves let light through, so they are lit as if turned a little to the sun.
    shine(place, stage.sun_direction, normalize(normal + 0.5 * stage.sun_direction), albedo, outward.w, 1.0);
}
