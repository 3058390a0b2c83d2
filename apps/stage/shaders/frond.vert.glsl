// The plants round the eye, from fronds: kites that are folded along their spines. A conifer's are its boughs, and its
// first is its trunk. On the banks of rivers there are ferns and tufts of sedge.

out vec3 place;
// Along the spine from 0 to 1, and across it from -1 to 1.
out vec2 on_frond;
// The way out of the plant, and how much of the sky that part sees.
out vec4 outward;
// Two random numbers, the plant's hue, and a STAGE_FROND_ value.
flat out vec4 kind;

const vec3 UP = vec3(0.0, 1.0, 0.0);

void lay_frond(vec3 root, float angle, float rise, float reach, float width, float droop) {
    vec3 level = vec3(cos(angle), 0.0, sin(angle));
    vec3 spine = reach * (level * sqrt(1.0 - rise * rise) + rise * UP);
    place = root + on_frond.x * spine + reach * width * (on_frond.y * cross(level, UP) - droop * abs(on_frond.y) * UP);
    outward.xyz = level + 0.6 * on_frond.y * cross(level, UP);
}

void lay_bough(Plant tree, int index, vec3 random) {
    float up = 0.1 + 0.89 * pow((float(index) + random.x) / float(STAGE_BOUGHS), 0.85);
    float reach = tree.height * ((0.17 + 0.07 * tree.random.y) * pow(1.0 - up, 0.8) * (0.55 + 0.6 * random.y) + 0.018);
    // One that touched the lens would fill the picture.
    reach *= smoothstep(1.0, 1.7, length(tree.foot + up * tree.height * UP) / (reach + 1.5));
    lay_frond(tree.foot + up * tree.height * UP, 2.4 * float(index) + random.z,
              mix(-0.42, 0.5, up * up) + 0.2 * (random.x - 0.5), reach, 0.3, 0.75);
    outward.w = mix(0.15, 1.0, on_frond.x) * (0.4 + 0.6 * up);
    kind = vec4(random.yz, tree.random.z, STAGE_FROND_BOUGH);
    if (index == 0) {
        vec3 away = scenery.is_shadow != 0 ? -stage.sun_direction : tree.foot - scenery.viewer;
        vec3 sideways = normalize(vec3(-away.z, 0.0, away.x) + 1e-6);
        place = tree.foot + tree.height * (0.013 * on_frond.y * sideways + (step(0.9, on_frond.x) * 1.02 - 0.02) * UP);
        outward = vec4(on_frond.y * sideways + cross(sideways, UP), 0.3);
        kind.w = float(STAGE_FROND_TRUNK);
    }
}

Plant herb_in(vec2 cell) {
    vec3 key = vec3(cell.x, 1.0, cell.y) + 4096.0;
    vec3 random = scatter_in(key, 8192.0);
    vec2 on_land = (cell + scatter_in(key, 8193.0).xy) * STAGE_HERB_SPACING;
    vec4 foot = on_ground(on_land);
    vec2 over = over_water(foot.xyz);
    float patches = textureLod(grain, on_land / 23.0, 1.0).r;
    bool grows = over.y * inland_at(foot.xyz, patches) > 0.02 + 0.3 * random.y * random.y && over.x > 0.9 - patches &&
                 foot.w < 1.5 && on_land == clamp(on_land, vec2(0.0), land_size());
    float faded = 1.0 - smoothstep(0.72, 1.0, length(foot.xyz) / scenery.near_trees * 1.6);
    bool is_fern = random.z < 3.5 * (patches - 0.47) * smoothstep(0.4, 0.8, over.x);
    return Plant(foot.xyz, grows ? faded * (is_fern ? 0.5 + 0.6 * random.x : -0.22 - 0.4 * random.x * random.x) : 0.0,
                 random);
}

// Sedge has a negative height.
void lay_leaf(Plant herb, int index, vec3 random) {
    bool is_fern = herb.height > 0.0;
    vec3 root = herb.foot + (is_fern ? 0.1 : 0.55) * vec3(random.z - 0.5, 0.0, fract(7.0 * random.y) - 0.5);
    lay_frond(root, 2.4 * float(index) + 6.0 * herb.random.y, is_fern ? 0.3 + 0.55 * random.x : 0.75 + 0.24 * random.x,
              abs(herb.height) * (0.7 + 0.5 * random.y), is_fern ? 0.2 : 0.45, is_fern ? 0.3 : 0.0);
    outward = vec4(0.5 * outward.xyz, 0.3 + 0.7 * on_frond.x);
    kind = vec4(random.yz, herb.random.y, is_fern ? STAGE_FROND_FERN : STAGE_FROND_SEDGE);
}

void main() {
    const vec2 CORNERS[4] = vec2[4](vec2(0.55, -1.0), vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.55, 1.0));
    int index = gl_VertexID / 4;
    on_frond = CORNERS[gl_VertexID % 4];
    bool is_tree = scenery.material == STAGE_FROND_BOUGH;
    vec2 spacing = is_tree ? land_size() / float(scenery.tree_cells) : vec2(STAGE_HERB_SPACING);
    int side = scenery.plant_cells;
    vec2 cell =
        floor(-scenery.position.xz / spacing) + vec2(gl_InstanceID % side - side / 2, gl_InstanceID / side - side / 2);
    vec3 random = scatter_in(vec3(cell.x, index, cell.y) + 4096.0, 8194.0);
    if (is_tree) {
        Plant tree = tree_in(cell);
        tree.height *= is_near(tree) ? 1.0 : 0.0;
        lay_bough(tree, index, random);
    } else {
        lay_leaf(herb_in(cell), index, random);
    }
    gl_Position = on_screen(place);
}
