#include "support/suite.h"
#include "support/window.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QRegularExpression>
#include <QSettings>

using namespace grownups;
using namespace grownups::test;

class ThemeTest : public QObject
{
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor& one, const QColor& other)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(one), luminance(other))
               / std::min(luminance(one), luminance(other));
    }

private Q_SLOTS:
    void cleanup() { applyTheme(ThemeChoice::Light); }

    void textHasContrast()
    {
        for (const ThemeChoice choice :
             {ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::Contrast}) {
            applyTheme(choice);
            const Theme theme = Theme::current();
            for (const QColor& ink :
                 {theme.text, theme.muted, theme.accent, theme.marker, theme.danger}) {
                for (const QColor& paper : {theme.card, theme.window, theme.accentSoft}) {
                    QVERIFY2(contrast(ink, paper) >= 4.5,
                             qPrintable(ink.name() + " on " + paper.name()));
                }
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
            for (const double share : {0.0, 0.5, 1.0}) {
                QVERIFY(contrast(theme.text, theme.scale(share)) >= 4.5);
            }
            for (const Color colour : allOf<Color>()) {
                QVERIFY(contrast(glyphColor(colour), theme.tile) >= 4.5);
            }
        }
    }

    void aThemeAppliesAtOnceAndIsRemembered()
    {
        Window window;
        window.click("playOnce");
        const QColor before = window.plot("thresholds").lines.front().colour;
        window.trigger("&Dark");
        QTRY_VERIFY(window.plot("thresholds").lines.front().colour != before);
        QVERIFY(window.window.grab().toImage().pixelColor(600, 120).lightness() < 128);
        QCOMPARE(window.rows("historyList").size(), 2);
        QCOMPARE(QSettings().value("theme").toString(), "dark");
    }

    void anIconOfNoSizeDrawsNothing()
    {
        QTest::failOnWarning(QRegularExpression("."));
        QVERIFY(lineIcon("undo").pixmap(0, 0).isNull());
        QVERIFY(!lineIcon("undo").pixmap(9, 9).isNull());
    }
};

const bool addedThemeTest = addSuite<ThemeTest>();
#include "theme_test.moc"
