# The standard headers that nearly every file needs.
set(HASHMARK_STANDARD_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <random> <span>
    <stop_token> <string> <unordered_map> <variant> <vector>)

# Makes a static library of every source under `folder`.
#
# USES names the layers that it may include, beside those that they may. The "layering" test holds it to that.
function(hashmark_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(hashmark_${name} STATIC ${sources})
    target_include_directories(hashmark_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)

    set(allowed ${name})
    foreach(layer IN LISTS arg_USES)
        target_link_libraries(hashmark_${name} PUBLIC hashmark_${layer})
        get_target_property(inherited hashmark_${layer} HASHMARK_ALLOWED_LAYERS)
        list(APPEND allowed ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(hashmark_${name} PROPERTIES HASHMARK_ALLOWED_LAYERS "${allowed}")
    target_link_libraries(hashmark_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    list(JOIN allowed "," allowedText)
    file(RELATIVE_PATH relativeFolder ${PROJECT_SOURCE_DIR} ${folder})
    set_property(GLOBAL APPEND PROPERTY HASHMARK_LAYERS "${relativeFolder}=${allowedText}")
endfunction()

# Compiles into `target` the source that `script` writes from `inputs`, again whenever one of them changes.
function(hashmark_generate target script)
    cmake_path(GET script STEM stem)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/${stem}.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-DINPUTS=${ARGN}" -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/cmake/${script}
        DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
