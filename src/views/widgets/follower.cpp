#include "views/widgets/follower.h"

#include "views/widgets/translation.h"

#include <QEvent>

namespace grownups {

void follow(const Document& document, QWidget* widget, std::function<void()> refresh)
{
    follow(&document, &Document::changed, widget, std::move(refresh));
}

std::function<void()> makeFollower(QWidget* widget, std::function<void()> refresh)
{
    const auto stale = std::make_shared<bool>(true);
    const auto catchUp = [stale,
                          refresh = std::make_shared<std::function<void()>>(std::move(refresh))] {
        if (std::exchange(*stale, false)) {
            (*refresh)();
        }
    };
    const auto noteChange = [stale, widget, catchUp] {
        *stale = true;
        if (widget->isVisible()) {
            catchUp();
        }
    };
    onEvents(widget, {QEvent::Show}, catchUp);
    onEvents(widget, {QEvent::LanguageChange, QEvent::PaletteChange}, noteChange);
    return noteChange;
}

} // namespace grownups
