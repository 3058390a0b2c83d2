// How a pixel's footprint on the water is sampled.

// A footprint as a row of round samples.
struct UndineTaps {
    vec2 axis;
    float span;
    float width;
};

UndineTaps undine_taps_of(UndineFootprint footprint) {
    vec2 axis = dot(footprint.across, footprint.across) > dot(footprint.down, footprint.down) ? footprint.across
                                                                                              : footprint.down;
    float longest = max(length(axis), 1e-6);
    float area = abs(footprint.across.x * footprint.down.y - footprint.across.y * footprint.down.x);
    return UndineTaps(axis, longest, max(area / longest, 1e-6));
}

// The size of the round footprint that stands in for a stretched one in a single sample.
float undine_pixel_size(UndineTaps taps) {
    return sqrt(taps.span * taps.width);
}
