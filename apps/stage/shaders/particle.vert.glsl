// Each six vertices are a lamp's bulb, or a drop or a flake in a box round the camera.

uniform samplerCube environment;

out vec3 place;
out vec2 corner;
// Multiplied by its alpha.
flat out vec4 color;
flat out int is_bulb;

// A bulb's glare in the air reaches this many times its radius.
const float GLARE = 7.0;

// Nothing is drawn thinner than a pixel or so. It gets fainter instead.
float least_size(vec3 middle) {
    return 1.2 * scenery.pixel_angle * length(middle);
}

vec3 bulb(int lamp, vec3 sideways, vec3 upward) {
    vec3 middle = lamps.list[lamp].place;
    float radius = max(lamps.list[lamp].radius, least_size(middle));
    float facing = smoothstep(lamps.list[lamp].cone.x - 0.7, lamps.list[lamp].cone.y,
                              dot(normalize(-middle), lamps.list[lamp].direction));
    // One on the other side of the surface is drawn by the renderer, refracted.
    bool across = (middle.y < scenery.water_height) != (0.0 < scenery.water_height);
    color = vec4(lamps.list[lamp].intensity * (across ? 0.0 : facing) / (PI * radius * radius), 0.0);
    return middle * (1.0 - 2.0 * radius / length(middle)) + GLARE * radius * (corner.x * sideways + corner.y * upward);
}

vec3 falling(vec3 middle, bool is_snow, vec3 sideways, vec3 way) {
    vec2 on_map = 0.5 + middle.xz / float(STAGE_RAIN_WIDTH);
    vec4 water = textureLod(heights, on_map, 0.0);
    vec3 light = textureLod(environment, vec3(0.0, 1.0, 0.0), 8.0).rgb;
    for (int lamp = 0; lamp < lamps.count; lamp++) {
        float behind = max(dot(normalize(middle), normalize(lamps.list[lamp].place - middle)), 0.0);
        light += lamp_light(lamp, middle) * (0.25 + 2.5 * pow(behind, 4.0));
    }
    float own = is_snow ? 0.007 : 0.0008;
    float width = max(own, least_size(middle));
    bool landed = water.a > 0.0 && middle.y + scenery.eye_height < water.g;
    color = vec4(light, 1.0) * (landed ? 0.0 : (is_snow ? own / width : 0.35) * own / width) *
            smoothstep(0.3, 1.0, length(middle));
    return middle + corner.x * width * sideways + corner.y * (is_snow ? width : 0.11) * way;
}

void main() {
    int index = gl_VertexID / 6;
    int quad_corner = int[6](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    corner = 2.0 * vec2(quad_corner & 1, quad_corner >> 1) - 1.0;
    is_bulb = index < lamps.count ? 1 : 0;
    bool is_snow = index - lamps.count >= scenery.rain_drops;
    vec3 cell = vec3(index % 128, index / 128, 0.0);
    vec3 random = scatter_in(cell, 4096.0) + scatter_in(cell, 4097.0) / 1023.0;
    vec3 velocity = is_snow ? vec3(0.0, -1.0, 0.0) : vec3(1.0, -8.0, 0.0);
    float width = float(STAGE_RAIN_WIDTH);
    vec3 middle = width * (fract(random + (velocity * scenery.fall_time - scenery.position) / width) - 0.5);
    middle = is_bulb != 0 ? lamps.list[index].place : middle;
    vec3 sideways = normalize(cross(middle, velocity) + 1e-9);
    place = is_bulb != 0 ? bulb(index, sideways, normalize(cross(sideways, middle)))
                         : falling(middle, is_snow, sideways, normalize(velocity));
    gl_Position = on_screen(place);
}
