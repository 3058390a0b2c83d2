// The open waves. src/surface/open_waves_kernel.c composes the same sum for queries, under the same names.

vec2 undine_tile_coordinates(int c, vec2 rest) {
    return undine_water.cascades[c].origin + rest * undine_water.cascades[c].tiles_per_metre +
           0.5 / float(UNDINE_TILE_TEXELS);
}

float undine_texels_per_metre(int c) {
    return undine_water.cascades[c].tiles_per_metre * float(UNDINE_TILE_TEXELS);
}

// A cascade's weight, and its gradient along x and z.
vec3 undine_group_weight(int c, vec2 rest) {
    vec3 sum = vec3(0.0);
    for (int g = 0; g < UNDINE_GROUP_WAVE_COUNT; g++) {
        vec3 group = undine_water.cascades[c].groups[g].xyz;
        float turns = fract(dot(group.xy, rest) + group.z + 0.5) - 0.5;
        sum += vec3(turns * (8.0 - 16.0 * abs(turns)), (8.0 - 32.0 * abs(turns)) * group.xy);
    }
    return undine_water.cascades[c].gain * (vec3(1.0, 0.0, 0.0) + UNDINE_GROUP_DEPTH * sum);
}

// What takes a cascade's compression to its part of `breaking`. Groups count for half: in full, they would leave most
// of the sea without a whitecap.
float undine_breaking_weight(int c, float group_weight) {
    return undine_water.cascades[c].breaking_weight * 0.5 * (undine_water.cascades[c].gain + group_weight);
}

// Breaking is so rare an event that a zone's full factor would turn all of a squall white.
float undine_breaking_zone(float zone) {
    return min(zone, 1.0 + 0.35 * log2(max(zone, 1.0)));
}

// The slope over the ground, from the slope over the water at rest and the displacement's Jacobian: its mean
// eigenvalue, half the difference of its diagonal, and its shear.
vec2 undine_unstretch(vec3 jacobian, vec2 slope) {
    float radius = length(jacobian.yz);
    float mean = max(jacobian.x, radius + UNDINE_LEAST_STRETCH);
    return vec2((mean - jacobian.y) * slope.x - jacobian.z * slope.y,
                (mean + jacobian.y) * slope.y - jacobian.z * slope.x) /
           max((mean - radius) * (mean + radius), UNDINE_LEAST_STRETCH * UNDINE_LEAST_STRETCH);
}

// How much of a cascade vertices `spacing` apart can carry, and the mipmap that holds it.
vec2 undine_carried(int c, float spacing) {
    // A band's longest wave spans under 40 texels, except in the first cascade.
    float texels = spacing * undine_texels_per_metre(c);
    float share = undine_water.cascades[c].displaces * (1.0 - smoothstep(10.0, 24.0, c == 0 ? 0.3 * texels : texels));
    return vec2(undine_water.cascades[c].gain > 0.0 ? share : 0.0, log2(max(0.7 * texels, 1.0)));
}

// From the anchor at the water's level: a point, displaced by the waves that vertices `spacing` apart can carry.
vec3 undine_displace(vec2 rest, float spacing) {
    float zone = undine_zone_weight(rest).x;
    // Each cascade's displacement without the shore, and then its lift.
    mat4 open = mat4(0.0);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        vec2 carried = undine_carried(c, spacing);
        if (carried.x > 0.0) {
            vec3 field = undine_read_displacement(c, undine_tile_coordinates(c, rest), carried.y);
            float weight = carried.x * zone * undine_group_weight(c, rest).x;
            open[c] = weight * vec4(field * vec3(undine_water.choppiness, 1.0, undine_water.choppiness),
                                    weight * undine_water.cascades[c].lift);
        }
    }
    open[0] += zone * vec4(undine_gerstner(rest, spacing, vec2(0.0)).displacement, zone * undine_water.wave_lift);
    // Shelter is that of the place which the water is carried to, and that is near enough for a gradient to reach.
    mat4 weights = undine_shelter_weights(rest);
    vec4 shelter = vec4(1.0, 0.0, 0.0, 0.0) * weights;
    shelter = max(vec4(1.0, (open * shelter).xz, 0.0) * weights, 0.0);
    vec3 place = (open * shelter).xyz + vec3(rest.x, (open * (shelter * shelter)).w, rest.y);
    return place + vec3(0.0, undine_shore_motion(place.xz, spacing).x + undine_wake_height(place.xz, spacing), 0.0);
}

// The velocity of that point.
vec3 undine_velocity(vec2 rest, float spacing) {
    vec4 shelter = undine_shelter(rest);
    vec3 sum = vec3(0.0);
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        vec2 carried = undine_carried(c, spacing);
        if (carried.x > 0.0) {
            sum += carried.x * shelter[c] * undine_group_weight(c, rest).x *
                   undine_read_velocity(c, undine_tile_coordinates(c, rest), carried.y);
        }
    }
    return vec3(undine_water.current.x, 0.0, undine_water.current.y) + undine_shore_motion(rest, spacing).yzw +
           undine_zone_weight(rest).x * (sum * vec3(undine_water.choppiness, 1.0, undine_water.choppiness) +
                                         shelter.x * undine_gerstner(rest, spacing, vec2(0.0)).velocity);
}

// A cubic B-spline from four bilinear samples. Close up, bilinear slopes show their lattice in every reflection.
vec4 undine_smooth_slopes(int c, vec2 uv, float lod) {
    float texels = float(UNDINE_TILE_TEXELS) * exp2(-lod);
    vec2 place = uv * texels - 0.5;
    vec2 t = fract(place);
    vec2 s = 1.0 - t;
    vec2 second = 2.0 / 3.0 - 0.5 * t * t * (2.0 - t);
    vec2 low_weight = s * s * s / 6.0 + second;
    vec2 low = (place - t - 0.5 + second / low_weight) / texels;
    vec2 high = (place - t + 1.5 + t * t * t / (6.0 * (1.0 - low_weight))) / texels;
    return mix(mix(undine_read_slopes(c, high, lod), undine_read_slopes(c, vec2(low.x, high.y), lod), low_weight.x),
               mix(undine_read_slopes(c, vec2(high.x, low.y), lod), undine_read_slopes(c, low, lod), low_weight.x),
               low_weight.y);
}
