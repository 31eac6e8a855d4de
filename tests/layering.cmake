# Fails on an include that points the wrong way. LAYERS lists "folder=layer,layer,...": what each folder may include.
cmake_minimum_required(VERSION 4.4)

# The places that alone may use a library, by the start of its headers' names.
set(confined
    "Eigen/=core/numerics/linear_algebra.cpp"
    "boost/=core/numerics/.*\\.cpp"
    "SQLiteCpp/|sqlite3=core/store/"
    "Q[A-Za-z]*(Chart|Series|Axis)=ui/charts/"
    "Q=ui/|core/(ingest|usecases|jobs)/")

foreach(entry IN LISTS LAYERS)
    string(REGEX MATCH "(.*)=(.*)" entry ${entry})
    set(folder ${CMAKE_MATCH_1})
    string(REPLACE "," ";" allowed ${CMAKE_MATCH_2})
    file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/${folder}/*.cpp ${ROOT}/${folder}/*.h)
    foreach(source IN LISTS sources)
        file(STRINGS ${ROOT}/${source} includes REGEX "^#include ")
        foreach(line IN LISTS includes)
            if(line MATCHES "\"(([^/]*)/.*)\"")
                if(NOT CMAKE_MATCH_2 IN_LIST allowed)
                    message(SEND_ERROR " ${source} may not include ${CMAKE_MATCH_1}")
                endif()
            endif()
            foreach(rule IN LISTS confined)
                string(REGEX MATCH "(.*)=(.*)" rule "${rule}")
                set(library "${CMAKE_MATCH_1}")
                set(places "${CMAKE_MATCH_2}")
                if(line MATCHES "<(${library})" AND NOT source MATCHES "^(${places})")
                    message(SEND_ERROR " ${source} may not have ${line}")
                endif()
            endforeach()
        endforeach()
    endforeach()
endforeach()
