// Gerstner's waves, before the zones' factor. src/surface/gerstner_kernel.c composes the same sum for queries.

struct UndineSwell {
    vec3 displacement;
    vec3 velocity;
    vec2 slope;
    // The change of the displacement's Jacobian, as undine_unstretch takes it.
    vec3 stretch;
    // Of the slopes that are lost.
    float variance;
};

// A wave fades as `footprint`, or a round one of `spacing`, comes to cover half of it.
UndineSwell undine_gerstner(vec2 rest, float spacing, vec2 footprint) {
    UndineSwell sum = UndineSwell(vec3(0.0), vec3(0.0), vec2(0.0), vec3(0.0), 0.0);
    for (int i = 0; i < undine_water.wave_count; i++) {
        UndineWave wave = undine_water.waves[i];
        vec2 k = 2.0 * UNDINE_PI * wave.turns_per_metre;
        float kept = 1.0 - smoothstep(1.0, 3.1, max(spacing * length(k), abs(dot(footprint, k))));
        float angle = 2.0 * UNDINE_PI * fract(wave.turns + dot(wave.turns_per_metre, rest));
        vec2 phase = kept * vec2(cos(angle), sin(angle));
        vec3 orbit = vec3(wave.shift.x, wave.amplitude, wave.shift.y);
        sum.displacement += orbit * vec3(-phase.y, phase.x, -phase.y);
        sum.velocity += wave.frequency * orbit * phase.xyx;
        sum.slope -= wave.amplitude * phase.y * k;
        sum.stretch -=
            phase.x * vec3(0.5 * dot(wave.shift, k), 0.5 * dot(wave.shift, vec2(k.x, -k.y)), wave.shift.x * k.y);
        sum.variance += 0.5 * (1.0 - kept * kept) * wave.amplitude * wave.amplitude * dot(k, k);
    }
    return sum;
}
