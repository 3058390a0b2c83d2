# The Lua module: lua/undine.so, with the libraries inside it.
add_library(undine_lua MODULE src/bodies.c src/ground.c src/module.c src/queries.c src/settings.c src/things.c
    src/values.c src/wakes.c src/waters.c generated/records.c)
set_target_properties(undine_lua PROPERTIES PREFIX "" OUTPUT_NAME undine LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lua)
target_include_directories(undine_lua PRIVATE src)
target_include_directories(undine_lua SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
target_link_libraries(undine_lua PRIVATE undine_scene)
undine_strict(undine_lua)
# Except on Windows, Lua's functions are those of the program that loads it.
if(WIN32)
    target_link_libraries(undine_lua PRIVATE ${LUA_LIBRARIES})
elseif(APPLE)
    target_link_options(undine_lua PRIVATE LINKER:-undefined,dynamic_lookup)
else()
    target_link_options(undine_lua PRIVATE LINKER:--exclude-libs,ALL)
endif()
