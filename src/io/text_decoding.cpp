#include "io/text_decoding.h"

#include "io/input_error.h"
#include "text/fill.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace grownups::io {

namespace {

QString detectedEncoding(const QByteArray& bytes)
{
    // ICU is sure of UTF-8 only after four letters beyond ASCII, and would take English with a
    // single accent for Latin-1. So it is shown the text four times.
    const QByteArray sample = bytes.repeated(4);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), static_cast<int32_t>(sample.size()),
                   &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (match == nullptr) {
        throw InputError(DecodedText::tr("It is not text in any known encoding."));
    }
    return QString::fromLatin1(ucsdet_getName(match, &status));
}

} // namespace

DecodedText DecodedText::of(const QByteArray& bytes, const QString& encoding)
{
    const QString name = encoding.isEmpty() ? detectedEncoding(bytes) : encoding;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(name.toUtf8().constData(), &status));
    if (converter.isNull() != 0) {
        throw InputError(text::fill(
            tr("\"%1\" is not an encoding such as UTF-8, windows-1252 or Shift_JIS."), name));
    }
    const icu::UnicodeString letters(bytes.constData(), static_cast<int32_t>(bytes.size()),
                                     converter.getAlias(), status);
    return {QStringView(letters.getBuffer(), letters.length())
                .toString()
                .replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
                .replace(u'\r', u'\n')
                .remove(u'\ufeff'),
            name};
}

bool DecodedText::mayMisread(QStringView words) const
{
    return encoding.startsWith(u"UTF", Qt::CaseInsensitive)
               ? words.contains(QChar::ReplacementCharacter)
               : std::ranges::any_of(words, [](QChar letter) { return letter > u'\x7f'; });
}

} // namespace grownups::io
