# The source is in English, so its own catalog needs only the plural forms. The command line is
# English only, so that scripts and their logs read the same everywhere.
set(layers src/text src/io src/document src/models src/views src/app)
set(lesson_words ${PROJECT_BINARY_DIR}/lesson_words.cpp)
set(list_lesson_words ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/resources/lessons
    -DOUTPUT=${lesson_words} -P cmake/LessonWords.cmake)
set(update $<TARGET_FILE:Qt6::lupdate> -silent -no-obsolete -locations none -I src ui ${layers}
    ${lesson_words})
file(GLOB translated CONFIGURE_DEPENDS translations/*.ts)
list(FILTER translated EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND ${list_lesson_words}
    COMMAND ${update} src/cli -pluralonly -ts translations/grownups_en.ts
    COMMAND ${update} -ts ${translated}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# For the lint: what the catalogs should hold.
add_custom_target(list_messages
    COMMAND ${list_lesson_words}
    COMMAND ${update} -ts ${PROJECT_BINARY_DIR}/messages.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_dependencies(generated_headers list_messages)
