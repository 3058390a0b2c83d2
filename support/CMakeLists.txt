# Helpers that know nothing of water, for the libraries around the core and for the programs.
find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)
add_library(undine_support STATIC
    buffer.c embedded.c files.c json.c json_splice.c numbers.c settings.c text.c
    gl_functions.c gl_program.c gl_texture.c)
target_include_directories(undine_support SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
target_include_directories(undine_support PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(undine_support PUBLIC undine ${libm})
undine_strict(undine_support)
