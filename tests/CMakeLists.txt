add_library(test_support STATIC support/games.cpp support/record.cpp support/suite.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC GROWNUPS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC grownups_io Qt6::Test)

# One executable for the *_test.cpp files of some folders, and a CTest test for each file:
# growth_test.cpp holds the class GrowthTest.
function(grownups_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FOLDERS;SOURCES;USES;HEADERS")
    list(TRANSFORM tests_FOLDERS APPEND /*_test.cpp)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${tests_FOLDERS})
    add_executable(${name} ${tests_SOURCES} ${suites})
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${suites}")
    target_link_libraries(${name} PRIVATE test_support ${tests_USES})
    target_precompile_headers(${name} PRIVATE <QTest> ${tests_HEADERS})
    add_dependencies(generated_headers ${name}_autogen)
    # Optimising the tests themselves would cost more time than it saves.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    foreach(file ${suites})
        file(STRINGS ${file} declaration REGEX "^class [A-Za-z]+Test ")
        string(REGEX MATCH "[A-Za-z]+Test" suite "${declaration}")
        add_test(NAME ${suite} COMMAND ${name} ${suite})
    endforeach()
endfunction()

grownups_tests(rules-tests FOLDERS core text io cli SOURCES rules_main.cpp USES grownups_cli)
add_dependencies(rules-tests grownups-cli)

grownups_tests(window-tests FOLDERS document models views app
    SOURCES window_main.cpp support/derived_record.cpp support/painted_words.cpp
        support/programs.cpp support/random_use.cpp support/window.cpp
    USES grownups_app
    HEADERS <QAbstractItemView> <QApplication> <QChartView> <QMainWindow> <QUndoStack>)
add_dependencies(window-tests grownups grownups-cli)
set_source_files_properties(app/install_test.cpp PROPERTIES COMPILE_DEFINITIONS
    "GROWNUPS_CMAKE=\"${CMAKE_COMMAND}\";GROWNUPS_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")
