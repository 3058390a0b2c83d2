// A pass over the whole screen: the water round the camera, or the wet on the ground.
shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, depth_draw_never, depth_test_disabled, unshaded, fog_disabled;

$code

void vertex() {
    $run_vertex
    POSITION = vec4(stage.clip.x, stage.clip.y * sign(PROJECTION_MATRIX[1][1]), 0.5, 1.0);
    POSITION = is_drawn && is_own_camera(INV_VIEW_MATRIX) ? POSITION : vec4(2.0, 2.0, 0.0, 1.0);
}

void fragment() {
    vec2 pixel = vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y) * undine_view.screen_size;
    $run_fragment
    ALPHA = clamp(stage.result.a, 0.0, 1.0);
    ALBEDO = as_color(stage.result.rgb / max(stage.result.a, 0.05));
}
