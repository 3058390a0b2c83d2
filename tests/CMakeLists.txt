# This one needs nothing but the core, so that it builds for every platform.
add_executable(undine_hashes determinism/hashes.c)
target_link_libraries(undine_hashes PRIVATE undine)
if(UNDINE_CORE_ONLY OR CMAKE_CROSSCOMPILING)
    return()
endif()

set(faults_folder FAULTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/faults")

# Without the fuzzer it is only compiled, for the linter's sake.
if(UNDINE_SANITIZE MATCHES fuzzer)
    add_executable(undine_fuzz fuzz/fuzz.c)
    target_link_options(undine_fuzz PRIVATE -fsanitize=fuzzer)
    # They parse nothing, and would take minutes to compile.
    target_compile_options(undine_SCALAR PRIVATE -fno-sanitize=fuzzer-no-link,undefined)
    foreach(simd SSE2 AVX2 NEON)
        if(TARGET undine_${simd})
            target_compile_options(undine_${simd} PRIVATE -fno-sanitize=all -O0)
        endif()
    endforeach()
else()
    add_library(undine_fuzz OBJECT fuzz/fuzz.c)
endif()
target_link_libraries(undine_fuzz PRIVATE undine_commands)
target_compile_definitions(undine_fuzz PRIVATE ${faults_folder})

find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC
    support/brook.c support/coast.c support/exact.c support/fleet.c support/ledger.c support/scratch.c support/sea.c)
target_include_directories(test_support PUBLIC support)
target_compile_definitions(test_support PUBLIC ${faults_folder})
target_link_libraries(test_support PUBLIC undine_scene undine_support ${CMOCKA_LIBRARY} Threads::Threads)
add_library(test_pictures STATIC render/game.c render/picture.c render/qualities.c support/gl_meter.c)
target_link_libraries(test_pictures PUBLIC test_support undine_stage)

set(leak_options LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/driver_leaks.txt:print_suppressions=0)

foreach(test core/math core/spectrum core/fields core/queries core/rays core/settings core/world core/threads
        core/lakes core/ground core/exclusions core/hulls core/floating core/boats core/bodies
        core/weather core/simple_waves core/wakes core/snapshots core/shores core/bakes core/rivers core/joins
        core/atlas core/crowds core/batches
        scene/text scene/scenes scene/assets scene/edits render/mesh render/frames faults/allocations faults/ranges)
    string(REPLACE "/" "_" name ${test})
    add_executable(${name} ${test}.c)
    target_link_libraries(${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${name})
endforeach()
if(UNDINE_SANITIZE)
    target_compile_definitions(core_threads PRIVATE IS_SANITIZED)
endif()
target_link_libraries(core_settings PRIVATE undine_render)
target_link_libraries(render_frames PRIVATE undine_render)
target_link_libraries(render_mesh PRIVATE undine_stage)
target_link_libraries(scene_assets PRIVATE undine_stage)
target_link_options(faults_allocations PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# Mesa is held to the lowest versions that Undine asks for. Pictures take it long, so each test runs on one API, and the
# sanitizers run only one, which has a sea too. OpenGL ES refuses all that the desktop would.
foreach(test controls underwater river shore host light foam inputs bottom lamps surface gpu_waves tiers costs faults
        island)
    set(api gl)
    if(UNDINE_SANITIZE AND NOT test STREQUAL river)
        continue()
    elseif(test MATCHES "underwater|shore|river|gpu_waves|tiers")
        set(api es)
    endif()
    add_executable(render_${test} render/${test}.c)
    target_link_libraries(render_${test} PRIVATE test_pictures)
    add_test(NAME render_${test}_${api} COMMAND render_${test})
    set_tests_properties(render_${test}_${api} PROPERTIES COST 100 ENVIRONMENT
        "UNDINE_GL=${api};MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLES_VERSION_OVERRIDE=3.0;${leak_options}")
endforeach()

add_executable(gl_twin EXCLUDE_FROM_ALL engines/gl_twin.c ../examples/vulkan/shot.c)
target_link_libraries(gl_twin PRIVATE undine_stage)

set(python_tests command/test_command.py command/test_files.py command/test_bodies.py command/test_weather.py
    command/test_wakes.py command/test_terrain.py command/test_shores.py command/test_rivers.py
    command/test_exports.py)
if(NOT UNDINE_SANITIZE)
    list(APPEND python_tests project/test_project.py install/test_install.py faults/test_arguments.py
        faults/test_surroundings.py examples/test_examples.py examples/test_physics.py
        examples/test_network.py command/test_films.py viewer/test_viewer.py bindings/test_languages.py
        compatibility/test_compatibility.py)
endif()
foreach(test ${python_tests})
    get_filename_component(name ${test} NAME_WE)
    add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${test})
    set_tests_properties(${name} PROPERTIES COST 100 ENVIRONMENT "PYTHONDONTWRITEBYTECODE=1;UNDINE_BUILD=${PROJECT_BINARY_DIR};${leak_options}")
endforeach()

if(NOT UNDINE_SANITIZE)
    set_property(TEST render_island_gl test_project test_surroundings APPEND PROPERTY ENVIRONMENT GALLIUM_NOOP=1)
    add_test(NAME mcp COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/mcp/server.test.js)
    set_tests_properties(mcp PROPERTIES COST 100 ENVIRONMENT UNDINE_BUILD=${PROJECT_BINARY_DIR})
endif()
