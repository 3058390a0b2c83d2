# The WebAssembly module of the npm package; see tools/web.sh.
add_executable(undine_web glue.c)
set_target_properties(undine_web PROPERTIES OUTPUT_NAME undine
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/generated/exports.json)
target_link_libraries(undine_web PRIVATE undine_scene undine_render)
undine_strict(undine_web)
# The package hands over the bytes itself, so the loader for pages serves Node too.
target_link_options(undine_web PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_BIGINT
    -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=GL,FS -sEXPORTED_FUNCTIONS=@${CMAKE_CURRENT_SOURCE_DIR}/generated/exports.json)
