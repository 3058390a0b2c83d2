// Zones, as src/surface/kernel_parts.h has them.

// The factor on all waves, and its gradient along x and z.
vec3 undine_zone_weight(vec2 rest) {
    vec3 sum = vec3(1.0, 0.0, 0.0);
    for (int i = 0; i < undine_water.zone_count; i++) {
        UndineZone zone = undine_water.zones[i];
        mat2 to_own = mat2(zone.axis.y, zone.axis.x, -zone.axis.x, zone.axis.y);
        vec2 own = to_own * (rest - zone.center);
        own -= clamp(own, -zone.half_size, zone.half_size);
        float apart = length(own) + 1e-6;
        float along = undine_saturate((apart - zone.radius) / zone.falloff);
        vec2 gradient = 6.0 * along * (1.0 - along) / (zone.falloff * apart) * (own * to_own);
        sum.x -= zone.scale;
        sum = along * along * (3.0 - 2.0 * along) * sum + vec3(zone.scale, sum.x * gradient);
    }
    return sum;
}
