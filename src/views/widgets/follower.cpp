#include "views/widgets/follower.h"

#include <QEvent>

namespace grownups {

namespace {

class Follower final : public QObject
{
public:
    Follower(QWidget* widget, std::function<void()> refresh)
        : QObject(widget), m_widget(widget), m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
    }

    void noteChange()
    {
        m_stale = true;
        if (m_widget->isVisible()) {
            catchUp();
        }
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

    QWidget* m_widget;
    std::function<void()> m_refresh;
    bool m_stale = true;
};

} // namespace

void follow(const Document& document, QWidget* widget, std::function<void()> refresh)
{
    follow(&document, &Document::changed, widget, std::move(refresh));
}

std::function<void()> makeFollower(QWidget* widget, std::function<void()> refresh)
{
    return [follower = new Follower(widget, std::move(refresh))] { follower->noteChange(); };
}

} // namespace grownups
