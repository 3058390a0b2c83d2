// Puffs of spray.
shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, depth_draw_never, unshaded;

$code

void vertex() {
    $run_vertex
    VERTEX = mat3(VIEW_MATRIX) * (stage.from_eye + (undine_host.eye - INV_VIEW_MATRIX[3].xyz));
    POSITION = place_in_clip(PROJECTION_MATRIX, VERTEX, stage.clip, CLIP_SPACE_FAR);
    is_drawn = is_drawn && stage.light_and_opacity.a > 0.0 && is_own_camera(INV_VIEW_MATRIX);
    POSITION = is_drawn ? POSITION : vec4(2.0, 2.0, 0.0, 1.0);
}

void fragment() {
    $run_fragment
    ALPHA = stage.result.a;
    ALBEDO = as_color(stage.result.rgb / max(stage.result.a, 1e-4));
}
