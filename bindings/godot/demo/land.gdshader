// Sand near the sea, grass above it, and stones where it is steep.
shader_type spatial;

uniform vec3 sand : source_color = vec3(0.8, 0.72, 0.57);
uniform vec3 grass : source_color = vec3(0.31, 0.37, 0.18);
uniform vec3 stone : source_color = vec3(0.43, 0.39, 0.33);
uniform sampler2D grain : filter_linear_mipmap_anisotropic, repeat_enable;

varying vec3 place;
varying float upright;

void vertex() {
	place = VERTEX;
	upright = NORMAL.y;
}

void fragment() {
	float broad = texture(grain, place.xz * 0.013).r;
	float middle = texture(grain, place.xz * 0.11).r;
	float fine = texture(grain, place.xz * 0.9).r;
	float green = smoothstep(1.6, 1.9, place.y + 0.5 * (broad + middle - 1.0));
	float steep = smoothstep(0.965, 0.92, upright + 0.04 * (middle - 0.5));
	vec3 plants = grass * mix(vec3(0.7, 0.85, 0.7), vec3(1.35, 1.15, 1.0), broad) * (0.65 + 0.7 * fine);
	vec3 ground = mix(sand * (0.86 + 0.14 * broad + 0.14 * fine), plants, green);
	ALBEDO = mix(ground, stone * (0.6 + 0.8 * fine), steep * smoothstep(0.3, 1.2, place.y));
	ROUGHNESS = 0.95;
	SPECULAR = 0.1;
}
