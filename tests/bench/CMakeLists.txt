find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(hashmark-bench ${sources})
target_compile_definitions(hashmark-bench PRIVATE HASHMARK_BENCH_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(hashmark-bench PRIVATE hashmark_ui benchmark::benchmark PkgConfig::Highway)
