// How the water itself takes light away and gives it back.

// Radiance spreads over a wider cone as it leaves the water, by the square of the refractive index.
const float UNDINE_LEAVING = 0.563;
// Of the light that leaves a bottom, that much gets out at once, and some of the rest after it is mirrored back down.
const float UNDINE_ESCAPING = 0.7;
// The mean path of the sky's light, over the depth.
const float UNDINE_SKY_PATH = 1.2;

// What a beam loses in a metre.
vec3 undine_extinction() {
    return undine_water.absorption + undine_water.scattering;
}

// What daylight loses: the half that is scattered onwards still counts.
vec3 undine_dimming() {
    return undine_water.absorption + 0.5 * undine_water.scattering;
}

// Particles also scatter many times as much through small angles. That hardly shows from above, but it is what veils
// a diver's view and makes a beam visible.
float undine_forward_scattering() {
    return 9.0 * undine_water.scattering.g;
}

float undine_henyey_greenstein(float cosine, float g) {
    float spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (4.0 * UNDINE_PI * spread * sqrt(spread));
}

// Under the water's level, for a place from the eye.
float undine_depth_of(vec3 place) {
    return -undine_water.eye.y - place.y;
}

// The radiance of deep water over the irradiance that enters it (Gordon's fit, with half of all scattering backwards).
vec3 undine_deep_reflectance() {
    vec3 backward = 0.5 * undine_water.scattering;
    vec3 u = backward / max(undine_water.absorption + backward, 1e-9);
    vec3 reflectance = UNDINE_LEAVING * u * (0.0949 + 0.0794 * u);
    // The coefficients are for 650, 550 and 450 nm. The eye's green also takes in the blue-green between, which clear
    // water returns well; without that the open sea would be violet.
    return vec3(reflectance.r, mix(reflectance.g, reflectance.b, 0.15), mix(reflectance.b, reflectance.g, 0.15));
}

// The sun's irradiance just under level water.
vec3 undine_sun_entering() {
    float rise = max(undine_view.sun_direction.y, 0.0);
    return undine_view.sun_irradiance * rise * (1.0 - undine_fresnel(rise, UNDINE_REFRACTIVE_INDEX));
}

// The share of the sky's light that reaches a depth.
vec3 undine_skylight_at(float depth) {
    return exp(-undine_dimming() * max(depth, 0.0) * UNDINE_SKY_PATH);
}
