file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(grownups-bench ${sources} ${PROJECT_SOURCE_DIR}/tests/support/random_use.cpp)
target_include_directories(grownups-bench PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(grownups-bench PRIVATE grownups_app test_support)
target_precompile_headers(grownups-bench PRIVATE <QApplication> <QTest> <QUndoStack>)

add_executable(empty-window programs/empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Charts)
add_executable(empty-command programs/empty_command.cpp)
target_link_libraries(empty-command PRIVATE Qt6::Core)

add_library(probe MODULE programs/probe.cpp)
target_include_directories(probe PRIVATE .)
target_link_libraries(probe PRIVATE Qt6::Widgets)
set_target_properties(probe PROPERTIES AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/probe/generic)
add_dependencies(generated_headers probe_autogen)

add_dependencies(grownups-bench grownups grownups-cli empty-window empty-command probe)
