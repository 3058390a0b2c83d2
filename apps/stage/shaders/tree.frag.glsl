in vec3 place;
flat in vec3 sideways;

void main() {
    vec2 cut = cut_conifer();
    vec3 front = vec3(-sideways.z, 0.0, sideways.x);
    vec3 normal = normalize(0.6 * cut.x * sideways + front + vec3(0.0, 0.6, 0.0));
    vec3 albedo = mix(vec3(0.022, 0.042, 0.022), vec3(0.07, 0.075, 0.025), random.z * random.z) * cut.y;
    // Nearer ones are as dark as those whose boughs shade each other.
    albedo *= mix(0.5, 1.0, smoothstep(1.0, 5.0, length(place) / scenery.near_trees));
    // Lit from a little towards the sun, clear of its own flat shadow.
    shine(place + 2.0 * stage.sun_direction, normal, normal, albedo, 0.25 + 0.75 * on_tree.y, 1.0);
}
