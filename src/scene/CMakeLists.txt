# libundine_scene: scene files and asset loading.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(undine_scene STATIC
    assign.c bakes.c boats.c boulder.c build.c build_bodies.c build_waters.c
    buoy.c flat_image.c heightmap.c heightmap_text.c heightmap_voids.c items.c landforms.c look_files.c
    mesh_file.c mesh_memory.c noise.c read.c rivers.c scene.c set.c shapes.c sky_image.c terrain.c write.c
    address.c boat_plans.c island.c edit.c route.c update.c generated/tables.c)
add_library(undine::scene ALIAS undine_scene)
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

find_library(ASSIMP_LIBRARY assimp)
find_path(ASSIMP_INCLUDE_DIR assimp/cimport.h)
if(ASSIMP_LIBRARY AND ASSIMP_INCLUDE_DIR)
    target_sources(undine_scene PRIVATE mesh_source.c)
    target_compile_definitions(undine_scene PRIVATE UNDINE_HAS_ASSIMP)
    target_include_directories(undine_scene SYSTEM PRIVATE ${ASSIMP_INCLUDE_DIR})
    target_link_libraries(undine_scene PRIVATE ${ASSIMP_LIBRARY})
endif()

find_package(TIFF 4.5 QUIET)
if(TIFF_FOUND)
    target_sources(undine_scene PRIVATE heightmap_tiff.c)
    target_compile_definitions(undine_scene PRIVATE UNDINE_HAS_TIFF)
    target_link_libraries(undine_scene PRIVATE TIFF::TIFF)
endif()

find_library(TINYEXR_LIBRARY tinyexr)
if(TINYEXR_LIBRARY)
    target_sources(undine_scene PRIVATE heightmap_exr.c)
    target_compile_definitions(undine_scene PRIVATE UNDINE_HAS_EXR)
    target_link_libraries(undine_scene PRIVATE ${TINYEXR_LIBRARY})
endif()
