# Helpers that know nothing of water, for the libraries around the core and for the programs.
add_library(undine_support STATIC buffer.c disk_${system}.c embedded.c files.c numbers.c settings.c text.c)
set_target_properties(undine_support PROPERTIES EXPORT_NAME support)
target_include_directories(undine_support PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/src>")
target_link_libraries(undine_support PUBLIC undine ${libm})
undine_strict(undine_support)

if(has_scene)
    # Alone, since it lies among the C library's headers, which may be another platform's.
    configure_file(${JSMN_INCLUDE_DIR}/jsmn.h jsmn/jsmn.h COPYONLY)
    target_include_directories(undine_support SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/jsmn)
    target_sources(undine_support PRIVATE json.c json_splice.c)
endif()
if(has_render)
    target_sources(undine_support PRIVATE gl_functions.c gl_program.c gl_texture.c)
endif()
