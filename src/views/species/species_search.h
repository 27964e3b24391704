#pragma once

#include "document/document.h"
#include "views/widgets/card.h"

class QLineEdit;
namespace grownups {

class SpeciesBrowser;

/// The window's one search. Its words are in the view state, and its list of species drops down
/// over the page without taking the keyboard from the box.
class SpeciesSearch : public Card
{
    Q_OBJECT

public:
    /// Typing opens the list only while `pageShowsResults` is false.
    SpeciesSearch(Document& document, std::function<bool()> pageShowsResults, QWidget* over);

    /// For the caller to lay out.
    QLineEdit* box() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& event);
    void setOpen(bool open);

    Document& m_document;
    SpeciesBrowser* m_browser;
    std::function<bool()> m_pageShowsResults;
    Selection m_beforeOpening; ///< What Escape goes back to, since the list previews its matches.
};

} // namespace grownups
