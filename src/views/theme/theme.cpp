#include "views/theme/theme.h"

#include "views/theme/flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace grownups {

namespace {

struct Colours {
    QRgb window;
    QRgb card;
    QRgb border;
    QRgb text;
    QRgb muted;
    QRgb accent;
    QRgb onAccent;
    QRgb marker;
    QRgb whatIf;
};

constexpr Colours light{0xf3f5f9, 0xffffff, 0xd5dae4, 0x1b2230, 0x58637a,
                        0x1f5fd1, 0xffffff, 0xad4a05, 0x7436b5};

constexpr Colours night{0x12161e, 0x1b212c, 0x3a4356, 0xe8ecf4, 0xa5afc2,
                        0x82b1ff, 0x0d1420, 0xffab66, 0xcfa6ff};
constexpr Colours contrast{0x000000, 0x000000, 0xc8c8c8, 0xffffff, 0xe6e6e6,
                           0x66d9ff, 0x000000, 0xffdd33, 0xe6b3ff};

QPalette paletteOf(const Colours& colours)
{
    QPalette palette(colours.card, colours.window);
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, blend(colours.card, colours.window, 0.6));
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.marker);
    palette.setColor(whatIfRole, colours.whatIf);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::ToolTipText, colours.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.muted, colours.card, 0.35));
    }
    return palette;
}

} // namespace

Theme::Theme(const QPalette& palette)
    : dark(palette.color(QPalette::Base).lightness() < 128),
      window(palette.color(QPalette::Window)),
      card(palette.color(QPalette::Base)),
      border(palette.color(QPalette::Mid)),
      grid(blend(card, border, dark ? 0.35 : 0.45)),
      text(palette.color(QPalette::Text)),
      muted(palette.color(QPalette::PlaceholderText)),
      accent(palette.color(QPalette::Highlight)),
      onAccent(palette.color(QPalette::HighlightedText)),
      accentSoft(blend(card, accent, dark ? 0.2 : 0.12)),
      marker(palette.color(QPalette::LinkVisited)),
      whatIf(palette.color(whatIfRole)),
      whatIfSoft(blend(card, whatIf, dark ? 0.16 : 0.09)),
      danger(dark ? 0xff9a90 : 0xb3261e),
      tile(dark ? 0x0b0e14 : 0x171c28)
{
}

Theme Theme::current()
{
    return Theme(QApplication::palette());
}

QColor Theme::series(std::size_t index) const
{
    const std::array<QColor, 6> colours{accent,
                                        marker,
                                        dark ? 0x4fd1a5 : 0x00785a,
                                        dark ? 0xe9a0d0 : 0xa03a80,
                                        dark ? 0xe6d55a : 0x756500,
                                        muted};
    return colours.at(index % colours.size());
}

QColor Theme::scale(double share) const
{
    using Stops = std::array<QRgb, 3>;
    const Stops stops =
        dark ? Stops{0x1d2440, 0x14504f, 0x655a12} : Stops{0xfff8cf, 0x9fdcc4, 0x86a5ec};
    return share < 0.5 ? blend(stops[0], stops[1], share * 2)
                       : blend(stops[1], stops[2], share * 2 - 1);
}

void applyTheme(ThemeChoice choice)
{
    // Asked before the first palette is set, since that hides the system's for good.
    static const bool systemIsDark =
        QApplication::palette().color(QPalette::Window).lightness() < 128;
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(paletteOf(
        entryFor(choice, std::array{systemIsDark ? night : light, light, night, contrast})));
    QToolTip::setPalette(QApplication::palette());
}

QColor glyphColor(Color color)
{
    // Lighter than a terminal's, so that black and blue can be read too.
    constexpr std::array<QRgb, enumCount<Color>> colours{
        0x8691a6, 0xff6464, 0x4fc463, 0xd9a05b, 0x6389ff, 0xd573f0, 0x3cc8d0, 0xc3c9d4,
        0xffa03c, 0x96ff8c, 0xffe650, 0x8fbcff, 0xff9cf5, 0x96fbff, 0xffffff};
    return colours.at(indexOf(color));
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont scaled(QFont font, double factor, QFont::Weight weight)
{
    if (font.pixelSize() > 0) {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

} // namespace grownups
