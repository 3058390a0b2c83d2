# The Godot addon. UNDINE_GODOT is a folder with the gdextension_interface.h that Godot writes; see tools/godot.sh.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(shaders ${UNDINE_GODOT}/shaders)
set(programs caustics churn fall_spray film foam_step river_surface river_volume shore_spray shore_surface
    shore_wake_spray spray surf_spray surface volume wake_pack wake_spray)
list(TRANSFORM programs APPEND .gdshader)
list(TRANSFORM programs PREPEND ${shaders}/ OUTPUT_VARIABLE generated)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS shaders/* ${PROJECT_SOURCE_DIR}/src/*.glsl ${PROJECT_SOURCE_DIR}/src/*.toml
    ${PROJECT_SOURCE_DIR}/tools/generate/*.py)
add_custom_command(OUTPUT ${generated} DEPENDS ${sources} VERBATIM
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/generate/godot.py ${shaders})

add_library(undine_godot SHARED src/entry.c
    src/engine/api.c src/engine/class.c src/engine/manual.c src/engine/properties.c src/engine/value.c
    src/nodes/baker.c src/nodes/convex.c src/nodes/exclusion.c src/nodes/floater.c src/nodes/floating.c
    src/nodes/ground.c src/nodes/ground_mesh.c src/nodes/node.c src/nodes/queries.c src/nodes/river.c
    src/nodes/shapes.c src/nodes/singleton.c src/nodes/still_waters.c src/nodes/terrain_source.c src/nodes/wakes.c
    src/nodes/water.c src/nodes/world.c src/nodes/zone.c
    src/drawing/cameras.c src/drawing/lights.c src/drawing/painter.c src/drawing/server.c src/drawing/sky.c
    src/drawing/textures.c)
target_include_directories(undine_godot PRIVATE . src)
target_include_directories(undine_godot SYSTEM PRIVATE ${UNDINE_GODOT})
target_link_libraries(undine_godot PRIVATE undine_render undine_support)
undine_embed(undine_godot godot_shaders ${shaders} ${programs})
undine_strict(undine_godot)
if(NOT WIN32)
    # Another extension in the same game may have its own copy of Undine.
    target_link_options(undine_godot PRIVATE LINKER:--exclude-libs,ALL,--no-undefined)
endif()
