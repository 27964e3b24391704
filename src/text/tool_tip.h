#pragma once

#include <QString>

namespace grownups::text {

/// Qt guesses whether a tool tip is markup, so a name such as "<b>" needs escaping to stay text.
inline QString toolTip(const QString& body, const QString& heading = {})
{
    if (body.isEmpty() && heading.isEmpty()) {
        return {};
    }
    const QString top = heading.isEmpty()
                            ? QString()
                            : QStringLiteral("<b>%1</b><br>").arg(heading.toHtmlEscaped());
    return QStringLiteral("<qt>%1%2</qt>")
        .arg(top, body.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

/// For buttons, menus and buddy labels, where "&" would mark a shortcut.
inline QString withoutMnemonics(QString words)
{
    return words.replace(u'&', QStringLiteral("&&"));
}

} // namespace grownups::text
