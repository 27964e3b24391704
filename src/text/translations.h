#pragma once

#include "core/enum_words.h"

#include <cstdint>

namespace grownups {

enum class Language : std::uint8_t { English, German, Japanese };
template <>
inline constexpr auto enumWords<Language> = std::to_array<std::string_view>({"en", "de", "ja"});

namespace text {

/// Gives the running application its words and number formats, in place of any it had. Even
/// English needs this, for its plural forms.
void installTranslations(Language language = Language::English);
Language currentLanguage();
/// The first of the user's own that there is a translation for.
Language systemLanguage();

} // namespace text

} // namespace grownups
