// Each six vertices are one cell of one square of foam.

out vec2 corner;
out float depth;
out vec3 from_eye;
flat out vec4 light_and_opacity;
flat out vec3 random_and_age;

void main() {
    int cells = undine_pass.cells;
    int cell = gl_VertexID / 6;
    int quad_corner = int[6](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    UndinePuff puff = undine_puff(cell / (cells * cells), ivec2(cell, cell / cells) % cells, cells);
    corner = 2.0 * vec2(quad_corner & 1, quad_corner >> 1) - 1.0;
    random_and_age = vec3(puff.random, puff.age);
    light_and_opacity = vec4(0.0);
    from_eye = vec3(0.0);
    depth = 0.0;
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    if (puff.opacity > 0.002) {
        // It faces the eye, and is drawn out along its flight.
        vec3 to_eye = undine_to_eye(puff.place);
        vec3 flight = vec3(undine_water.wind.x, 0.3 - 0.4 * puff.age, undine_water.wind.y);
        vec3 along = flight - to_eye * dot(flight, to_eye) + 1e-4;
        vec3 offset = corner.x * (normalize(along) + 1.8 * along) + corner.y * normalize(cross(to_eye, along));
        from_eye = puff.place + puff.radius * offset;
        depth = dot(from_eye, undine_view.forward);
        light_and_opacity = vec4(undine_spray_light(puff.place), puff.opacity);
        gl_Position = undine_view.view_projection * vec4(from_eye, 1.0);
    }
}
