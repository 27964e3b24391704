#include "views/pets/follow_dialog.h"

#include "document/scenario/user_actions.h"
#include "io/limits.h"
#include "models/growth/victim_fields.h"
#include "text/fill.h"
#include "views/fields/field_form.h"
#include "views/species/species_picker.h"
#include "views/theme/painting.h"
#include "views/widgets/eliding_button.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace grownups {

using namespace Qt::StringLiterals;

void FollowDialog::run(Document& document, QWidget* parent)
{
    if (const std::optional<NewPet> pet = ask(document, parent)) {
        PetActions(document).follow(*pet);
    }
}

std::optional<NewPet> FollowDialog::ask(const Document& document, QWidget* parent)
{
    FollowDialog dialog(document, parent);
    dialog.exec();
    return dialog.m_answer;
}

FollowDialog::FollowDialog(const Document& document, QWidget* parent)
    : QDialog(parent), m_draft(document.catalog()), m_name(new QLineEdit)
{
    io::SavedWork work = io::SavedWork::fresh(document.catalog(), document.scenario().game);
    work.scenario.variants = document.scenario().variants;
    work.scenario.edits = document.scenario().edits;
    work.scenario.place = document.place();
    m_draft.replace(work);

    setWindowTitle(tr("Follow My Pet"));
    fillLikeCard(this);
    m_name->setObjectName("petName");
    m_name->setMaxLength(io::longestName);
    m_name->setPlaceholderText(tr("Its name in the game, if it has one"));
    m_name->setAccessibleName(m_name->placeholderText());
    auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
    cancel->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(cancel, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->addWidget(makeLabel(LabelStyle::Title, tr("Which game are you playing?")));
    layout->addWidget(makeGames());
    layout->addSpacing(cardGap);
    layout->addWidget(makeLabel(LabelStyle::Title, tr("Which pet did you start with?")));
    layout->addWidget(m_name);
    layout->addWidget(makeStartingPets());
    layout->addSpacing(cardGap);
    layout->addWidget(makeLabel(LabelStyle::Title, tr("Or did you tame or hatch it?")));
    layout->addWidget(makeOtherPets());
    layout->addWidget(cancel);
    setMinimumWidth(fontMetrics().height() * 36);
}

/// Its widgets follow the draft, so they have to go first.
FollowDialog::~FollowDialog()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* FollowDialog::makeGames()
{
    constexpr int columns = 4;
    auto* games = new QWidget;
    auto* grid = new QGridLayout(games);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    auto* group = new QButtonGroup(games);
    const GameId current = m_draft.scenario().game;
    for (int place = 0;
         const GameId game : gamesToOffer(m_draft.catalog(), m_draft.scenario(), current)) {
        auto* button = new ElidingButton(text::keyOf(game));
        button->setWords(text::toText(m_draft.catalog().info(game).title));
        button->setCheckable(true);
        button->setChecked(game == current);
        group->addButton(button);
        connect(button, &QPushButton::toggled, this, [this, game](bool isChecked) {
            if (isChecked) {
                UserActions(m_draft).switchGame(game);
            }
        });
        grid->addWidget(button, place / columns, place % columns);
        ++place;
        if (game == current) {
            button->setFocus();
        }
    }
    return games;
}

QWidget* FollowDialog::makeStartingPets()
{
    QWidget* pets = row({}, 4);
    for (const std::string_view name : startingPets) {
        auto* button = new QPushButton(text::toText(name));
        button->setObjectName(button->text());
        button->setAutoDefault(false);
        button->setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
        button->setMinimumHeight(fontMetrics().height() * 3);
        pets->layout()->addWidget(button);
        const auto species = [this, name] { return m_draft.results().game().bestiary.named(name); };
        connect(button, &QPushButton::clicked, this,
                [this, species] { choose(species().value(), Birthplace()); });
        follow(m_draft, Change::Results, button, [this, button, species] {
            const std::optional<SpeciesId> id = species();
            button->setEnabled(id.has_value());
            button->setIcon(id ? glyphIcon(Glyph::of(m_draft.results().game()[*id])) : QIcon());
        });
    }
    return pets;
}

QWidget* FollowDialog::makeOtherPets()
{
    QPushButton* pick = makeButton(u"otherPet"_s, [] { return tr("Choose its species…"); });
    pick->setAutoDefault(false);
    connect(pick, &QPushButton::clicked, this, [this, pick] {
        pickSpecies(m_draft, pick, {.answer = [this](std::optional<SpeciesId> species) {
                        choose(species.value(), m_draft.place());
                    }});
    });
    return column(
        {makeLabel(LabelStyle::Note, tr("Where you met it decides how strong it was born.")),
         row({{new FieldForm(m_draft,
                             [] {
                                 return Fields{VictimFields::depth(), VictimFields::heroLevel()};
                             }),
               1},
              pick},
             2 * cardGap)},
        2);
}

void FollowDialog::choose(SpeciesId species, const Birthplace& bornAt)
{
    const Game& game = m_draft.results().game();
    m_answer = {.game = game.id,
                .start = typicalMonster(game[species], game.rules),
                .bornAt = bornAt,
                .name = m_name->text().simplified().toStdString()};
    accept();
}

} // namespace grownups
