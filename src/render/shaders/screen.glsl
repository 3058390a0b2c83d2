// Between places, which are relative to the eye, and the host's pictures.

const int UNDINE_SCENE = 0;
const int UNDINE_MIRROR = 1;

bool undine_has_color() {
    return !UNDINE_IS_BLENDED && undine_view.has_color != 0;
}

bool undine_has_depth() {
    return !UNDINE_IS_BLENDED && undine_view.has_depth != 0;
}

bool undine_has_occlusion() {
    return !UNDINE_IS_BLENDED && undine_view.has_occlusion != 0;
}

// The u and v of a place, from 0 to 1, and its depth.
vec3 undine_on_screen(vec3 place) {
    vec4 clip = undine_view.view_projection * vec4(place, 1.0);
    return vec3(0.5 + 0.5 * clip.xy / max(clip.w, 1e-6), dot(place, undine_view.forward));
}

vec3 undine_place_at(vec2 uv, float depth) {
    return ((undine_view.ray_starts + depth * undine_view.ray_ways) * vec4(uv, 0.0, 1.0)).xyz;
}

// The unit vector from a place towards the eye.
vec3 undine_to_eye(vec3 place) {
    return undine_view.pixel_sizes.y > 0.0 ? -place / max(length(place), 1e-6) : -undine_view.forward;
}

float undine_pixel_at(float depth) {
    return undine_view.pixel_sizes.x + undine_view.pixel_sizes.y * depth;
}

vec2 undine_pixel_centre(vec2 uv) {
    return (floor(clamp(uv, 0.0, 0.99999) * undine_view.screen_size) + 0.5) / undine_view.screen_size;
}

// The place that a picture shows at its nearest pixel, and its depth: UNDINE_NO_DEPTH for the sky.
vec4 undine_seen_at(int picture, vec2 uv) {
    vec2 centre = undine_pixel_centre(uv);
    float depth = undine_read_depth(picture, centre).x;
    return vec4(undine_place_at(centre, depth), depth);
}
