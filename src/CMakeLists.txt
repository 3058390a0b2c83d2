# libundine: the core.
add_library(undine STATIC
    base/error.c base/float_mode.c base/handles.c base/hash.c base/jobs.c base/memory.c base/pool.c base/registry.c
    base/sized.c base/sort.c base/spelling.c base/stream.c base/table.c base/threads.c
    math/cholesky.c math/cpu.c math/elementary.c math/fft_plan.c math/lanes_plan.c math/rotation.c math/shell.c
    settings/by_name.c settings/check.c settings/presets.c settings/storage.c settings/generated/tables.c
    waves/bands.c waves/blend.c waves/clock.c waves/decay.c waves/fields.c waves/gerstner.c waves/groups.c waves/laws.c
    waves/measured.c waves/model.c waves/modes.c waves/patterns.c waves/rings.c waves/spectrum.c waves/tide.c
    waves/tiles.c waves/weather.c
    ground/carving.c ground/cells.c ground/column.c ground/convex.c ground/escape.c ground/ground.c ground/mesh.c
    ground/outline.c ground/primitives.c ground/prop.c ground/terrain.c ground/triangles.c ground/volume.c ground/atlas.c
    shore/bake.c shore/coast.c shore/flood.c shore/march.c shore/read.c shore/shore.c shore/shoreline.c shore/survey.c
    shore/trains.c shore/ways.c
    river/carry.c river/carve.c river/channel.c river/course.c river/discharge.c river/handover.c river/lay.c river/network.c river/plan.c
    river/rapids.c river/river.c river/solve.c river/spline.c river/streams.c river/window.c river/guide.c
    wake/brush.c wake/churns.c wake/patch.c wake/step.c
    surface/describe.c surface/describe_ground.c surface/open_waves.c surface/query.c surface/ray.c
    surface/ride.c surface/route.c surface/surface.c surface/surface_hash.c surface/volumes.c surface/waters.c
    surface/describe_modes.c surface/describe_weather.c surface/wake_copies.c surface/wakes.c surface/zones.c
    surface/describe_shore.c surface/shore_layer.c surface/describe_river.c surface/river_layer.c surface/river_points.c
    surface/river_flow.c surface/slab.c surface/grouping.c surface/sound.c surface/yielding.c
    hull/assemble.c hull/balance.c hull/fit.c hull/holds.c hull/hull.c hull/hydrostatics.c hull/inside.c hull/lattice.c
    hull/simplify.c hull/skin.c hull/tessellate.c hull/wrap.c
    buoyancy/boat.c buoyancy/hull_loads.c buoyancy/loads.c
    bodies/berth.c bodies/body.c bodies/churn.c bodies/contacts.c bodies/dynamics.c bodies/stir.c bodies/weigh.c
    world/edit_bodies.c world/edit_exclusions.c world/edit_ground.c world/edit_hulls.c world/edit_waters.c world/lakes.c
    world/edit_waves.c world/edit_weather.c world/move_bodies.c world/read_bodies.c world/stages.c world/world.c
    world/edit_wakes.c world/step_wakes.c world/stirs.c world/wake_sites.c world/clock.c world/hash_parts.c
    world/in_place.c world/bakes.c world/batch.c world/edit_rivers.c world/joins.c world/rivers.c world/upheaval.c
    snapshot/bakes.c snapshot/envelope.c snapshot/bodies.c snapshot/fields.c snapshot/snapshot.c snapshot/wakes.c snapshot/waters.c)
add_library(undine::undine ALIAS undine)
set_target_properties(undine PROPERTIES EXPORT_NAME undine)
target_include_directories(undine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(undine PRIVATE ${libm})
undine_strict(undine)

if(Threads_FOUND)
    target_link_libraries(undine PRIVATE Threads::Threads)
endif()

# The kernels are compiled once for each instruction set that math/cpu.h lists for the target.
include(CheckCSourceCompiles)
check_c_source_compiles("#if !defined(__x86_64__) && !defined(_M_X64)\n#error\n#endif\nint main(void) {}" UNDINE_X64)
check_c_source_compiles("#if !defined(__aarch64__) && !defined(_M_ARM64)\n#error\n#endif\nint main(void) {}" UNDINE_ARM64)
check_c_source_compiles("#if !defined(__wasm_simd128__)\n#error\n#endif\nint main(void) {}" UNDINE_WASM_SIMD)
if(UNDINE_X64 AND UNDINE_AVX512)
    set(vector_sets SSE2 AVX2 AVX512)
elseif(UNDINE_X64)
    set(vector_sets SSE2 AVX2)
elseif(UNDINE_ARM64)
    set(vector_sets NEON)
elseif(UNDINE_WASM_SIMD)
    set(vector_sets WASM)
endif()

foreach(simd SCALAR ${vector_sets})
    add_library(undine_${simd} OBJECT
        ground/atlas_kernel.c ground/terrain_kernel.c surface/river_kernel.c surface/river_fade_kernel.c
        waves/transform_kernel.c surface/open_waves_kernel.c surface/gerstner_kernel.c buoyancy/panels_kernel.c
        surface/shore_heights_kernel.c surface/shore_motion_kernel.c
        wake/solver_kernel.c)
    target_include_directories(undine_${simd} PRIVATE ${PROJECT_SOURCE_DIR}/include .)
    target_compile_definitions(undine_${simd} PRIVATE UN_SIMD_${simd})
    string(TOLOWER ${simd}_flags flags)
    target_compile_options(undine_${simd} PRIVATE ${${flags}})
    undine_strict(undine_${simd})
    target_sources(undine PRIVATE $<TARGET_OBJECTS:undine_${simd}>)
endforeach()
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # The surf passes structs of vectors by value, which GCC would otherwise copy through memory. GCC 12 has also
    # been seen to give wrong answers there by letting local arrays share the stack.
    set_source_files_properties(surface/shore_heights_kernel.c surface/shore_motion_kernel.c PROPERTIES
        COMPILE_OPTIONS "--param=sra-max-scalarization-size-Ospeed=4096;-fstack-reuse=none")
endif()
