include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/grownups)

# The games, translations, lessons and manual are inside the programs.
install(TARGETS grownups grownups-cli)
# For a Qt outside the system's own folders.
set_target_properties(grownups grownups-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(UNIX)
    set(data ${CMAKE_INSTALL_DATADIR})
    set(man ${PROJECT_BINARY_DIR}/man)
    set(manual_pages ${man}/grownups.6.gz ${man}/grownups-cli.6.gz)
    add_custom_command(OUTPUT ${manual_pages}
        COMMAND ${CMAKE_COMMAND} -DWINDOW=$<TARGET_FILE:grownups> -DCLI=$<TARGET_FILE:grownups-cli>
            -DVERSION=${PROJECT_VERSION} -DDATE=${GROWNUPS_RELEASE_DATE} -DOUTPUT=${man}
            -P ${PROJECT_SOURCE_DIR}/cmake/ManualPages.cmake
        DEPENDS grownups grownups-cli cmake/ManualPages.cmake
            resources/man/grownups.6.in resources/man/grownups-cli.6.in
        VERBATIM)
    add_custom_target(manual_pages ALL DEPENDS ${manual_pages})
    install(FILES ${manual_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    foreach(program grownups grownups-cli)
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
