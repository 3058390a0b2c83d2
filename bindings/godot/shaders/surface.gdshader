// A water's surface. All of its light is added with the sun's, since Compatibility tone-maps each light by itself.
shader_type spatial;
render_mode skip_vertex_transform, cull_disabled, depth_draw_always, ambient_light_disabled;

$code

varying vec3 shadowed;
varying vec3 of_sun;
varying vec4 facets;
varying vec3 froth;

void vertex() {
    $run_vertex
    VERTEX = mat3(VIEW_MATRIX) * (stage.from_eye + (undine_host.eye - INV_VIEW_MATRIX[3].xyz));
    NORMAL = mat3(VIEW_MATRIX) * vec3(0.0, 1.0, 0.0);
    POSITION = place_in_clip(PROJECTION_MATRIX, VERTEX, stage.clip, CLIP_SPACE_FAR);
    POSITION = is_drawn && is_own_camera(INV_VIEW_MATRIX) ? POSITION : vec4(2.0, 2.0, 0.0, 1.0);
}

void fragment() {
    vec2 pixel = vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y) * undine_view.screen_size;
    // Godot's front faces run clockwise.
    bool is_front = !FRONT_FACING;
    $run_fragment
    vec3 radiance = stage.result.rgb / max(stage.result.a, 1e-3);
    of_sun = min(stage.of_sun, radiance);
    shadowed = radiance - min(stage.of_sun, radiance);
    facets = stage.facets;
    froth = stage.froth;
    // There is no air between a diver and the surface, and so none of Godot's fog.
    LIGHT_VERTEX = stage.is_from_under ? normalize(VERTEX) : VERTEX;
    ALBEDO = vec3(0.0);
    SPECULAR = 0.0;
    EMISSION = undine_host.has_sun != 0 ? vec3(0.0) : as_color(radiance);
    ALPHA = stage.result.a;
}

void light() {
    vec3 to_light = mat3(INV_VIEW_MATRIX) * LIGHT;
    if (LIGHT_IS_DIRECTIONAL && undine_host.has_sun != 0 && dot(to_light, undine_view.sun_direction) > 0.9999) {
        SPECULAR_LIGHT += shadowed + ATTENUATION * of_sun;
    } else {
        LampStage stage;
        stage.facets = facets;
        stage.froth = froth;
        stage.to_eye = mat3(INV_VIEW_MATRIX) * VIEW;
        stage.to_lamp = to_light;
        lamp_main(stage);
        SPECULAR_LIGHT += stage.result * LIGHT_COLOR * ATTENUATION;
    }
}
