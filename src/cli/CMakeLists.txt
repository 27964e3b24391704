grownups_layer(cli USES grownups_io)
target_precompile_headers(grownups_cli REUSE_FROM grownups_text)

add_executable(grownups-cli main.cpp)
target_link_libraries(grownups-cli PRIVATE grownups_cli)
grownups_source(grownups-cli)
