// The bottom under water that is blended over the host's scene. No ray can bend and no depth can be read, so the
// water's own ground says how deep it is, and the pixel that is already there stands for the bottom.

// It stands in for what cannot be had of the host's pixel.
vec3 undine_pale_sand() {
    return vec3(0.37, 0.33, 0.26) / UNDINE_PI * (undine_read_ambient() + undine_sun_entering());
}

// What is left of sand's colour once it is that soaked: a darker and a deeper one.
vec3 undine_soaked_sand(float soaked) {
    return max(1.0 - soaked * undine_water.look.darkening * vec3(1.0, 1.04, 1.12), 0.0);
}

UndineBottom undine_level_bottom(vec2 uv, vec3 to_eye, UndineDetail detail, float depth, float hidden) {
    vec3 way = undine_refracted(to_eye, detail);
    return UndineBottom(way, min(depth / -way.y, UNDINE_NO_DEPTH), uv, 0.0, hidden);
}

struct UndineSeenThrough {
    // What rises to just above the surface from the water itself, and the share of the host's pixel that does.
    vec3 radiance;
    vec3 passing;
};

// `deep` and `soaked` are as undine_over_bottom takes them.
UndineSeenThrough undine_see_through(vec3 from_eye, UndineBottom bottom, vec3 deep, float soaked, float sunlit) {
    vec3 through = exp(-undine_extinction() * bottom.path);
    if (max(through.r, max(through.g, through.b)) < 1e-3) {
        return UndineSeenThrough(deep, vec3(0.0));
    }
    vec3 place = from_eye + bottom.path * bottom.way;
    float depth = -bottom.path * bottom.way.y;
    float blur =
        0.5 * undine_pixel_at(dot(place, undine_view.forward)) * inversesqrt(max(undine_to_eye(from_eye).y, 0.02));
    vec3 passing =
        UNDINE_ESCAPING * undine_soaked_sand(soaked) * through * undine_relight_level(place, depth, blur, sunlit);
    return UndineSeenThrough(deep * (1.0 - undine_skylight_at(depth) * through) +
                                 bottom.hidden * passing * undine_pale_sand(),
                             (1.0 - bottom.hidden) * passing);
}
