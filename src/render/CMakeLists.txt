# libundine_render: frame data for any graphics API, and gl/, which draws it.
add_library(undine_render STATIC
    coefficients.c foam_plan.c frame.c layer_constants.c look_constants.c mesh.c pattern.c submersion.c things.c tiers.c view.c
    river.c river_cuts.c river_mesh.c shore.c view_block.c wakes.c water_constants.c generated/tables.c
    passes.c pattern_noise.c generated/programs.c data/draws.c data/pack.c data/textures.c
    gl/caustics_pass.c gl/device.c gl/foam_pass.c gl/fog_export.c gl/height_map.c gl/host_state.c gl/renderer.c
    gl/scene_copy.c gl/styles.c gl/surface_pass.c gl/uniforms.c gl/volume_pass.c gl/wake_pass.c gl/wave_textures.c
    gl/wave_fft.c gl/wave_modes.c gl/memories.c gl/occlusion.c gl/order.c gl/river_pass.c gl/shore_pass.c)
add_library(undine::render ALIAS undine_render)
set_target_properties(undine_render PROPERTIES EXPORT_NAME render)
target_link_libraries(undine_render PUBLIC undine PRIVATE undine_support)
undine_embed_shaders(undine_render un_render_shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders
    ../../shore/dual.glsl ../../shore/surf.glsl)
undine_strict(undine_render)
