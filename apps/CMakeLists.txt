# The stage: the command's own small host renderer. It loads EGL at run time, so the command starts without OpenGL.
add_library(undine_stage STATIC
    stage/atmosphere.c stage/context.c stage/film.c stage/lamps.c stage/land.c stage/lens.c stage/looks.c
    stage/panorama.c stage/particles.c stage/programs.c stage/props.c stage/scenery.c stage/shadows.c stage/shapes.c
    stage/banks.c stage/cover.c stage/forms.c stage/habitat.c stage/life.c stage/sky.c stage/stage.c)
target_include_directories(undine_stage PUBLIC .)
target_link_libraries(undine_stage PUBLIC undine_render undine_scene undine_support PRIVATE ${CMAKE_DL_LIBS})
undine_embed_shaders(undine_stage stage_shaders ${CMAKE_CURRENT_SOURCE_DIR}/stage/shaders)
undine_strict(undine_stage)

add_executable(undine_command
    undine/bake.c undine/info_rivers.c undine/info_shores.c
    undine/chart.c undine/csv.c undine/hash.c undine/info.c undine/info_bodies.c undine/info_seas.c undine/info_wakes.c
    undine/job.c undine/main.c undine/new.c
    undine/options.c undine/picture_files.c undine/player.c undine/points.c undine/query.c undine/render.c
    undine/report.c undine/simulate.c undine/times.c undine/views.c)
set_target_properties(undine_command PROPERTIES OUTPUT_NAME undine)
target_include_directories(undine_command SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(undine_command PRIVATE undine_stage)
undine_strict(undine_command)

find_library(TINYEXR_LIBRARY tinyexr)
if(TINYEXR_LIBRARY)
    target_compile_definitions(undine_command PRIVATE UNDINE_HAS_EXR)
    target_link_libraries(undine_command PRIVATE ${TINYEXR_LIBRARY})
endif()
