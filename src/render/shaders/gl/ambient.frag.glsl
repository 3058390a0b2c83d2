// The mean radiance of the sky as level water sees it, from a spiral of directions weighted by their cosine.

out vec4 mean_radiance;

void main() {
    const int DIRECTIONS = 128;
    const float GOLDEN_ANGLE = 2.39996323;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < DIRECTIONS; i++) {
        float sine_squared = (float(i) + 0.5) / float(DIRECTIONS);
        vec2 outward = sqrt(sine_squared) * vec2(cos(GOLDEN_ANGLE * float(i)), sin(GOLDEN_ANGLE * float(i)));
        sum += undine_read_sky(vec3(outward.x, sqrt(1.0 - sine_squared), outward.y), 0.15);
    }
    mean_radiance = vec4(min(sum / float(DIRECTIONS), 60000.0), 1.0);
}
