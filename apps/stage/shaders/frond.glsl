// A frond's outline, cut from its kite.

in vec2 on_frond;
flat in vec4 kind;

// Returns how bright it is here.
float cut_frond() {
    int type = int(kind.w);
    float across = abs(on_frond.y);
    float room = min(on_frond.x / 0.55, (1.0 - on_frond.x) / 0.45) + 1e-3;
    vec4 fine = texture(grain, kind.xy + on_frond * vec2(0.45, 0.16), -1.0);
    // Twigs and leaflets sweep forwards from the spine, and blades fan out from the root.
    float along = type == STAGE_FROND_SEDGE
                      ? 4.5 * on_frond.y / (on_frond.x + 0.3) + 0.6 * fine.r
                      : (type == STAGE_FROND_FERN ? 19.0 : 10.0) * (on_frond.x - 0.17 * across) + 1.6 * fine.r;
    along += on_frond.y > 0.0 ? 0.5 : 0.0;
    float own = fract(0.618 * floor(along) + kind.x);
    float thickness = 1.0 - abs(2.0 * fract(along) - 1.0);
    float needed = type == STAGE_FROND_SEDGE ? 0.35 + 0.65 * pow(on_frond.x / (0.45 + 0.55 * own), 3.0)
                                             : 0.1 + 0.8 * pow(across / room / (0.6 + 0.45 * own), 3.0);
    thickness += type == STAGE_FROND_BOUGH ? 0.9 * (fine.a - 0.5) - 0.6 * smoothstep(0.35, 0.1, on_frond.x) : 0.0;
    if (type != STAGE_FROND_TRUNK && thickness < needed && (across > 0.03 || type == STAGE_FROND_SEDGE)) {
        discard;
    }
    return (0.55 + 0.5 * own) * (0.45 + 0.6 * thickness + 0.4 * fine.r);
}
