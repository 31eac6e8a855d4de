# packaging/debian-packages.txt names the Debian package of each.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Charts Svg PrintSupport)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(SQLite3 3.35 REQUIRED)
find_package(SQLiteCpp 3.2 REQUIRED)
# SQLiteCpp's own files link SQLite by this older name.
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION)
find_package(ZLIB REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(LibArchive 3.4 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(cereal REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy>=1.0.3)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)

find_library(LIBCSV_LIBRARY csv REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
add_library(libcsv UNKNOWN IMPORTED)
set_target_properties(libcsv PROPERTIES
    IMPORTED_LOCATION ${LIBCSV_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${LIBCSV_INCLUDE_DIR})
