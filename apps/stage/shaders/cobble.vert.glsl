// The stones that lie along a river's edge near the eye. They are too small for the water to feel.

out vec3 place;
out vec3 own_place;
out vec3 facing;
flat out vec3 random;

void main() {
    const float SPACING = 0.5 * STAGE_HERB_SPACING;
    int side = scenery.plant_cells;
    vec2 cell =
        floor(-scenery.position.xz / SPACING) + vec2(gl_InstanceID % side - side / 2, gl_InstanceID / side - side / 2);
    vec3 key = vec3(cell.x, 2.0, cell.y) + 4096.0;
    random = scatter_in(key, 8192.0);
    vec3 shape = scatter_in(key, 8195.0);
    vec2 on_land = (cell + scatter_in(key, 8193.0).xy) * SPACING;
    vec4 foot = on_ground(on_land);
    vec2 over = over_water(foot.xyz);
    float patches = textureLod(grain, on_land / 11.0, 1.0).r;
    bool lies = over.y * inland_at(foot.xyz, patches) > 0.3 && foot.w < 1.2 &&
                abs(over.x - 0.1) < (3.0 * patches - 0.7) * (0.35 + 0.65 * shape.z);
    float faded = 1.0 - smoothstep(0.7, 1.0, length(foot.xz) / (0.5 * SPACING * float(side)));
    float radius = lies ? faded * (0.04 + 0.08 * random.x + 0.14 * pow(random.x, 12.0)) : 0.0;

    vec2 turns = vec2(gl_VertexID % (STAGE_COBBLE_QUADS + 1), gl_VertexID / (STAGE_COBBLE_QUADS + 1)) /
                 float(STAGE_COBBLE_QUADS);
    vec3 way = vec3(sin(2.3 * turns.y) * cos(2.0 * PI * turns.x), cos(2.3 * turns.y),
                    sin(2.3 * turns.y) * sin(2.0 * PI * turns.x));
    vec3 axes = vec3(1.0 + 0.5 * shape.x, 0.5 + 0.35 * shape.y, 0.85);
    float angle = 2.0 * PI * random.y;
    mat3 turned = mat3(cos(angle), 0.5 * shape.x - 0.25, sin(angle), 0.0, 1.0, 0.0, -sin(angle), 0.5 * shape.y - 0.25,
                       cos(angle));
    vec3 lumps = sin(3.0 * way.yzx + 40.0 * shape);
    own_place = turned * (radius * axes * (way + 0.2 * lumps));
    facing = turned * (way / axes + 0.5 * lumps.zxy);
    place = foot.xyz + own_place + vec3(0.0, 0.25 * radius, 0.0);
    gl_Position = on_screen(place);
}
