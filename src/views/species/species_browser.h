#pragma once

#include "models/species/species_search_model.h"

#include <QWidget>

class QLineEdit;

namespace grownups {

namespace Ui {
class SpeciesBrowser;
}

/// A search box over a sortable list of the game's species.
class SpeciesBrowser : public QWidget
{
    Q_OBJECT

public:
    explicit SpeciesBrowser(const Document& document, QWidget* parent = nullptr);
    ~SpeciesBrowser() override;

    /// Marks a species, without a signal.
    void setCurrent(std::optional<SpeciesId> id);
    void focusSearch();
    /// It may be laid out somewhere else, and still steers the list.
    QLineEdit* searchBox() const;

Q_SIGNALS:
    /// The user has moved to a species, by the mouse, the arrow keys or the search.
    void browsed(grownups::NamedSpecies species);
    /// By a click or Enter.
    void chosen(grownups::NamedSpecies species);
    void menuRequested(grownups::SpeciesId id, const QPoint& screenPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void browseBestMatch(const QString& query);
    void chooseCurrent();
    void showCurrent();
    void describeList();

    std::unique_ptr<Ui::SpeciesBrowser> m_ui;
    SpeciesSearchModel m_model;
    std::optional<SpeciesId> m_current;
    bool m_userIsMoving = false;
};

} // namespace grownups
