#include "views/widgets/follower.h"

#include "views/widgets/translation.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QPointer>

namespace grownups {

namespace {

/// Counts as one watcher of a value for as long as it is on.
class Watch
{
public:
    explicit Watch(DerivedValue& value) : m_value(&value) {}
    ~Watch() { set(false); }
    Q_DISABLE_COPY_MOVE(Watch)

    void set(bool on)
    {
        if (m_value.isNull() || std::exchange(m_on, on) == on) {
            return;
        }
        if (on) {
            m_value->startWatching();
        } else {
            m_value->stopWatching();
        }
    }

private:
    QPointer<DerivedValue> m_value;
    bool m_on = false;
};

/// Makes the function that a change has to call.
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

} // namespace

void follow(const Document& document, Changes parts, QWidget* widget, std::function<void()> refresh)
{
    QObject::connect(
        &document, &Document::changed, widget,
        [parts, noteChange = makeFollower(widget, std::move(refresh))](Changes changes) {
            if (changes.testAnyFlags(parts)) {
                noteChange();
            }
        });
}

void onUserChoice(const Document& document, QAbstractItemView* view,
                  std::function<void(const QModelIndex&)> choose)
{
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentChanged, view,
                     [&document, choose = std::move(choose)](const QModelIndex& index) {
                         if (index.isValid() && !document.isAnnouncing()) {
                             choose(index);
                         }
                     });
}

void follow(DerivedValue& value, QWidget* widget, std::function<void()> refresh)
{
    onEvents(widget, {QEvent::Show, QEvent::Hide},
             [widget, watch = std::make_shared<Watch>(value)] { watch->set(widget->isVisible()); });
    // The language can be one of its inputs.
    onEvents(widget, {QEvent::LanguageChange}, [&value] { value.invalidate(); });
    QObject::connect(&value, &DerivedValue::changed, widget,
                     makeFollower(widget, std::move(refresh)));
}

} // namespace grownups
