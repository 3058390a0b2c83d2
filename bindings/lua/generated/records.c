// Written by tools/generate from schema/ and the public headers. Do not edit.
#include "binding.h"

const ul_member ul_sample_members[] = {
    {"water", UL_WATER, offsetof(undine_sample, water), 1},
    {"height", UL_FLOAT, offsetof(undine_sample, height), 1},
    {"normal", UL_FLOAT, offsetof(undine_sample, normal), 3},
    {"velocity", UL_FLOAT, offsetof(undine_sample, velocity), 3},
    {"ground", UL_FLOAT, offsetof(undine_sample, ground), 1},
    {"depth", UL_FLOAT, offsetof(undine_sample, depth), 1},
    {"shore_distance", UL_FLOAT, offsetof(undine_sample, shore_distance), 1},
    {"lacks_tile", UL_FLAG, offsetof(undine_sample, lacks_tile), 1},
    {0},
};

const ul_member ul_ray_members[] = {
    {"only", UL_WATER, offsetof(undine_ray, only), 1},
    {"origin", UL_DOUBLE, offsetof(undine_ray, origin), 3},
    {"direction", UL_FLOAT, offsetof(undine_ray, direction), 3},
    {"max_distance", UL_FLOAT, offsetof(undine_ray, max_distance), 1},
    {"hit_water", UL_WATER, offsetof(undine_ray, hit_water), 1},
    {"hit_distance", UL_FLOAT, offsetof(undine_ray, hit_distance), 1},
    {"hit_position", UL_DOUBLE, offsetof(undine_ray, hit_position), 3},
    {"hit_normal", UL_FLOAT, offsetof(undine_ray, hit_normal), 3},
    {"hit_from_below", UL_FLAG, offsetof(undine_ray, hit_from_below), 1},
    {0},
};

const ul_member ul_ride_members[] = {
    {"only", UL_WATER, offsetof(undine_ride, only), 1},
    {"x", UL_DOUBLE, offsetof(undine_ride, x), 1},
    {"z", UL_DOUBLE, offsetof(undine_ride, z), 1},
    {"heading", UL_FLOAT, offsetof(undine_ride, heading), 1},
    {"length", UL_FLOAT, offsetof(undine_ride, length), 1},
    {"beam", UL_FLOAT, offsetof(undine_ride, beam), 1},
    {"water", UL_WATER, offsetof(undine_ride, water), 1},
    {"height", UL_FLOAT, offsetof(undine_ride, height), 1},
    {"pitch", UL_FLOAT, offsetof(undine_ride, pitch), 1},
    {"roll", UL_FLOAT, offsetof(undine_ride, roll), 1},
    {"rotation", UL_FLOAT, offsetof(undine_ride, rotation), 4},
    {0},
};

const ul_member ul_motion_members[] = {
    {"position", UL_DOUBLE, offsetof(undine_motion, position), 3},
    {"rotation", UL_DOUBLE, offsetof(undine_motion, rotation), 4},
    {"velocity", UL_DOUBLE, offsetof(undine_motion, velocity), 3},
    {"angular_velocity", UL_DOUBLE, offsetof(undine_motion, angular_velocity), 3},
    {0},
};

const ul_member ul_forces_members[] = {
    {"water", UL_WATER, offsetof(undine_forces, water), 1},
    {"entered", UL_WATER, offsetof(undine_forces, entered), 1},
    {"left", UL_WATER, offsetof(undine_forces, left), 1},
    {"force", UL_FLOAT, offsetof(undine_forces, force), 3},
    {"torque", UL_FLOAT, offsetof(undine_forces, torque), 3},
    {"submerged_volume", UL_DOUBLE, offsetof(undine_forces, submerged_volume), 1},
    {"center_of_buoyancy", UL_DOUBLE, offsetof(undine_forces, center_of_buoyancy), 3},
    {0},
};

const ul_member ul_body_info_members[] = {
    {"hull", UL_HULL, offsetof(undine_body_info, hull), 1},
    {"mass", UL_FLOAT, offsetof(undine_body_info, mass), 1},
    {"center_of_mass", UL_FLOAT, offsetof(undine_body_info, center_of_mass), 3},
    {"inertia", UL_FLOAT, offsetof(undine_body_info, inertia), 9},
    {"water_density", UL_FLOAT, offsetof(undine_body_info, water_density), 1},
    {"displacement", UL_FLOAT, offsetof(undine_body_info, displacement), 1},
    {"reserve_buoyancy", UL_FLOAT, offsetof(undine_body_info, reserve_buoyancy), 1},
    {"draft", UL_FLOAT, offsetof(undine_body_info, draft), 1},
    {"center_of_buoyancy", UL_FLOAT, offsetof(undine_body_info, center_of_buoyancy), 3},
    {"metacentric_heights", UL_FLOAT, offsetof(undine_body_info, metacentric_heights), 2},
    {"lean", UL_FLOAT, offsetof(undine_body_info, lean), 1},
    {0},
};

const ul_member ul_hull_info_members[] = {
    {"wrapped_triangles", UL_INTEGER, offsetof(undine_hull_info, wrapped_triangles), 1},
    {"volume", UL_FLOAT, offsetof(undine_hull_info, volume), 1},
    {"open_volume", UL_FLOAT, offsetof(undine_hull_info, open_volume), 1},
    {"exclusion_count", UL_INTEGER, offsetof(undine_hull_info, exclusion_count), 1},
    {"rigging_height", UL_FLOAT, offsetof(undine_hull_info, rigging_height), 1},
    {"displacement_error", UL_FLOAT, offsetof(undine_hull_info, displacement_error), 1},
    {"centroid", UL_FLOAT, offsetof(undine_hull_info, centroid), 3},
    {"low", UL_FLOAT, offsetof(undine_hull_info, low), 3},
    {"high", UL_FLOAT, offsetof(undine_hull_info, high), 3},
    {0},
};

const ul_member ul_water_info_members[] = {
    {"type", UL_INTEGER, offsetof(undine_water_info, type), 1},
    {"model", UL_INTEGER, offsetof(undine_water_info, model), 1},
    {"source", UL_INTEGER, offsetof(undine_water_info, source), 1},
    {"level", UL_FLOAT, offsetof(undine_water_info, level), 1},
    {"depth", UL_FLOAT, offsetof(undine_water_info, depth), 1},
    {"density", UL_FLOAT, offsetof(undine_water_info, density), 1},
    {"current", UL_FLOAT, offsetof(undine_water_info, current), 2},
    {"wave_scale", UL_FLOAT, offsetof(undine_water_info, wave_scale), 1},
    {"wind_direction", UL_FLOAT, offsetof(undine_water_info, wind_direction), 1},
    {"fetch", UL_FLOAT, offsetof(undine_water_info, fetch), 1},
    {"wind", UL_FLOAT, offsetof(undine_water_info, wind), 3},
    {"significant_height", UL_FLOAT, offsetof(undine_water_info, significant_height), 1},
    {"peak_period", UL_FLOAT, offsetof(undine_water_info, peak_period), 1},
    {"peak_wavelength", UL_FLOAT, offsetof(undine_water_info, peak_wavelength), 1},
    {"highest_crest", UL_FLOAT, offsetof(undine_water_info, highest_crest), 1},
    {"whitecap_cover", UL_FLOAT, offsetof(undine_water_info, whitecap_cover), 1},
    {0},
};

const ul_member ul_river_info_members[] = {
    {"point_count", UL_INTEGER, offsetof(undine_river_info, point_count), 1},
    {"lowered_points", UL_INTEGER, offsetof(undine_river_info, lowered_points), 1},
    {"section_count", UL_INTEGER, offsetof(undine_river_info, section_count), 1},
    {"node_count", UL_INTEGER, offsetof(undine_river_info, node_count), 1},
    {"solved_sections", UL_INTEGER, offsetof(undine_river_info, solved_sections), 1},
    {"joins", UL_WATER, offsetof(undine_river_info, joins), 2},
    {"gates", UL_INTEGER, offsetof(undine_river_info, gates), 2},
    {"length", UL_FLOAT, offsetof(undine_river_info, length), 1},
    {"discharges", UL_FLOAT, offsetof(undine_river_info, discharges), 2},
    {"lowest", UL_FLOAT, offsetof(undine_river_info, lowest), 1},
    {"highest", UL_FLOAT, offsetof(undine_river_info, highest), 1},
    {"fall_count", UL_INTEGER, offsetof(undine_river_info, fall_count), 1},
    {"bounds", UL_DOUBLE, offsetof(undine_river_info, bounds), 4},
    {"stamp", UL_LONG, offsetof(undine_river_info, stamp), 1},
    {0},
};

const ul_member ul_shore_info_members[] = {
    {"is_baked", UL_FLAG, offsetof(undine_shore_info, is_baked), 1},
    {"bytes", UL_LONG, offsetof(undine_shore_info, bytes), 1},
    {"cell_size", UL_FLOAT, offsetof(undine_shore_info, cell_size), 1},
    {"lowest_level", UL_FLOAT, offsetof(undine_shore_info, lowest_level), 1},
    {"highest_level", UL_FLOAT, offsetof(undine_shore_info, highest_level), 1},
    {"parts", UL_INTEGER, offsetof(undine_shore_info, parts), 1},
    {"reused_parts", UL_INTEGER, offsetof(undine_shore_info, reused_parts), 1},
    {"leak_level", UL_FLOAT, offsetof(undine_shore_info, leak_level), 1},
    {"leak_place", UL_DOUBLE, offsetof(undine_shore_info, leak_place), 2},
    {0},
};

const undine_settings *(*const ul_tables[])(void) = {
    undine_world_settings,
    undine_ocean_settings,
    undine_lake_settings,
    undine_river_settings,
    undine_river_point_settings,
    undine_look_settings,
    undine_wave_settings,
    undine_weather_settings,
    undine_tide_settings,
    undine_zone_settings,
    undine_terrain_settings,
    undine_prop_settings,
    undine_exclusion_settings,
    undine_hull_settings,
    undine_part_settings,
    undine_body_settings,
    undine_order_settings,
    undine_wake_settings,
    undine_splash_settings,
    undine_pusher_settings,
    NULL,
};
