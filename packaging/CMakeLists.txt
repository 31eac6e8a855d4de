include(GNUInstallDirs)
string(TOLOWER ${PROJECT_NAME} package)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})

install(TARGETS hashmark hashmark-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})

set(CPACK_PACKAGE_NAME ${package})
set(CPACK_PACKAGE_VENDOR "The Hashmark project")
set(CPACK_PACKAGE_CONTACT "The Hashmark project <hashmark@localhost>")
set(CPACK_PACKAGE_DESCRIPTION
    "Projects players three seasons ahead, ranks draft prospects, and charts when
each team gives the ball away. It has a window and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")

if(WIN32 OR APPLE)
    # Untested. Qt's deployment tool copies its libraries and plugins beside the window.
    qt_generate_deploy_app_script(TARGET hashmark FILENAME_VARIABLE deployment NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deployment})
    if(WIN32)
        target_sources(hashmark PRIVATE windows/utf8.manifest)
        target_sources(hashmark-cli PRIVATE windows/utf8.manifest)
        install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QOffscreenIntegrationPlugin DESTINATION plugins/platforms)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR DragNDrop)
    endif()
else()
    install(FILES linux/hashmark.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES linux/org.hashmark.Hashmark.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES linux/copyright DESTINATION ${documents})
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/hashmark.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    foreach(page IN ITEMS hashmark.1 hashmark-cli.1)
        set(source ${CMAKE_CURRENT_SOURCE_DIR}/linux/${page})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        # A raw archive holds no names, and refuses the default encoding for them.
        file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz PATHS ${source} FORMAT raw COMPRESSION GZip
            ENCODING OEM)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()

    # A compiler that is not the system's has newer run-time libraries, which the programs take with them.
    foreach(library IN ITEMS libstdc++.so.6 libgcc_s.so.1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
            OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(NOT IS_ABSOLUTE "${found}")
            continue()
        endif()
        file(REAL_PATH ${found} found)
        if(NOT found MATCHES "^(/usr)?/lib")
            set(stripped ${CMAKE_CURRENT_BINARY_DIR}/${library})
            execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped} ${found} COMMAND_ERROR_IS_FATAL ANY)
            install(FILES ${stripped} DESTINATION lib/${package})
            set_target_properties(hashmark hashmark-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib/${package})
        endif()
    endforeach()

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION science)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which no linker records.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, ca-certificates, hicolor-icon-theme")
endif()
include(CPack)
