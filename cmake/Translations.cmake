# The source is in English, so its own catalog needs only the plural forms.
set(update $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I src src ui)
add_custom_target(update_translations
    COMMAND ${update} -pluralonly -ts translations/grownups_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
