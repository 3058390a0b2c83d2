find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)

# FFTW is GPL, so it is linked here and nowhere else.
add_executable(undine_bench main.c timing.c waves.c fftw_waves.c queries.c rivers.c scalar_queries.c floaters.c costs.c
    wakes.c fftw_wake.c bakes.c scaling.c shores.c)
target_sources(undine_bench PRIVATE drawing.c tally.c ../tests/support/gl_meter.c)
target_include_directories(undine_bench PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests/support)
target_link_libraries(undine_bench PRIVATE undine_stage PkgConfig::FFTW ${libm})
undine_strict(undine_bench)

# The baselines get all that this machine has, including the fused arithmetic that Undine denies itself.
set_source_files_properties(fftw_waves.c fftw_wake.c scalar_queries.c PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-ffp-contract=fast")
