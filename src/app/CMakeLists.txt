grownups_layer(app USES grownups_views)
set_target_properties(grownups_app PROPERTIES AUTOMOC ON)
target_precompile_headers(grownups_app REUSE_FROM grownups_views)

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/app/*.ui)
grownups_forms(grownups_app ${forms})

add_executable(grownups WIN32 main.cpp)
target_link_libraries(grownups PRIVATE grownups_app)
target_compile_definitions(grownups PRIVATE GROWNUPS_APP_ID="${GROWNUPS_APP_ID}")
grownups_source(grownups)
