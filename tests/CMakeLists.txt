find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One program holds every test class, since linking and Qt's headers cost more than the tests. CTest runs it once for
# each file, as in `hashmark-tests loess_test`.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_executable(hashmark-tests ${tests} ${support})
target_link_libraries(hashmark-tests PRIVATE hashmark_ui Qt6::Test Qt6::Network rapidcheck SQLiteCpp ZLIB::ZLIB
    PkgConfig::Highway PkgConfig::XlsxWriter LibArchive::LibArchive)
target_compile_definitions(hashmark-tests PRIVATE
    HASHMARK_CLI="$<TARGET_FILE:hashmark-cli>" HASHMARK_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(hashmark-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_precompile_headers(hashmark-tests PRIVATE ${HASHMARK_STANDARD_HEADERS} <QTest> <QtWidgets> <rapidcheck.h>)
set_target_properties(hashmark-tests PROPERTIES AUTOMOC ON)
add_dependencies(hashmark-tests hashmark-cli)

add_executable(hashmark-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(hashmark-screenshots PRIVATE hashmark_ui Qt6::Test)

foreach(file IN LISTS tests)
    cmake_path(GET file STEM stem)
    string(REGEX REPLACE "_test\\.cpp$" "" name ${file})
    add_test(NAME ${name} COMMAND hashmark-tests ${stem})
endforeach()

get_property(layers GLOBAL PROPERTY HASHMARK_LAYERS)
set(layering ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
add_test(NAME layering COMMAND ${CMAKE_COMMAND} "-DLAYERS=${layers}" -DROOT=${PROJECT_SOURCE_DIR} -P ${layering})
# The same check must object if the store may no longer use what it does.
add_test(NAME layering/objects
    COMMAND ${CMAKE_COMMAND} "-DLAYERS=core/store=store;core/football=football,numerics" -DROOT=${PROJECT_SOURCE_DIR} -P ${layering})
set_tests_properties(layering/objects PROPERTIES PASS_REGULAR_EXPRESSION "may not include football/")
