grownups_layer(core)
target_precompile_headers(grownups_core PRIVATE
    <algorithm> <bitset> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
    <vector>)
