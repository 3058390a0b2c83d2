# libundine_render: frame data for any graphics API, and gl/, which draws it.
add_library(undine_render STATIC
    foam_plan.c frame.c mesh.c pattern.c tiers.c view.c water_constants.c generated/tables.c
    gl/device.c gl/foam_pass.c gl/host_state.c gl/renderer.c gl/surface_pass.c gl/wave_textures.c)
add_library(undine::render ALIAS undine_render)
target_link_libraries(undine_render PUBLIC undine PRIVATE undine_support)
undine_embed(undine_render un_render_shaders ${CMAKE_CURRENT_SOURCE_DIR}/shaders
    generated/constants.glsl blocks.glsl common.glsl waves.glsl gusts.glsl mesh.glsl detail.glsl foam_history.glsl foam.glsl
    pattern.glsl reflection.glsl glitter.glsl body.glsl shading.glsl
    gl/accessors.glsl gl/ambient.frag.glsl gl/foam_step.frag.glsl gl/pack.frag.glsl gl/pattern.frag.glsl gl/surface.vert.glsl
    gl/surface.frag.glsl)
undine_strict(undine_render)
