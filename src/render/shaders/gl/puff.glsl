out vec2 corner;
out float depth;
out vec3 from_eye;
flat out vec4 light_and_opacity;
flat out vec3 random_and_age;

// It faces the eye, and is drawn out along its flight.
void place_puff(UndinePuff puff, vec3 flight) {
    corner = quad_corner();
    random_and_age = vec3(puff.random, puff.age);
    light_and_opacity = vec4(0.0);
    from_eye = vec3(0.0);
    depth = 0.0;
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    if (puff.opacity > 0.002) {
        vec3 to_eye = undine_to_eye(puff.place);
        vec3 along = flight - to_eye * dot(flight, to_eye) + 1e-4;
        vec3 offset = corner.x * (normalize(along) + 1.8 * along) + corner.y * normalize(cross(to_eye, along));
        from_eye = puff.place + puff.radius * offset;
        depth = dot(from_eye, undine_view.forward);
        light_and_opacity = vec4(undine_spray_light(puff.place), puff.opacity);
        gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
    }
}
