#include "views/widgets/follower.h"

#include <QEvent>

namespace grownups {

namespace {

class Follower final : public QObject
{
public:
    Follower(const Document& document, QWidget* widget, std::function<void()> refresh)
        : QObject(widget), m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
        connect(&document, &Document::changed, this, [this, widget] {
            m_stale = true;
            if (widget->isVisible()) {
                catchUp();
            }
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show) {
            catchUp();
        }
        return false;
    }

private:
    void catchUp()
    {
        if (std::exchange(m_stale, false)) {
            m_refresh();
        }
    }

    std::function<void()> m_refresh;
    bool m_stale = true;
};

} // namespace

void follow(const Document& document, QWidget* widget, std::function<void()> refresh)
{
    new Follower(document, widget, std::move(refresh));
}

} // namespace grownups
