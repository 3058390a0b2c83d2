// From 0 to 1, and as different as can be from its neighbours (Jimenez's interleaved gradient noise).
float pixel_noise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}
