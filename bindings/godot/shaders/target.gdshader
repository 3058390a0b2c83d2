// A pass that fills one cell of a viewport.
shader_type canvas_item;
render_mode skip_vertex_transform, unshaded, $blend;

$code

varying vec2 in_cell;

void vertex() {
    $run_vertex
    in_cell = 0.5 + 0.5 * stage.clip.xy;
    VERTEX = is_drawn ? undine_host.cell.xy + (0.5 + 0.5 * stage.clip.xy) * undine_host.cell.zw : vec2(0.0);
}

// Godot adds a colour times its alpha, and that alpha squared.
vec4 as_added(vec4 amounts) {
    float alpha = sqrt(max(amounts.a, 1e-4));
    return vec4(amounts.rgb / alpha, alpha);
}

// It cannot keep the greatest of the marks. The root of a sum of fourth powers comes near, if each mark has only its
// share among those that overlap it along a track.
vec4 as_greatest(vec4 amounts, vec3 way_and_radius) {
    vec4 squares = 4.0 * amounts * amounts;
    return as_added(squares * squares / clamp(2.2 * way_and_radius.z / (length(way_and_radius.xy) + 1e-3), 1.0, 24.0));
}

void fragment() {
    vec2 pixel = in_cell * undine_host.cell.zw;
    $run_fragment
    if (max(abs(in_cell.x - 0.5), abs(in_cell.y - 0.5)) > 0.5) {
        discard;
    }
    COLOR = $color;
}
