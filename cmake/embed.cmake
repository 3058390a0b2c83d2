# Compiles text files into a target. `symbol` becomes an array of un_embedded that ends with a null name.
function(undine_embed target symbol folder)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/${symbol}.c)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed_script.cmake)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    add_custom_command(OUTPUT ${output} DEPENDS ${paths} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -Dsymbol=${symbol} -Dfolder=${folder} "-Dnames=${ARGN}" -Doutput=${output} -P ${script})
    target_sources(${target} PRIVATE ${output})
endfunction()

# The same for all the GLSL under a folder, and for any further names.
function(undine_embed_shaders target symbol folder)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.glsl)
    undine_embed(${target} ${symbol} ${folder} ${names} ../../../support/filling.vert.glsl ${ARGN})
endfunction()
