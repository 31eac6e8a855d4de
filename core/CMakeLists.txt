set(core ${CMAKE_CURRENT_SOURCE_DIR})

hashmark_layer(numerics ${core}/numerics
    PUBLIC Threads::Threads PRIVATE Eigen3::Eigen Boost::headers PkgConfig::Highway)
hashmark_layer(football ${core}/football USES numerics PRIVATE PkgConfig::xxHash)
hashmark_layer(ingest ${core}/ingest USES football
    PRIVATE Qt6::Network ZLIB::ZLIB libcsv LibArchive::LibArchive LibXml2::LibXml2)
hashmark_layer(store ${core}/store USES football PRIVATE SQLiteCpp SQLite3::SQLite3)
hashmark_layer(ratings ${core}/ratings USES football)
hashmark_layer(projection ${core}/projection USES ratings PRIVATE cereal::cereal)
hashmark_layer(prospects ${core}/prospects USES projection PRIVATE cereal::cereal)
hashmark_layer(turnover ${core}/turnover USES football PRIVATE cereal::cereal)
hashmark_layer(usecases ${core}/usecases USES ingest store projection prospects turnover PRIVATE Qt6::Core)
hashmark_layer(jobs ${core}/jobs USES numerics PUBLIC Qt6::Core)

target_link_libraries(hashmark_usecases PRIVATE PkgConfig::XlsxWriter)
set_target_properties(hashmark_jobs PROPERTIES AUTOMOC ON)
foreach(layer IN ITEMS numerics projection)
    target_compile_options(hashmark_${layer} PRIVATE ${HASHMARK_HOT_OPTIONS})
endforeach()
foreach(layer IN ITEMS numerics football ingest store projection prospects turnover usecases)
    target_precompile_headers(hashmark_${layer} PRIVATE ${HASHMARK_STANDARD_HEADERS})
endforeach()

# Highway includes each of these files again for every instruction set.
file(GLOB kernels CONFIGURE_DEPENDS ${core}/numerics/*kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
    # Or every vector is kept on the stack, and checked each time that it is used.
    set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize-address-use-after-scope")
endif()

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/migrations/*.sql)
hashmark_generate(hashmark_store EmbedMigrations.cmake ${migrations})

file(GLOB_RECURSE modelSources CONFIGURE_DEPENDS numerics/* football/* ratings/* projection/* prospects/* turnover/*)
hashmark_generate(hashmark_usecases HashAlgorithm.cmake ${modelSources})
