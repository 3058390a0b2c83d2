// The surface within one pixel: the slope that it resolves, and the rest as a variance (Bruneton, Neyret and
// Holzschuch).

struct UndineDetail {
    vec2 slope;
    // Without the ripples.
    vec2 broad_slope;
    // Of the slopes that the pixel cannot resolve, both axes together.
    float variance;
    // The part of that variance which no cascade holds.
    float ripple_variance;
    // Above the level.
    float height;
    // The weighted compression that makes foam, and the variance of its unresolved part.
    float breaking;
    float breaking_variance;
    // How sharp a crest the point is on, in standard deviations. Troughs are negative.
    float sharpness;
    // The zones' factor on the waves.
    float zone;
    // What wakes leave: fresh foam, lace and bubbles.
    vec3 churned;
    UndineAshore ashore;
};

// The mean slope, the variance about it, and the mean compression. `axis` and `width` are in texels.
vec4 undine_filtered_slopes(int c, vec2 uv, vec2 axis, float width) {
    float span = length(axis);
    float size = max(width, span / float(UNDINE_FILTER_TAPS));
    // Past this, even the band's longest waves are lost.
    float lost = c == 0 ? 0.0 : smoothstep(20.0, 40.0, size);
    vec4 sum = vec4(0.0);
    float smoothed = UNDINE_FILTER_TAPS > 1 ? 1.0 - smoothstep(0.4, 0.8, span) : 0.0;
    if (lost < 1.0 && smoothed < 1.0) {
        int count = int(clamp(ceil(span / max(size, 1.0) - 0.01), 1.0, float(UNDINE_FILTER_TAPS)));
        for (int i = 0; i < count; i++) {
            vec2 offset = axis * ((float(i) + 0.5) / float(count) - 0.5) / float(UNDINE_TILE_TEXELS);
            sum += undine_read_slopes(c, uv + offset, log2(max(size, 1.0))) / float(count);
        }
    }
    if (smoothed > 0.0) {
        sum = mix(sum, undine_smooth_slopes(c, uv, 0.0), smoothed);
    }
    // Between texels, interpolation alone sets the mean square above the squared mean.
    sum.z = max(sum.z - dot(sum.xy, sum.xy), 0.0) * smoothstep(0.3, 1.5, span);
    return mix(sum, vec4(0.0, 0.0, undine_water.cascades[c].slope_variance, 0.0), lost);
}

// Ripples of 2 to 15 cm: the shortest cascade again, shrunk and turned by a matrix of integers so that it still tiles.
// Returns their slope and what is left of `variance`.
vec3 undine_fine_ripples(vec2 rest, UndineTaps taps, float variance) {
    const int LAST = UNDINE_CASCADE_COUNT - 1;
    const mat2 SHRINK = mat2(5.0, -2.0, 2.0, 5.0);
    const float SHRINKAGE = 5.385;
    const float DRAWN_SHARE = 0.3;
    if (UNDINE_FINE_RIPPLES == 0 || undine_water.cascades[LAST].gain == 0.0) {
        return vec3(0.0, 0.0, variance);
    }
    float per_metre = undine_texels_per_metre(LAST);
    vec4 slopes = undine_filtered_slopes(LAST, SHRINK * undine_tile_coordinates(LAST, rest),
                                         SHRINK * taps.axis * per_metre, SHRINKAGE * taps.width * per_metre);
    float gain_squared = min(DRAWN_SHARE * variance / undine_water.cascades[LAST].slope_variance, 2.0);
    float drawn = gain_squared * undine_water.cascades[LAST].slope_variance;
    return vec3(sqrt(gain_squared) * (slopes.xy * SHRINK) / SHRINKAGE, variance - drawn + gain_squared * slopes.z);
}

// Ripples crowd together on crests and on the faces that the wind meets, and leave troughs smooth.
float undine_ripple_strength(vec2 rest, float pixel_size, vec3 jacobian, vec2 slope) {
    float exposure = 5.0 * (1.0 - jacobian.x) + 1.5 * dot(slope, undine_water.wind);
    // The mean stays 1: where crests are resolved, the exponential alone would raise it.
    return mix(0.8, 1.0, smoothstep(0.3, 3.0, pixel_size)) * undine_gust(rest, pixel_size) *
           exp(clamp(exposure, -1.6, 0.9));
}

// `strength` scales the cascade's variance.
void undine_add_cascade(int c, vec2 rest, UndineTaps taps, float strength, vec3 zone, inout UndineDetail sum,
                        inout vec3 jacobian) {
    float per_metre = undine_texels_per_metre(c);
    // Groups too small for the pixel would only add moire.
    vec3 weight = mix(undine_group_weight(c, rest), vec3(undine_water.cascades[c].gain, 0.0, 0.0),
                      smoothstep(20.0, 60.0, taps.span * per_metre));
    weight *= sqrt(strength);
    float breaking_weight = undine_breaking_weight(c, weight.x) * undine_breaking_zone(zone.x);
    weight = zone.x * weight + vec3(0.0, weight.x * zone.yz);
    vec2 uv = undine_tile_coordinates(c, rest);
    float lod = log2(max(0.7 * taps.span * per_metre, 1.0));
    if (!UNDINE_IS_LEAN && undine_water.cascades[c].displaces == 0.0) {
        // No vertex gives these ripples their sharp crests, so the lookup moves instead.
        const float RIPPLE_CHOPPINESS = 3.0;
        uv -= RIPPLE_CHOPPINESS * weight.x * undine_read_displacement(c, uv, lod).xz *
              undine_water.cascades[c].tiles_per_metre;
    }
    vec4 slopes = undine_filtered_slopes(c, uv, taps.axis * per_metre, taps.width * per_metre);
    vec3 shear = UNDINE_IS_LEAN ? vec3(0.0) : undine_read_shear(c, uv, lod);

    sum.slope += weight.x * slopes.xy + weight.yz * shear.z;
    sum.variance += weight.x * weight.x * slopes.z;
    sum.height += weight.x * shear.z;
    sum.sharpness +=
        c < UNDINE_CASCADE_COUNT - 1 ? weight.x * slopes.w * inversesqrt(undine_water.slope_variance) : 0.0;
    sum.breaking += breaking_weight * slopes.w;
    sum.breaking_variance += breaking_weight * breaking_weight * slopes.z * undine_water.cascades[c].stretch_per_slope;
    jacobian += undine_water.choppiness * weight.x * vec3(-0.5 * slopes.w, shear.xy);
}

void undine_add_gerstner(vec2 rest, UndineTaps taps, vec3 zone, inout UndineDetail sum, inout vec3 jacobian) {
    UndineSwell swell = undine_gerstner(rest, taps.width, taps.axis);
    sum.slope += zone.x * swell.slope + zone.yz * swell.displacement.y;
    sum.variance += zone.x * zone.x * swell.variance;
    sum.height += zone.x * swell.displacement.y;
    sum.breaking -= 2.0 * undine_breaking_zone(zone.x) * undine_water.wave_breaking * swell.stretch.x;
    sum.sharpness -= 2.0 * zone.x * undine_water.wave_sharpness * swell.stretch.x;
    jacobian += zone.x * swell.stretch;
}

// A wake's crest breaks where it is steep, and stands above the rest. One of a few centimetres takes in no air.
void undine_add_wakes(UndineWakes wakes, inout UndineDetail sum) {
    float steepness = sqrt(dot(wakes.slope, wakes.slope) + wakes.variance);
    float spilling =
        smoothstep(0.26, 0.6, steepness) * smoothstep(0.03, 0.06 + 0.3 * undine_water.wake_reach, wakes.height);
    sum.slope += wakes.slope;
    sum.broad_slope += wakes.slope;
    sum.variance += wakes.variance;
    sum.churned = undine_water.look.wake_foam * max(wakes.stains.xyz, spilling * vec3(0.8, 0.8, 0.5));
}

// A zone's weight times a shelter, each with its gradient.
vec3 undine_sheltered(vec3 zone, vec3 shelter) {
    return shelter.x * zone + vec3(0.0, zone.x * shelter.yz);
}

// Broken water boils, and a running sheet is rippled by the sand under it.
void undine_add_shore(vec2 place, float pixel_size, inout UndineDetail sum) {
#ifdef UNDINE_SHORE
    vec2 drifted = place - sum.ashore.carried + undine_water.anchor;
    vec2 boils = undine_pattern(drifted, mat2(331.0, 127.0, -127.0, 331.0), pixel_size).ag - 0.5;
    vec2 wrinkles = undine_pattern(drifted, mat2(1409.0, -523.0, 523.0, 1409.0), pixel_size).ga - 0.5;
    float stirred = 0.3 * sum.ashore.foam.w +
                    0.07 * sum.ashore.swash * smoothstep(0.0, 0.04, sum.ashore.thickness + sum.ashore.depth);
    sum.slope += sum.ashore.slope + stirred * (boils + 0.6 * wrinkles);
    sum.broad_slope += sum.ashore.slope;
    sum.variance += 0.0005 * sum.ashore.swash + 0.15 * stirred * stirred * smoothstep(0.02, 0.3, pixel_size);
    sum.height += sum.ashore.height + 2.0 * undine_water.deviation * sum.ashore.swash;
    sum.sharpness += 2.4 * sum.ashore.rearing;
#endif
}

// `carried` is where the water that rests at `rest` is now, from the anchor at the water's level.
UndineDetail undine_detail(vec2 rest, vec3 carried, UndineTaps taps, UndineAshore ashore) {
    vec2 place = carried.xz;
    UndineWakes wakes = undine_wakes_at(place, taps);
    vec3 zone = undine_zone_weight(rest);
    float shallows = ashore.weights[UNDINE_CASCADE_COUNT - 1].x;
    UndineDetail sum = UndineDetail(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, zone.x, vec3(0.0), ashore);
    vec3 jacobian = vec3(1.0, 0.0, 0.0);
    undine_add_gerstner(rest, taps, undine_sheltered(zone, ashore.weights[0].xyz), sum, jacobian);
    float paws = undine_cats_paws(rest, taps.width);
    float strength = 1.0;
    for (int c = 0; c < UNDINE_CASCADE_COUNT; c++) {
        if (c == UNDINE_CASCADE_COUNT - 1) {
            strength = undine_ripple_strength(rest, undine_pixel_size(taps), jacobian, sum.slope) *
                       (1.0 - 0.75 * wakes.stains.w);
            sum.broad_slope = sum.slope;
        }
        if (undine_water.cascades[c].gain > 0.0) {
            float in_patches = mix(1.0, paws, undine_water.cascades[c].patchy);
            // The wind goes on rippling the water in a calm zone.
            vec3 own = mix(vec3(sqrt(zone.x), 0.0, 0.0), zone, undine_water.cascades[c].displaces);
            undine_add_cascade(c, rest, taps, in_patches * mix(strength, 1.0, undine_water.cascades[c].displaces),
                               undine_sheltered(own, ashore.weights[c].xyz), sum, jacobian);
        }
    }
    vec3 ripples =
        undine_fine_ripples(rest, taps, undine_water.ripple_variance * strength * paws * zone.x * shallows * shallows);
    vec3 rain = undine_rain(rest, undine_pixel_size(taps));
    sum.slope = undine_unstretch(jacobian, sum.slope) + ripples.xy + rain.xy;
    sum.variance += ripples.z + rain.z + undine_water.added_variance;
    sum.ripple_variance = ripples.z;
    sum.height = UNDINE_IS_LEAN ? carried.y - ashore.height - wakes.height : sum.height;
    undine_add_wakes(wakes, sum);
    undine_add_shore(place, undine_pixel_size(taps), sum);
    float patches = undine_breaking_patches(rest, undine_pixel_size(taps));
    sum.breaking *= patches;
    sum.breaking_variance *= patches * patches;
    return sum;
}
