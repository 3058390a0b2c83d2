# libundine_scene: scene files and asset loading.
add_library(undine_scene STATIC
    assign.c bakes.c boats.c boulder.c build.c build_bodies.c build_waters.c
    buoy.c flat_image.c heightmap.c heightmap_text.c heightmap_voids.c items.c landforms.c look_files.c
    mesh_file.c mesh_memory.c noise.c read.c rivers.c scene.c set.c shapes.c sky_image.c terrain.c write.c
    address.c boat_plans.c island.c edit.c edit_setting.c entries.c item_rules.c route.c update.c generated/tables.c)
add_library(undine::scene ALIAS undine_scene)
set_target_properties(undine_scene PROPERTIES EXPORT_NAME scene)
target_include_directories(undine_scene SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(undine_scene PUBLIC undine PRIVATE undine_support)
undine_embed(undine_scene un_built_in_scenes ${PROJECT_SOURCE_DIR}/scenes
    ocean.json calm_sea.json storm.json shallows.json lake.json pool.json puddle.json harbour.json boats.json
    weather.json toy.json wake.json beach.json river.json island.json)
undine_strict(undine_scene)

# stb_image, kept private, declares functions that it then leaves out, and GCC mistakes its readers for memory.
if(NOT MSVC)
    set_source_files_properties(flat_image.c sky_image.c PROPERTIES
        COMPILE_OPTIONS "-Wno-unused-function;$<$<C_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>")
endif()

# An installed copy asks for each library by its name, so that it holds no path of the machine that built it.
macro(undine_read_with name library headers source flag)
    target_sources(undine_scene PRIVATE ${source})
    target_compile_definitions(undine_scene PRIVATE ${flag})
    target_include_directories(undine_scene SYSTEM PRIVATE ${headers})
    target_link_libraries(undine_scene PRIVATE $<BUILD_INTERFACE:${library}> $<INSTALL_INTERFACE:${name}>)
    set_property(TARGET undine_scene APPEND PROPERTY UNDINE_OTHER_LIBRARIES ${library})
    list(APPEND scene_library_names ${name})
endmacro()

find_library(ASSIMP_LIBRARY assimp)
find_path(ASSIMP_INCLUDE_DIR assimp/cimport.h)
if(ASSIMP_LIBRARY AND ASSIMP_INCLUDE_DIR)
    undine_read_with(assimp ${ASSIMP_LIBRARY} ${ASSIMP_INCLUDE_DIR} mesh_source.c UNDINE_HAS_ASSIMP)
endif()

find_package(TIFF 4.5 QUIET)
if(TIFF_FOUND)
    list(GET TIFF_LIBRARIES -1 tiff_library)
    undine_read_with(tiff ${tiff_library} "${TIFF_INCLUDE_DIRS}" heightmap_tiff.c UNDINE_HAS_TIFF)
endif()

find_library(TINYEXR_LIBRARY tinyexr)
find_path(TINYEXR_INCLUDE_DIR tinyexr.h)
if(TINYEXR_LIBRARY AND TINYEXR_INCLUDE_DIR)
    undine_read_with(tinyexr ${TINYEXR_LIBRARY} ${TINYEXR_INCLUDE_DIR} heightmap_exr.c UNDINE_HAS_EXR)
endif()
set(scene_library_names ${scene_library_names} PARENT_SCOPE)
