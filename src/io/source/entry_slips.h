#pragma once

#include "io/source/enum_values.h"
#include "io/source/macro_expander.h"

namespace grownups::io {

/// What would make an entry be misread without a word, since its arguments are told by their shapes
/// and its constants by their names.
struct EntrySlips {
    Q_DECLARE_TR_FUNCTIONS(EntrySlips)

public:
    static EntrySlips of(const CToken& call, const std::vector<CTokens>& arguments,
                         const MacroExpander& macros, const EnumValues& enums);

    QStringList errors;
    QStringList warnings;
};

} // namespace grownups::io
