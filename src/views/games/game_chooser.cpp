#include "views/games/game_chooser.h"

#include "document/games/remembered_variants.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/games/note_text.h"
#include "text/tool_tip.h"
#include "text/translations.h"
#include "views/games/variant_actions.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

#include <QAbstractItemView>
#include <QDir>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace grownups {
namespace {

constexpr int summaryRole = Qt::AccessibleDescriptionRole;

// In lines of text.
constexpr double titleWidth = 9;
constexpr double widestSummary = 40;

bool isGroupHeading(const QModelIndex& index)
{
    return !index.flags().testFlag(Qt::ItemIsEnabled);
}

/// A game's title, with its summary beside it.
class GameDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const double line = option.fontMetrics.height();
        const double summary = textWidth(index.data(summaryRole).toString(), smaller(option.font));
        return QSizeF((titleWidth + 2) * line + std::min(summary, widestSummary * line), 1.7 * line)
            .toSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::current();
        const double line = option.fontMetrics.height();
        QRectF room = QRectF(option.rect).adjusted(line / 2, 0, -line / 4, 0);
        painter->save();
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                           ? theme.accentSoft
                                           : theme.card);
        if (isGroupHeading(index)) {
            paintText(*painter, room.adjusted(0, line / 3, 0, 0), index.data().toString(),
                      scaled(option.font, 0.85, QFont::Bold), theme.accent);
        } else {
            room.setLeft(room.left() + line / 2);
            paintText(*painter,
                      QRectF(room.topLeft(), QSizeF((titleWidth - 0.5) * line, room.height())),
                      index.data().toString(), scaled(option.font, 1, QFont::Bold), theme.text);
            paintText(*painter, room.adjusted(titleWidth * line, 0, 0, 0),
                      index.data(summaryRole).toString(), smaller(option.font), theme.muted);
        }
        painter->restore();
    }
};

} // namespace

GameChooser::GameChooser(Document& document, QWidget* parent)
    : QComboBox(parent), m_document(document), m_model(new QStandardItemModel(this))
{
    setObjectName("game");
    setModel(m_model);
    setItemDelegate(new GameDelegate(this));
    setMaxVisibleItems(22);
    view()->installEventFilter(this);
    // A variant's long name must not widen the top bar.
    setFixedWidth(fontMetrics().height() * 9);
    giveName(this, [] { return tr("Game"); });
    connect(this, &QComboBox::activated, this, &GameChooser::choose);
    follow(document, Change::Scenario, this, [this] {
        const Scenario& scenario = m_document.scenario();
        const QVariantList inputs{QVariant::fromValue(scenario.game),
                                  QVariant::fromValue(scenario.variants),
                                  QVariant::fromValue(text::currentLanguage())};
        if (std::exchange(m_filledFor, inputs) != inputs) {
            fill();
        }
    });
}

void GameChooser::showPopup()
{
    // Another window may have saved a variant meanwhile.
    fill();
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

/// A list ignores Home if its first row is a heading.
bool GameChooser::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress
        && dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Home) {
        view()->setCurrentIndex(m_model->index(1, 0));
        view()->scrollToTop();
        return true;
    }
    return QComboBox::eventFilter(watched, event);
}

void GameChooser::fill()
{
    const GameCatalog& catalog = m_document.catalog();
    const Scenario& scenario = m_document.scenario();
    QMap<QString, QString> remembered = RememberedVariants::paths();
    const QString ownGroup = tr("Your variants");
    QString group;
    const auto enterGroup = [&](const QString& heading) {
        if (std::exchange(group, heading) != heading) {
            addHeading(heading);
        }
    };

    m_model->clear();
    for (const GameId id : gamesToOffer(catalog, scenario, scenario.game)) {
        const GameInfo& game = catalog.info(id);
        const QString title = text::toText(game.title);
        enterGroup(id.isVariant() ? ownGroup : text::NoteText::translated(*game.group));
        addGame(title,
                id.isVariant()
                    ? text::fill(tr("A variant of %1."), catalog.info(id.builtIn()).title)
                    : text::NoteText::translated(*game.summary),
                QVariant::fromValue(id));
        // A file that has changed since is offered beside the scenario's own copy. A source tree
        // offers its changes itself.
        if (remembered.contains(title)
            && (RememberedVariants::sourceOf(title, catalog)
                || VariantActions::fileHolds(remembered[title], id, catalog))) {
            remembered.remove(title);
        }
    }
    for (auto file = remembered.cbegin(); file != remembered.cend(); ++file) {
        enterGroup(ownGroup);
        addGame(file.key(), QDir::toNativeSeparators(file.value()), file.key());
    }
    setCurrentIndex(findData(QVariant::fromValue(scenario.game)));
    setToolTip(text::toolTip(currentData(summaryRole).toString(), currentText()));
}

void GameChooser::addHeading(const QString& words)
{
    addItem(words);
    m_model->item(count() - 1)->setFlags(Qt::NoItemFlags);
}

void GameChooser::addGame(const QString& title, const QString& summary, const QVariant& choice)
{
    addItem(title, choice);
    setItemData(count() - 1, summary, summaryRole);
}

void GameChooser::choose(int row)
{
    const QVariant choice = itemData(row);
    if (choice.metaType() == QMetaType::fromType<GameId>()) {
        UserActions(m_document).switchGame(choice.value<GameId>());
    } else {
        VariantActions(m_document, window()).openRemembered(choice.toString());
        fill();
    }
}

} // namespace grownups
