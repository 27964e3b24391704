#include "io/species/encoding_report.h"

#include "text/fill.h"

namespace grownups::io {

void EncodingReport::consider(const QString& words, const DecodedText& file)
{
    constexpr qsizetype mostKept = 3;
    constexpr qsizetype longestKept = 40;
    if (doubtfulWords.size() < mostKept && file.mayMisread(words)) {
        name = file.encoding;
        doubtfulWords << words.left(longestKept);
        doubtfulWords.removeDuplicates();
    }
}

std::optional<text::Finding> EncodingReport::finding() const
{
    const QString words = doubtfulWords.join(u", ");
    if (words.isEmpty() || (isChosen && !words.contains(QChar::ReplacementCharacter))) {
        return std::nullopt;
    }
    return text::Finding{
        .code = QStringLiteral("doubtful-encoding"),
        .message = text::fill(tr("It was read as %1, which gives: %2. If that looks wrong, choose "
                                 "another encoding."),
                              name, words)};
}

} // namespace grownups::io
