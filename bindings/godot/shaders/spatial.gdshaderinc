// Where a vertex goes for the camera that is drawing, with the depth that the program gave it.
vec4 place_in_clip(mat4 projection, vec3 in_view, vec4 own, float far) {
    vec4 clip = projection * vec4(in_view, 1.0);
    return vec4(clip.xy, mix(far * own.w, own.w, own.z / (abs(own.w) > 1e-9 ? own.w : 1e-9)), own.w);
}

// Each camera has draws of its own. Reflection probes and other cameras pass them by.
bool is_own_camera(mat4 camera) {
    return distance(camera[3].xyz, undine_host.eye) < 0.5 && dot(camera[2].xyz, undine_view.forward) < -0.9;
}

// Compatibility takes a colour to be in sRGB, and undoes that with this cubic.
vec3 as_color(vec3 radiance) {
    if (undine_host.is_gamma == 0) {
        return radiance;
    }
    vec3 color = pow(max(radiance, vec3(1e-9)), vec3(0.42));
    for (int i = 0; i < 4; i++) {
        color -= (color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878) - radiance) /
                 (color * (color * 0.915918033 + 1.364342222) + 0.012522878);
    }
    return color;
}
