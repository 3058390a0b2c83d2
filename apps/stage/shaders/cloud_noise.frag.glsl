// One slice of the tiling noise that clouds are carved from: billows, finer billows, and two kinds of smooth noise.

void main() {
    vec3 place = vec3(0.5 * viewport_position + 0.5, stage.noise_slice);
    vec3 octaves = vec3(billows(place, 5.0), billows(place, 11.0), billows(place, 23.0));
    float broad = smooth_noise(place, 4.0) + 0.6 * smooth_noise(place, 9.0) + 0.3 * smooth_noise(place, 19.0);
    result = vec4(dot(octaves, vec3(0.58, 0.28, 0.14)), dot(octaves, vec3(0.3, 0.4, 0.3)), 0.5 + 0.75 * broad, 1.0);
}
