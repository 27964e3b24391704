#pragma once

#include "document/fights/fight_values.h"
#include "text/tables/table.h"
#include "views/widgets/card.h"

#include <QTimer>

class QLabel;
class QListView;
class QProgressBar;
class QPushButton;
class QStringListModel;

namespace grownups {

/// Plays one duel blow by blow, with the seed's luck.
class DuelReplay final : public Card
{
    Q_OBJECT

public:
    explicit DuelReplay(Document& document);

    const text::Table& table() const { return m_steps; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void watchAnother();
    void load(const FightValues::Watched& watched);
    void showUpTo(std::size_t rows);

    Document& m_document;
    QPushButton* m_watch;
    QPushButton* m_skip = nullptr;
    std::array<QProgressBar*, 2> m_health{}; ///< The pet's, and the foe's.
    std::array<QLabel*, 2> m_hp{};
    QWidget* m_bars = nullptr;
    QListView* m_log;
    QStringListModel* m_lines;
    text::Table m_steps;
    QTimer m_clock;
    bool m_playsNext =
        false; ///< Only a duel that was asked for is played. Any other is shown whole.
};

} // namespace grownups
