# libundine_scene: scene files and asset loading.
find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(undine_scene STATIC
    assign.c buoy.c build.c json.c read.c scene.c set.c sky_image.c write.c generated/tables.c)
add_library(undine::scene ALIAS undine_scene)
target_include_directories(undine_scene SYSTEM PRIVATE ${JSMN_INCLUDE_DIR} ${STB_INCLUDE_DIR})
target_link_libraries(undine_scene PUBLIC undine PRIVATE undine_support)
undine_embed(undine_scene un_built_in_scenes ${PROJECT_SOURCE_DIR}/scenes ocean.json calm_sea.json storm.json)
undine_strict(undine_scene)

# stb_image, kept private, declares functions that it then leaves out.
if(NOT MSVC)
    set_source_files_properties(sky_image.c PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()
