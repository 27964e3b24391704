#include "views/species/species_search.h"

#include "text/fill.h"
#include "views/species/species_browser.h"
#include "views/species/species_menu.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace grownups {

SpeciesSearch::SpeciesSearch(Document& document, std::function<bool()> pageShowsResults,
                             QWidget* over)
    : Card(over),
      m_document(document),
      m_browser(new SpeciesBrowser(document)),
      m_pageShowsResults(std::move(pageShowsResults))
{
    hide();
    (new QVBoxLayout(this))->addWidget(m_browser);
    layout()->setContentsMargins(6, 6, 6, 6);
    box()->installEventFilter(this);
    onEvents(over, {QEvent::Resize}, [this] { setOpen(false); });

    connect(box(), &QLineEdit::textEdited, this, [this](const QString& query) {
        if (!query.isEmpty() && !m_pageShowsResults()) {
            setOpen(true);
        }
    });
    // A match is announced before the new words are, so it has to store them first.
    const auto takeWords = [this](ViewState& view) { view.search = box()->text().toStdString(); };
    connect(box(), &QLineEdit::textChanged, this,
            [&document, takeWords] { document.updateView(takeWords); });
    connect(m_browser, &SpeciesBrowser::browsed, this,
            [this, &document, takeWords](NamedSpecies species) {
                // Filtering a page leaves the monster alone, until Enter chooses another.
                if (isVisible() || !m_pageShowsResults()) {
                    document.updateView(takeWords);
                    document.preview(species.id, species.sex);
                }
            });
    connect(m_browser, &SpeciesBrowser::chosen, this, [this, &document](NamedSpecies species) {
        document.preview(species.id, species.sex);
        setOpen(false);
        // Words that are left behind would filter another page later, unasked.
        if (!m_pageShowsResults()) {
            box()->clear();
        }
    });
    connect(m_browser, &SpeciesBrowser::menuRequested, this,
            [this, &document](SpeciesId id, const QPoint& position) {
                SpeciesMenu::popUp(document, id, position, this);
            });
    follow(document, Change::View, box(), [this, &document] {
        if (const QString query = text::toText(document.view().search); query != box()->text()) {
            box()->setText(query);
        }
    });
    follow(document, Change::Results, box(),
           [this, &document] { m_browser->setCurrent(document.results().monster().species); });
}

QLineEdit* SpeciesSearch::box() const
{
    return m_browser->searchBox();
}

bool SpeciesSearch::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    const bool isKey = event->type() == QEvent::KeyPress;
    // The first letter is previewed before it opens the list.
    if (widget == box() && (isKey || isPress) && !isVisible()) {
        m_beforeOpening = m_document.view().selection;
    }
    if (widget == box() && isKey) {
        return takeKey(dynamic_cast<QKeyEvent&>(*event));
    }
    if (widget == box() && isPress) {
        setOpen(true);
    } else if (widget != nullptr && (isPress || event->type() == QEvent::FocusIn)
               && widget->window() == window() && !box()->isAncestorOf(widget)
               && !isAncestorOf(widget) && !widget->isAncestorOf(this)) {
        setOpen(false);
    }
    return false;
}

bool SpeciesSearch::takeKey(const QKeyEvent& event)
{
    // A click opens the list. It must not stay over a page that the first letter starts to filter.
    if (box()->text().isEmpty() && !event.text().isEmpty() && event.text().front().isPrint()
        && m_pageShowsResults()) {
        setOpen(false);
    }
    if (isVisible() && event.key() == Qt::Key_Escape) {
        setOpen(false);
        m_document.updateView([this](ViewState& view) { view.selection = m_beforeOpening; });
        return true;
    }
    if (!isVisible() && event.key() == Qt::Key_Down) {
        setOpen(true);
        return true;
    }
    return false;
}

void SpeciesSearch::setOpen(bool open)
{
    if (open == isVisible()) {
        return;
    }
    if (open) {
        const QPoint corner = box()->mapTo(parentWidget(), QPoint(0, box()->height() + 2));
        const int line = fontMetrics().height();
        setGeometry({corner, QSize(26 * line, std::min(32 * line, parentWidget()->height()
                                                                      - corner.y() - line))});
        raise();
        // Only while it is open, to see a click anywhere else.
        qApp->installEventFilter(this);
    } else {
        qApp->removeEventFilter(this);
        if (isAncestorOf(QApplication::focusWidget())) {
            box()->setFocus();
        }
    }
    setVisible(open);
}

} // namespace grownups
