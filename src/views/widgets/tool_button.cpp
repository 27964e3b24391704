#include "views/widgets/tool_button.h"

#include "views/theme/painting.h"

namespace grownups {

QToolButton* makeToolButton(const QString& key, const Phrase& name)
{
    auto* button = new QToolButton;
    button->setObjectName(key);
    keepTranslated(button, [button, name] {
        button->setAccessibleName(name());
        button->setToolTip(name());
    });
    return button;
}

QToolButton* makeIconButton(const QString& key, const QString& icon, const Phrase& name)
{
    QToolButton* button = makeToolButton(key, name);
    button->setIcon(lineIcon(icon));
    return button;
}

} // namespace grownups
