file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(hashmark-cli ${commands})
target_link_libraries(hashmark-cli PRIVATE hashmark_ui CLI11::CLI11)
target_compile_definitions(hashmark-cli PRIVATE HASHMARK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hashmark-cli PRIVATE ${HASHMARK_STANDARD_HEADERS})

add_executable(hashmark WIN32 MACOSX_BUNDLE window.cpp)
target_link_libraries(hashmark PRIVATE hashmark_ui)
target_compile_definitions(hashmark PRIVATE HASHMARK_VERSION="${PROJECT_VERSION}")
