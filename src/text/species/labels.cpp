#include "text/species/labels.h"

#include <QCoreApplication>

namespace grownups::text {
namespace {

// clang-format off
constexpr std::array sexLabels{
    QT_TRANSLATE_NOOP("Sex", "male"), QT_TRANSLATE_NOOP("Sex", "female"),
};

constexpr std::array sizeLabels{
    QT_TRANSLATE_NOOP("Size", "tiny"), QT_TRANSLATE_NOOP("Size", "small"),
    QT_TRANSLATE_NOOP("Size", "medium"), QT_TRANSLATE_NOOP("Size", "large"),
    QT_TRANSLATE_NOOP("Size", "huge"), QT_TRANSLATE_NOOP("Size", "gigantic"),
};

constexpr std::array colorLabels{
    QT_TRANSLATE_NOOP("Color", "black"), QT_TRANSLATE_NOOP("Color", "red"),
    QT_TRANSLATE_NOOP("Color", "green"), QT_TRANSLATE_NOOP("Color", "brown"),
    QT_TRANSLATE_NOOP("Color", "blue"), QT_TRANSLATE_NOOP("Color", "magenta"),
    QT_TRANSLATE_NOOP("Color", "cyan"), QT_TRANSLATE_NOOP("Color", "gray"),
    QT_TRANSLATE_NOOP("Color", "orange"), QT_TRANSLATE_NOOP("Color", "bright green"),
    QT_TRANSLATE_NOOP("Color", "yellow"), QT_TRANSLATE_NOOP("Color", "bright blue"),
    QT_TRANSLATE_NOOP("Color", "bright magenta"), QT_TRANSLATE_NOOP("Color", "bright cyan"),
    QT_TRANSLATE_NOOP("Color", "white"),
};

// clang-format on

template <WordEnum E>
QString translated(const char* context, const std::array<const char*, enumCount<E>>& labels,
                   E value)
{
    return QCoreApplication::translate(context, entryFor(value, labels));
}

} // namespace

QString label(Sex value)
{
    return translated("Sex", sexLabels, value);
}

QString label(Size value)
{
    return translated("Size", sizeLabels, value);
}

QString label(Color value)
{
    return translated("Color", colorLabels, value);
}

} // namespace grownups::text
