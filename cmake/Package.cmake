set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME grownups)
set(CPACK_PACKAGE_CONTACT "Grownups developers <developers@grownups.invalid>"
    CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer of how NetHack's monsters grow up")
set(CPACK_PACKAGE_DESCRIPTION
"Grownups shows what a monster will become, when, and why. It draws every
family of monsters, follows a real pet, works out its fights, and has lessons
on chance and a command line. It knows NetHack 5.0.0, 3.6.7 and 3.4.3, and
ten variants.

It is not an official NetHack product.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The scan of libraries cannot see Qt's own translations, a Japanese font, or what files the
# icon and the file type.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-translations-l10n, \
fonts-ipaexfont-gothic | fonts-noto-cjk | fonts-japanese-gothic, \
hicolor-icon-theme, shared-mime-info, desktop-file-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libfile-mimeinfo-perl, qt6-wayland")

install(FILES resources/debian/copyright TYPE DOC)
configure_file(resources/debian/changelog.in changelog @ONLY)
# Debian wants it compressed, with no date inside.
execute_process(COMMAND gzip -9nfk ${PROJECT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz TYPE DOC)

include(CPack)
