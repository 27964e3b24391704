#include "views/widgets/translation.h"

#include <list>

namespace grownups {

namespace {

/// One for each widget, since Qt would run several event filters in the reverse of their order.
class Reactions final : public QObject
{
public:
    explicit Reactions(QWidget* widget) : QObject(widget)
    {
        setObjectName(name());
        widget->installEventFilter(this);
    }

    static QString name() { return QStringLiteral("reactions"); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        for (const auto& [types, react] : all) {
            if (std::ranges::count(types, event->type()) > 0) {
                react();
            }
        }
        return false;
    }

    /// A list, since a reaction may add another.
    std::list<std::pair<std::vector<QEvent::Type>, std::function<void()>>> all;
};

} // namespace

void keepTranslated(QWidget* widget, const std::function<void()>& setWords)
{
    setWords();
    onEvents(widget, {QEvent::LanguageChange}, setWords);
}

void onEvents(QWidget* widget, std::vector<QEvent::Type> types, std::function<void()> react)
{
    auto* reactions = dynamic_cast<Reactions*>(
        widget->findChild<QObject*>(Reactions::name(), Qt::FindDirectChildrenOnly));
    (reactions != nullptr ? reactions : new Reactions(widget))
        ->all.emplace_back(std::move(types), std::move(react));
}

void giveName(QWidget* widget, const Phrase& accessibleName)
{
    keepTranslated(widget, [=] { widget->setAccessibleName(accessibleName()); });
}

QPushButton* makeButton(const QString& key, const Phrase& words)
{
    auto* button = new QPushButton;
    button->setObjectName(key);
    keepTranslated(button, [=] { button->setText(words()); });
    return button;
}

} // namespace grownups
