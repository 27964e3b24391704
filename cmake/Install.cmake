include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/grownups)

# The games, translations, lessons and manual are inside the programs.
install(TARGETS grownups grownups-cli)
# For a Qt outside the system's own folders.
set_target_properties(grownups grownups-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Debian wants manual pages and change logs compressed, with no date inside.
function(grownups_install_compressed file destination)
    cmake_path(GET file FILENAME name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

if(UNIX)
    set(data ${CMAKE_INSTALL_DATADIR})
    foreach(program grownups grownups-cli)
        grownups_install_compressed(${PROJECT_SOURCE_DIR}/resources/man/${program}.6
            ${CMAKE_INSTALL_MANDIR}/man6)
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
