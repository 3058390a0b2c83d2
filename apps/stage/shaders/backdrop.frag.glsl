// The drawn sky, and the sun's disc.

const float SUN_RADIUS = 0.00465;

void main() {
    vec4 sky = smooth_picture(0.5 * viewport_position + 0.5, 0); // also smooths the noise of the clouds' march
    vec3 way = pixel_direction();
    // A disc smaller than a pixel is spread over one, and keeps its light.
    float pixel = length(dFdy(way));
    float radius = max(SUN_RADIUS, pixel);
    float disc = saturate((radius - length(way - stage.sun_direction)) / pixel + 0.5) * step(0.0, way.y);
    result = vec4(
        min(sky.rgb + stage.shows_sun * sky.a * disc * stage.sun_irradiance / (PI * radius * radius), 60000.0), 1.0);
}
