// Written by tools/generate from schema/ and the public headers. Do not edit.
_Static_assert(sizeof(undine_sample) == 52
    && offsetof(undine_sample, size) == 0
    && offsetof(undine_sample, water) == 4
    && offsetof(undine_sample, height) == 8
    && offsetof(undine_sample, normal) == 12
    && offsetof(undine_sample, velocity) == 24
    && offsetof(undine_sample, ground) == 36
    && offsetof(undine_sample, depth) == 40
    && offsetof(undine_sample, shore_distance) == 44
    && offsetof(undine_sample, lacks_tile) == 48
    , "undine_sample is not as TypeScript expects");
_Static_assert(sizeof(undine_ray) == 96
    && offsetof(undine_ray, size) == 0
    && offsetof(undine_ray, only) == 4
    && offsetof(undine_ray, origin) == 8
    && offsetof(undine_ray, direction) == 32
    && offsetof(undine_ray, max_distance) == 44
    && offsetof(undine_ray, hit_water) == 48
    && offsetof(undine_ray, hit_distance) == 52
    && offsetof(undine_ray, hit_position) == 56
    && offsetof(undine_ray, hit_normal) == 80
    && offsetof(undine_ray, hit_from_below) == 92
    , "undine_ray is not as TypeScript expects");
_Static_assert(sizeof(undine_ride) == 72
    && offsetof(undine_ride, size) == 0
    && offsetof(undine_ride, only) == 4
    && offsetof(undine_ride, x) == 8
    && offsetof(undine_ride, z) == 16
    && offsetof(undine_ride, heading) == 24
    && offsetof(undine_ride, length) == 28
    && offsetof(undine_ride, beam) == 32
    && offsetof(undine_ride, water) == 36
    && offsetof(undine_ride, height) == 40
    && offsetof(undine_ride, pitch) == 44
    && offsetof(undine_ride, roll) == 48
    && offsetof(undine_ride, rotation) == 52
    && offsetof(undine_ride, reserved) == 68
    , "undine_ride is not as TypeScript expects");
_Static_assert(sizeof(undine_motion) == 104
    && offsetof(undine_motion, position) == 0
    && offsetof(undine_motion, rotation) == 24
    && offsetof(undine_motion, velocity) == 56
    && offsetof(undine_motion, angular_velocity) == 80
    , "undine_motion is not as TypeScript expects");
_Static_assert(sizeof(undine_forces) == 72
    && offsetof(undine_forces, size) == 0
    && offsetof(undine_forces, water) == 4
    && offsetof(undine_forces, entered) == 8
    && offsetof(undine_forces, left) == 12
    && offsetof(undine_forces, force) == 16
    && offsetof(undine_forces, torque) == 28
    && offsetof(undine_forces, submerged_volume) == 40
    && offsetof(undine_forces, center_of_buoyancy) == 48
    , "undine_forces is not as TypeScript expects");
_Static_assert(sizeof(undine_body_info) == 100
    && offsetof(undine_body_info, size) == 0
    && offsetof(undine_body_info, hull) == 4
    && offsetof(undine_body_info, mass) == 8
    && offsetof(undine_body_info, center_of_mass) == 12
    && offsetof(undine_body_info, inertia) == 24
    && offsetof(undine_body_info, water_density) == 60
    && offsetof(undine_body_info, displacement) == 64
    && offsetof(undine_body_info, reserve_buoyancy) == 68
    && offsetof(undine_body_info, draft) == 72
    && offsetof(undine_body_info, center_of_buoyancy) == 76
    && offsetof(undine_body_info, metacentric_heights) == 88
    && offsetof(undine_body_info, lean) == 96
    , "undine_body_info is not as TypeScript expects");
_Static_assert(sizeof(undine_hull_info) == 68
    && offsetof(undine_hull_info, size) == 0
    && offsetof(undine_hull_info, wrapped_triangles) == 4
    && offsetof(undine_hull_info, mesh) == 8
    && offsetof(undine_hull_info, volume) == 12
    && offsetof(undine_hull_info, open_volume) == 16
    && offsetof(undine_hull_info, exclusion_count) == 20
    && offsetof(undine_hull_info, rigging_height) == 24
    && offsetof(undine_hull_info, displacement_error) == 28
    && offsetof(undine_hull_info, centroid) == 32
    && offsetof(undine_hull_info, low) == 44
    && offsetof(undine_hull_info, high) == 56
    , "undine_hull_info is not as TypeScript expects");
_Static_assert(sizeof(undine_water_info) == 80
    && offsetof(undine_water_info, size) == 0
    && offsetof(undine_water_info, type) == 4
    && offsetof(undine_water_info, model) == 8
    && offsetof(undine_water_info, source) == 12
    && offsetof(undine_water_info, level) == 16
    && offsetof(undine_water_info, depth) == 20
    && offsetof(undine_water_info, density) == 24
    && offsetof(undine_water_info, current) == 28
    && offsetof(undine_water_info, wave_scale) == 36
    && offsetof(undine_water_info, wind_direction) == 40
    && offsetof(undine_water_info, fetch) == 44
    && offsetof(undine_water_info, wind) == 48
    && offsetof(undine_water_info, significant_height) == 60
    && offsetof(undine_water_info, peak_period) == 64
    && offsetof(undine_water_info, peak_wavelength) == 68
    && offsetof(undine_water_info, highest_crest) == 72
    && offsetof(undine_water_info, whitecap_cover) == 76
    , "undine_water_info is not as TypeScript expects");
_Static_assert(sizeof(undine_river_info) == 104
    && offsetof(undine_river_info, size) == 0
    && offsetof(undine_river_info, point_count) == 4
    && offsetof(undine_river_info, lowered_points) == 8
    && offsetof(undine_river_info, section_count) == 12
    && offsetof(undine_river_info, node_count) == 16
    && offsetof(undine_river_info, solved_sections) == 20
    && offsetof(undine_river_info, joins) == 24
    && offsetof(undine_river_info, gates) == 32
    && offsetof(undine_river_info, length) == 40
    && offsetof(undine_river_info, discharges) == 44
    && offsetof(undine_river_info, lowest) == 52
    && offsetof(undine_river_info, highest) == 56
    && offsetof(undine_river_info, fall_count) == 60
    && offsetof(undine_river_info, bounds) == 64
    && offsetof(undine_river_info, stamp) == 96
    , "undine_river_info is not as TypeScript expects");
_Static_assert(sizeof(undine_shore_info) == 56
    && offsetof(undine_shore_info, size) == 0
    && offsetof(undine_shore_info, is_baked) == 4
    && offsetof(undine_shore_info, bytes) == 8
    && offsetof(undine_shore_info, cell_size) == 16
    && offsetof(undine_shore_info, lowest_level) == 20
    && offsetof(undine_shore_info, highest_level) == 24
    && offsetof(undine_shore_info, parts) == 28
    && offsetof(undine_shore_info, reused_parts) == 32
    && offsetof(undine_shore_info, leak_level) == 36
    && offsetof(undine_shore_info, leak_place) == 40
    , "undine_shore_info is not as TypeScript expects");
_Static_assert(sizeof(undine_query) == 100
    && offsetof(undine_query, size) == 0
    && offsetof(undine_query, count) == 4
    && offsetof(undine_query, only) == 8
    && offsetof(undine_query, shortest_wavelength) == 12
    && offsetof(undine_query, ignore) == 16
    && offsetof(undine_query, x) == 20
    && offsetof(undine_query, y) == 24
    && offsetof(undine_query, z) == 28
    && offsetof(undine_query, position_stride) == 32
    && offsetof(undine_query, height) == 36
    && offsetof(undine_query, height_stride) == 40
    && offsetof(undine_query, normal) == 44
    && offsetof(undine_query, normal_stride) == 48
    && offsetof(undine_query, velocity) == 52
    && offsetof(undine_query, velocity_stride) == 56
    && offsetof(undine_query, water) == 60
    && offsetof(undine_query, water_stride) == 64
    && offsetof(undine_query, ground) == 68
    && offsetof(undine_query, ground_stride) == 72
    && offsetof(undine_query, depth) == 76
    && offsetof(undine_query, depth_stride) == 80
    && offsetof(undine_query, shore_distance) == 84
    && offsetof(undine_query, shore_distance_stride) == 88
    && offsetof(undine_query, lacks_tile) == 92
    && offsetof(undine_query, lacks_tile_stride) == 96
    , "undine_query is not as TypeScript expects");
_Static_assert(sizeof(undine_mesh) == 28
    && offsetof(undine_mesh, size) == 0
    && offsetof(undine_mesh, vertex_count) == 4
    && offsetof(undine_mesh, vertices) == 8
    && offsetof(undine_mesh, vertex_stride) == 12
    && offsetof(undine_mesh, indices) == 16
    && offsetof(undine_mesh, triangle_count) == 20
    && offsetof(undine_mesh, colors) == 24
    , "undine_mesh is not as TypeScript expects");
_Static_assert(sizeof(undine_view) == 768
    && offsetof(undine_view, size) == 0
    && offsetof(undine_view, output) == 4
    && offsetof(undine_view, origin) == 8
    && offsetof(undine_view, eye) == 32
    && offsetof(undine_view, right) == 56
    && offsetof(undine_view, up) == 68
    && offsetof(undine_view, back) == 80
    && offsetof(undine_view, projection) == 92
    && offsetof(undine_view, reversed_depth) == 156
    && offsetof(undine_view, depth_from_zero) == 160
    && offsetof(undine_view, camera) == 164
    && offsetof(undine_view, scene_color) == 168
    && offsetof(undine_view, scene_depth) == 172
    && offsetof(undine_view, scene_occlusion) == 176
    && offsetof(undine_view, mirror_color) == 180
    && offsetof(undine_view, mirror_depth) == 184
    && offsetof(undine_view, mirror_level) == 188
    && offsetof(undine_view, sun_direction) == 192
    && offsetof(undine_view, sun_irradiance) == 204
    && offsetof(undine_view, environment) == 216
    && offsetof(undine_view, environment_size) == 220
    && offsetof(undine_view, sky_color) == 224
    && offsetof(undine_view, ambient) == 236
    && offsetof(undine_view, shadow_map) == 248
    && offsetof(undine_view, shadow_cascades) == 252
    && offsetof(undine_view, shadow_reversed) == 256
    && offsetof(undine_view, shadow_matrices) == 260
    && offsetof(undine_view, shadow_bounds) == 516
    && offsetof(undine_view, sun_cookie) == 580
    && offsetof(undine_view, cookie_matrix) == 584
    && offsetof(undine_view, lamps) == 648
    && offsetof(undine_view, lamp_stride) == 652
    && offsetof(undine_view, lamp_count) == 656
    && offsetof(undine_view, lamp_cookies) == 660
    && offsetof(undine_view, rain) == 664
    && offsetof(undine_view, snow) == 668
    && offsetof(undine_view, has_transparents) == 672
    && offsetof(undine_view, fog_density) == 676
    && offsetof(undine_view, fog_height) == 680
    && offsetof(undine_view, fog_color) == 684
    && offsetof(undine_view, frame_seconds) == 696
    && offsetof(undine_view, reserved) == 700
    && offsetof(undine_view, previous_view_projection) == 704
    , "undine_view is not as TypeScript expects");
_Static_assert(sizeof(undine_lamp) == 648
    && offsetof(undine_lamp, size) == 0
    && offsetof(undine_lamp, range) == 4
    && offsetof(undine_lamp, position) == 8
    && offsetof(undine_lamp, intensity) == 32
    && offsetof(undine_lamp, radius) == 44
    && offsetof(undine_lamp, direction) == 48
    && offsetof(undine_lamp, cone) == 60
    && offsetof(undine_lamp, cone_softness) == 64
    && offsetof(undine_lamp, shadow_count) == 68
    && offsetof(undine_lamp, shadow_layers) == 72
    && offsetof(undine_lamp, shadow_matrices) == 96
    && offsetof(undine_lamp, shadow_bounds) == 480
    && offsetof(undine_lamp, reserved) == 576
    && offsetof(undine_lamp, has_cookie) == 580
    && offsetof(undine_lamp, cookie_matrix) == 584
    , "undine_lamp is not as TypeScript expects");
_Static_assert(sizeof(undine_clock) == 48
    && offsetof(undine_clock, size) == 0
    && offsetof(undine_clock, slew) == 4
    && offsetof(undine_clock, jump) == 8
    && offsetof(undine_clock, reports) == 12
    && offsetof(undine_clock, late_reports) == 16
    && offsetof(undine_clock, reserved) == 20
    && offsetof(undine_clock, wanted_offset) == 24
    && offsetof(undine_clock, local_time) == 32
    && offsetof(undine_clock, time) == 40
    , "undine_clock is not as TypeScript expects");
_Static_assert(sizeof(undine_setting) == 112
    && offsetof(undine_setting, name) == 0
    && offsetof(undine_setting, member) == 4
    && offsetof(undine_setting, unit) == 8
    && offsetof(undine_setting, help) == 12
    && offsetof(undine_setting, choices) == 16
    && offsetof(undine_setting, selector) == 20
    && offsetof(undine_setting, selected) == 24
    && offsetof(undine_setting, type) == 28
    && offsetof(undine_setting, cost) == 32
    && offsetof(undine_setting, count) == 36
    && offsetof(undine_setting, offset) == 40
    && offsetof(undine_setting, one_for_all) == 44
    && offsetof(undine_setting, defaults) == 48
    && offsetof(undine_setting, range) == 80
    && offsetof(undine_setting, slider) == 96
    , "undine_setting is not as TypeScript expects");
_Static_assert(sizeof(undine_settings) == 16
    && offsetof(undine_settings, name) == 0
    && offsetof(undine_settings, list) == 4
    && offsetof(undine_settings, count) == 8
    && offsetof(undine_settings, def_size) == 12
    , "undine_settings is not as TypeScript expects");
_Static_assert(sizeof(undine_error) == 512
    && offsetof(undine_error, status) == 0
    && offsetof(undine_error, message) == 4
    , "undine_error is not as TypeScript expects");
_Static_assert(sizeof(undine_hull_def) == 52
    && offsetof(undine_hull_def, size) == 0
    && offsetof(undine_hull_def, shape) == 4
    && offsetof(undine_hull_def, extent) == 8
    && offsetof(undine_hull_def, scale) == 20
    && offsetof(undine_hull_def, triangles) == 32
    && offsetof(undine_hull_def, mesh) == 36
    && offsetof(undine_hull_def, parts) == 40
    && offsetof(undine_hull_def, part_count) == 44
    && offsetof(undine_hull_def, part_stride) == 48
    , "undine_hull_def is not as TypeScript expects");
_Static_assert(sizeof(undine_part_def) == 144
    && offsetof(undine_part_def, size) == 0
    && offsetof(undine_part_def, name) == 4
    && offsetof(undine_part_def, shape) == 68
    && offsetof(undine_part_def, position) == 72
    && offsetof(undine_part_def, rotation) == 96
    && offsetof(undine_part_def, extent) == 112
    && offsetof(undine_part_def, scale) == 124
    && offsetof(undine_part_def, mesh) == 136
    && offsetof(undine_part_def, reserved) == 140
    , "undine_part_def is not as TypeScript expects");
_Static_assert(sizeof(undine_terrain_def) == 48
    && offsetof(undine_terrain_def, size) == 0
    && offsetof(undine_terrain_def, columns) == 4
    && offsetof(undine_terrain_def, rows) == 8
    && offsetof(undine_terrain_def, role) == 12
    && offsetof(undine_terrain_def, origin) == 16
    && offsetof(undine_terrain_def, cell_size) == 32
    , "undine_terrain_def is not as TypeScript expects");
_Static_assert(sizeof(undine_prop_def) == 136
    && offsetof(undine_prop_def, size) == 0
    && offsetof(undine_prop_def, name) == 4
    && offsetof(undine_prop_def, shape) == 68
    && offsetof(undine_prop_def, position) == 72
    && offsetof(undine_prop_def, rotation) == 96
    && offsetof(undine_prop_def, extent) == 112
    && offsetof(undine_prop_def, scale) == 124
    , "undine_prop_def is not as TypeScript expects");
