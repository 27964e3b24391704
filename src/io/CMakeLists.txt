grownups_layer(io USES grownups_text)
target_precompile_headers(grownups_io REUSE_FROM grownups_text)

file(GLOB_RECURSE games CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/games/*)
qt_add_resources(grownups_io games PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    OPTIONS --no-compress FILES ${games})

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.grownups)
qt_add_resources(grownups_io lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})

qt_add_resources(grownups_io constants PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/constants.tsv)

target_link_libraries(grownups_io PRIVATE ICU::i18n ICU::uc ZLIB::ZLIB)
