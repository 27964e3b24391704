# The source is in English, so its own catalog needs only the plural forms. The command line is
# English only, so that scripts and their logs read the same everywhere.
set(layers src/text src/io src/document src/models src/views src/app)
set(update $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I src ui ${layers})
file(GLOB translated CONFIGURE_DEPENDS translations/*.ts)
list(FILTER translated EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND ${update} src/cli -pluralonly -ts translations/grownups_en.ts
    COMMAND ${update} -ts ${translated}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# For the lint: what the catalogs should hold.
add_custom_target(list_messages
    COMMAND ${update} -ts ${PROJECT_BINARY_DIR}/messages.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_dependencies(generated_headers list_messages)
