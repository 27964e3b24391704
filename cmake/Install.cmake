include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/grownups)

# The games, translations, lessons and manual are inside the programs.
install(TARGETS grownups grownups-cli)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(UNIX)
    set(data ${CMAKE_INSTALL_DATADIR})
    # Debian wants manual pages compressed, and man reads them either way.
    foreach(program grownups grownups-cli)
        set(page ${PROJECT_SOURCE_DIR}/resources/man/${program}.6)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
        file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${program}.6.gz PATHS ${page}
            FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
        install(FILES ${PROJECT_BINARY_DIR}/${program}.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
        install(FILES resources/completion/grownups.bash
            DESTINATION ${data}/bash-completion/completions RENAME ${program})
    endforeach()
endif()

if(UNIX AND NOT APPLE)
    set(desktop resources/desktop/${GROWNUPS_APP_ID})
    install(FILES ${desktop}.desktop DESTINATION ${data}/applications)
    install(FILES ${desktop}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${desktop}.xml DESTINATION ${data}/mime/packages)
    install(FILES resources/icons/grownups.svg
        DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${GROWNUPS_APP_ID}.svg)
endif()
