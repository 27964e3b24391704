grownups_layer(core)
target_precompile_headers(grownups_core PRIVATE
    <algorithm> <bitset> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
    <vector>)
# The other layers mostly call Qt, and the presets build them quickly at -O1. Below -O3, GCC does not
# vectorise the forecast's inner loop.
target_compile_options(grownups_core PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
# The rules are many small functions, which GCC would not inline in position-independent code.
target_compile_options(grownups_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
