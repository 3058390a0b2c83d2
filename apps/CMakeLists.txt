# The stage: the command's own small host renderer. It loads EGL at run time, so the command starts without OpenGL.
add_library(undine_stage STATIC
    stage/atmosphere.c stage/context_${system}.c stage/film.c stage/lamps.c stage/land.c stage/lens.c stage/looks.c
    stage/panorama.c stage/particles.c stage/programs.c stage/props.c stage/quality.c stage/scenery.c stage/shadows.c stage/shapes.c
    stage/banks.c stage/cover.c stage/forms.c stage/habitat.c stage/life.c stage/sky.c stage/stage.c)
target_include_directories(undine_stage PUBLIC .)
target_link_libraries(undine_stage PUBLIC undine_render undine_scene undine_support PRIVATE ${CMAKE_DL_LIBS})
undine_embed_shaders(undine_stage stage_shaders ${CMAKE_CURRENT_SOURCE_DIR}/stage/shaders)
undine_strict(undine_stage)
if(WIN32)
    target_link_libraries(undine_stage PRIVATE opengl32)
endif()

# What the command and the viewer share: the command line, and editing a scene.
add_library(undine_programs STATIC
    undine/job.c undine/options.c undine/player.c undine/times.c undine/view.c
    undine/process_${system}.c editor/session.c editor/things.c)
target_link_libraries(undine_programs PUBLIC undine_stage)
undine_strict(undine_programs)

add_library(undine_commands STATIC
    undine/bake.c undine/chart.c undine/csv.c undine/hash.c undine/info.c undine/info_bodies.c undine/info_rivers.c
    undine/info_seas.c undine/info_shores.c undine/info_wakes.c undine/new.c undine/picture_files.c
    undine/points.c undine/query.c undine/render.c undine/report.c undine/simulate.c undine/views.c
    undine/frames.c undine/video.c undine/export.c undine/export_maps.c undine/export_river.c undine/export_terrain.c
    undine/mesh_files.c undine/tile.c mcp/arguments.c mcp/schemas.c mcp/server.c mcp/tools.c mcp/looking.c)
target_include_directories(undine_commands SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(undine_commands PUBLIC undine_programs)
undine_strict(undine_commands)

add_executable(undine_command undine/main.c)
# On Windows a program may get an import library, which must not take the place of the core's.
set_target_properties(undine_command PROPERTIES OUTPUT_NAME undine ARCHIVE_OUTPUT_NAME undine_command)
target_link_libraries(undine_command PRIVATE undine_commands)
undine_strict(undine_command)

if(TINYEXR_LIBRARY AND TINYEXR_INCLUDE_DIR)
    target_compile_definitions(undine_commands PRIVATE UNDINE_HAS_EXR)
    target_link_libraries(undine_commands PRIVATE ${TINYEXR_LIBRARY})
endif()

find_package(glfw3 QUIET)
find_library(IMGUI_LIBRARY imgui)
find_library(STB_LIBRARY stb)
find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
if(glfw3_FOUND AND IMGUI_LIBRARY AND IMGUI_INCLUDE_DIR AND STB_LIBRARY)
    enable_language(CXX)
    add_executable(undine_viewer
        viewer/baker.c viewer/changes.c viewer/dragging.c viewer/files.c viewer/flight.c viewer/grips.c viewer/input.c
        viewer/inspector.c viewer/main.c viewer/outline.c viewer/panels.c viewer/play.c viewer/screen.c
        viewer/selection.c viewer/ui.cpp)
    set_target_properties(undine_viewer PROPERTIES OUTPUT_NAME undine-view CXX_STANDARD 17)
    target_include_directories(undine_viewer SYSTEM PRIVATE ${IMGUI_INCLUDE_DIR})
    target_compile_definitions(undine_viewer PRIVATE GLFW_INCLUDE_NONE)
    target_link_libraries(undine_viewer PRIVATE undine_programs ${IMGUI_LIBRARY} ${STB_LIBRARY} glfw)
    undine_strict(undine_viewer)
endif()
