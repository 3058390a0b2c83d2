in vec3 place;
in vec3 own_place;
in vec3 facing;
flat in vec3 random;

void main() {
    vec3 normal = normalize(facing);
    vec2 over = over_water(place);
    vec3 color = mix(vec3(0.13, 0.105, 0.075), vec3(0.15, 0.15, 0.145), random.y) * (0.45 + 1.0 * random.z * random.z);
    color *= mix(vec3(1.0), vec3(1.05, 0.9, 0.55), smoothstep(0.05, -0.2, over.x));
    Material made = rock(own_place + 9.0 * random, normal, 1.1 * color, 0.35);
    float roughness = by_river(made, place, normal, over, 0.4);
    made.albedo *= smoothstep(-0.9, 0.5, normal.y);
    shine(place, normal, bumped(place, normal, made.bump), made.albedo, 0.8, roughness);
}
