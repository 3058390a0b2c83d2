// The layer of the shore, which src/surface/shore_sum.h adds to queries. Places are from the anchor.

mat4 undine_no_shelter_weights() {
    return mat4(dual_of(1.0), dual_of(1.0), dual_of(1.0), dual_of(1.0));
}

#ifdef UNDINE_SHORE

// The coarse nodes round a place: the middle one, and how far the place is past the first edge of its cell.
struct UndineStencil {
    ivec2 middle;
    vec2 past;
    bool is_inside;
};

UndineStencil undine_stencil_at(vec2 place) {
    vec2 node = (place - undine_water.shore.origin) * undine_water.shore.per_metre + 0.5;
    vec2 inside = clamp(node, vec2(1.0), undine_water.shore.nodes - 1.001);
    return UndineStencil(ivec2(inside), fract(inside), inside == node && undine_water.shore.level_count > 0);
}

// A layer's four channels, each with its derivatives, by a quadratic B-spline. The first is summed from the middle
// node's, since its differences would otherwise be lost to rounding.
mat4 undine_spline(int layer, UndineStencil at) {
    vec2 t = at.past;
    vec2 values[3] = vec2[3](0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t);
    float per_metre = undine_water.shore.per_metre;
    vec2 changes[3] = vec2[3]((t - 1.0) * per_metre, (1.0 - 2.0 * t) * per_metre, t * per_metre);
    mat4 sum = mat4(0.0);
    for (int level = 0; level < undine_water.shore.level_count; level++) {
        float share = level == 0 ? 1.0 - undine_water.shore.level_share : undine_water.shore.level_share;
        vec4 middle = vec4(undine_read_shore(layer, level, at.middle).x, 0.0, 0.0, 0.0);
        for (int i = 0; i < 9; i++) {
            int x = i % 3;
            int z = i / 3;
            vec4 weight = vec4(values[x].x * values[z].y, changes[x].x * values[z].y, values[x].x * changes[z].y, 0.0);
            sum += outerProduct(share * weight, undine_read_shore(layer, level, at.middle + ivec2(x, z) - 1) - middle);
        }
        sum[0] += share * middle;
    }
    return sum;
}

// The terrain's own samples, where the window holds them.
void undine_read_fine(vec2 place, inout UndineCoast coast) {
    vec2 node = (place - undine_water.shore.window_origin) * undine_water.shore.window_per_metre;
    vec2 last = undine_water.shore.window_nodes - 1.0;
    vec4 inward = vec4(node, last - node) * undine_water.shore.window_fades;
    vec2 first = clamp(floor(node), vec2(0.0), last - 1.0);
    vec2 t = node - first;
    vec4 rise = vec4(0.0);
    vec4 hollow = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec2 ground = undine_read_ground(ivec2(first) + corner);
        vec2 shares = mix(1.0 - t, t, vec2(corner));
        vec4 weight = vec4(shares.x * shares.y,
                           (2.0 * vec2(corner) - 1.0) * shares.yx * undine_water.shore.window_per_metre, 0.0);
        float rim = ground.y >= undine_water.shore.level ? max(ground.x, ground.y) : ground.x;
        rise += (rim - undine_water.shore.level) * weight;
        hollow += (rim - ground.x) * weight;
    }
    float share = undine_saturate(min(min(inward.x, inward.y), min(inward.z, inward.w)));
    coast.rise = share > 0.0 ? mix(coast.rise, rise, share) : coast.rise;
    coast.hollow = share > 0.0 ? mix(coast.hollow, hollow, share) : coast.hollow;
}

UndineCoast undine_coast_at(vec2 place, UndineStencil at) {
    mat4 layer = undine_spline(0, at);
    vec2 charted = place - undine_water.shore.origin;
    vec4 depth = dual_of(undine_water.shore.level) - layer[0];
    UndineCoast coast = UndineCoast(charted.x, charted.y, depth, layer[1] - depth, layer[1], layer[2], layer[3],
                                    vec4(undine_zone_weight(place), 0.0));
    undine_read_fine(place, coast);
    return coast;
}

UndineWay undine_way_at(int train, UndineStencil at) {
    mat4 layer = undine_spline(1 + train, at);
    return UndineWay(layer[0], layer[1], layer[2]);
}

// Each cascade's weight, with its derivatives.
mat4 undine_shelter_weights(vec2 place) {
    UndineStencil at = undine_stencil_at(place);
    if (!at.is_inside) {
        return undine_no_shelter_weights();
    }
    UndineCoast coast = undine_coast_at(place, at);
    UndineShelter sum = undine_no_shelter(undine_water.shore.train_count > 0);
    for (int i = 0; i < undine_water.shore.train_count; i++) {
        UndineTrain train = undine_water.shore.trains[i];
        sum = undine_add_shelter(sum, train, undine_arrival(train, coast, undine_way_at(i, at)));
    }
    mat4 weights;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        weights[c] = undine_shore_weight(sum, undine_water.shore.bands[c], undine_surf_depth(coast));
    }
    return weights;
}

// The height that the shore adds, of what vertices `spacing` apart can carry, and then its velocity.
vec4 undine_shore_motion(vec2 place, float spacing) {
    UndineStencil at = undine_stencil_at(place);
    if (!at.is_inside) {
        return vec4(0.0);
    }
    UndineCoast coast = undine_coast_at(place, at);
    UndineSurf sum = undine_no_surf();
    // A front is still whole over a few vertices.
    float blur = max(spacing - 0.3, 0.0);
    for (int i = 0; i < undine_water.shore.train_count; i++) {
        UndineTrain train = undine_water.shore.trains[i];
        UndineWay way = undine_way_at(i, at);
        UndineArrival arrival = undine_arrival(train, coast, way);
        if (arrival.handed.x > 0.0) {
            sum = undine_add_waves(sum, train, coast, way, arrival, blur);
        }
    }
    sum = undine_finish_surf(sum, coast);
    return vec4(sum.height.x, sum.flow_x, dot(sum.height.yzw, vec3(sum.flow_x, sum.flow_z, 1.0)), sum.flow_z);
}

#else

mat4 undine_shelter_weights(vec2 place) {
    return undine_no_shelter_weights();
}

vec4 undine_shore_motion(vec2 place, float spacing) {
    return vec4(0.0);
}

#endif

vec4 undine_shelter(vec2 place) {
    return vec4(1.0, 0.0, 0.0, 0.0) * undine_shelter_weights(place);
}
