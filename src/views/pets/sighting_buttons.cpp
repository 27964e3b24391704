#include "views/pets/sighting_buttons.h"

#include "core/pets/likely_victims.h"
#include "document/fights/fight_actions.h"
#include "document/pets/pet_actions.h"
#include "text/fill.h"
#include "text/growth/event_words.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"
#include "views/pets/reading_dialog.h"
#include "views/species/species_picker.h"
#include "views/theme/painting.h"
#include "views/widgets/eliding_button.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/tool_button.h"
#include "views/widgets/wheel_guard.h"
#include "views/widgets/window_keys.h"

#include <QMenu>
#include <QSpinBox>

namespace grownups {

using namespace Qt::StringLiterals;
using text::fill;
using text::SpeciesText;

SightingButtons::SightingButtons(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document)
{
    QLabel* title = makeLabel(LabelStyle::Section, [] { return tr("It killed"); });
    QLabel* total = makeLabel(LabelStyle::Note);
    total->setObjectName("killsSeen");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(row({title, {total, 1}, makeCount()}));
    layout->addWidget(makeVictims());
    layout->addSpacing(2);
    layout->addWidget(makeLabel(LabelStyle::Section, [] { return tr("What else did you see?"); }));
    layout->addWidget(makeOthers());
    follow(document, Change::Results, this, [this, total] {
        const Results& results = m_document.results();
        setEnabled(PetActions(m_document).canObserve());
        total->setText(results.pet() != nullptr ? tr("%Ln so far", nullptr, results.killsSeen())
                                                : QString());
    });
}

void SightingButtons::seeKills(std::optional<SpeciesId> victim)
{
    PetActions(m_document).seeKillsAsSet(victim);
}

QWidget* SightingButtons::makeCount()
{
    const Range counts = seen::Events().countRange();
    auto* box = new QSpinBox;
    box->setObjectName("killCount");
    box->setRange(counts.min, counts.max);
    box->setPrefix(u"×"_s);
    leaveKeysToWindow(box);
    guardAgainstWheel(box);
    keepTranslated(box, [box] {
        box->setAccessibleName(tr("How many kills"));
        box->setToolTip(tr("For several kills at once, set their number and then the victim."));
    });
    // What is typed replaces the 1. A click places the caret only after the focus has come.
    onEvents(box, {QEvent::FocusIn},
             [box] { QMetaObject::invokeMethod(box, &QSpinBox::selectAll, Qt::QueuedConnection); });
    connect(box, &QSpinBox::valueChanged, this, [this](int count) {
        m_document.updateView([count](ViewState& view) { view.killsAtOnce = count; });
    });
    follow(m_document, Change::View, box, [this, box] {
        if (const int count = m_document.view().killsAtOnce; count != box->value()) {
            const QSignalBlocker quiet(box);
            box->setValue(count);
            if (box->hasFocus()) {
                box->selectAll();
            }
        }
    });
    return box;
}

QWidget* SightingButtons::makeVictims()
{
    constexpr std::size_t speciesAtHand = 4;
    std::array<ElidingButton*, speciesAtHand> buttons{};
    const auto victims = std::make_shared<std::vector<SpeciesId>>();
    for (std::size_t place = 0; place < speciesAtHand; ++place) {
        buttons.at(place) = new ElidingButton(u"victim%1"_s.arg(place));
        connect(buttons.at(place), &QPushButton::clicked, this,
                [this, victims, place] { seeKills(victims->at(place)); });
    }
    auto* unknown = new ElidingButton(u"unknownVictim"_s);
    connect(unknown, &QPushButton::clicked, this, [this] { seeKills(std::nullopt); });
    auto* other = new ElidingButton(u"otherVictim"_s);
    connect(other, &QPushButton::clicked, this, [this, other] {
        pickSpecies(m_document, other,
                    {.answer = [this](std::optional<SpeciesId> victim) { seeKills(victim); }});
    });

    QWidget* all = column({row({{unknown, 1}, {buttons[0], 1}, {buttons[1], 1}}, 4),
                           row({{buttons[2], 1}, {buttons[3], 1}, {other, 1}}, 4)},
                          4);
    follow(m_document, Change::Results, all, [=, this] {
        const Results& results = m_document.results();
        unknown->setWords(tr("something"), tr("It killed something, but you do not know what"));
        other->setWords(tr("other…"), tr("It killed another species"));
        *victims = results.pet() != nullptr ? likelyVictimsOf(results, speciesAtHand)
                                            : std::vector<SpeciesId>();
        for (std::size_t place = 0; ElidingButton * button : buttons) {
            button->setVisible(place < victims->size());
            if (place < victims->size()) {
                const Species& victim = results.game()[victims->at(place++)];
                button->setIcon(glyphIcon(Glyph::of(victim)));
                button->setWords(text::toText(victim.name),
                                 fill(tr("It killed %1"), SpeciesText::withArticle(victim)));
            }
        }
    });
    return all;
}

QWidget* SightingButtons::makeOthers()
{
    const auto makeFor = [this](const QString& key, const std::function<void(PetActions)>& act) {
        auto* button = new ElidingButton(key);
        connect(button, &QPushButton::clicked, this, [this, act] { act(PetActions(m_document)); });
        return button;
    };
    ElidingButton* still = makeFor(u"stillSameForm"_s, &PetActions::seeSameForm);
    ElidingButton* grew = makeFor(u"grewUp"_s, &PetActions::seeItGrowUp);
    ElidingButton* wraith = makeFor(
        u"ateWraith"_s, [](PetActions actions) { actions.seeEvent(eventKind<event::Wraith>); });
    ElidingButton* down = makeFor(u"wentDown"_s, &PetActions::goDown);
    QToolButton* more =
        makeIconButton(u"moreSightings"_s, u"more"_s, [] { return tr("More that you can see"); });
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMoreMenu(*more->menu()); });

    QWidget* all =
        column({row({{still, 3}, {grew, 2}}, 4), row({{wraith, 1}, {down, 1}, more}, 4)}, 4);
    follow(m_document, Change::Results, all, [=, this] {
        const Results& results = m_document.results();
        const Game& game = results.game();
        const PetActions actions(m_document);
        const SpeciesId form =
            results.pet() != nullptr ? results.pet()->formLastSeen : results.monster().species;
        const std::optional<SpeciesId> next = actions.nextForm();
        const int depth = depthRange.clamp(m_document.place().depth + 1);
        still->setWords(fill(tr("Still %1"), SpeciesText::withArticle(game[form])));
        grew->setWords(tr("It grew up"), next ? fill(tr("It grew into %1 just now"),
                                                     SpeciesText::withArticle(game[*next]))
                                              : QString());
        wraith->setWords(tr("Ate a wraith"), tr("It ate a wraith corpse"));
        down->setWords(fill(tr("To depth %1"), depth),
                       fill(tr("You went down to depth %1"), depth));
        still->parentWidget()->setVisible(next.has_value());
        down->setEnabled(actions.canGoDown());
    });
    return all;
}

void SightingButtons::fillMoreMenu(QMenu& menu)
{
    const Results& results = m_document.results();
    menu.clear();
    for (const EventKind kind : allOf<EventKind>()) {
        // Kills and wraiths have buttons of their own.
        if (kind != eventKind<event::Kill> && kind != eventKind<event::Wraith>) {
            menu.addAction(text::EventWords::of(kind).sentence,
                           [this, kind] { PetActions(m_document).seeEvent(kind); });
        }
    }
    if (results.game().hasFights()) {
        menu.addAction(tr("It was polymorphed into…"), [this] {
            pickSpecies(m_document, this, {.answer = [this](std::optional<SpeciesId> form) {
                            FightActions(m_document).polymorph(form);
                        }});
        });
        menu.addAction(tr("It lost a level"), [this] { FightActions(m_document).loseLevel(); });
    }
    menu.addSeparator();
    const Family family = familyOf(results.monster().species, results.overview->families);
    for (const SpeciesId form :
         std::span(family.members).first(std::min(family.members.size(), mostFormsShown))) {
        const Species& species = results.game()[form];
        menu.addAction(
            glyphIcon(Glyph::of(species)),
            text::withoutMnemonics(fill(tr("It is %1"), SpeciesText::withArticle(species))),
            [this, form] { PetActions(m_document).seeForm(form); });
    }
    menu.addSeparator();
    menu.addAction(tr("Type In a Stethoscope's Figures…"), [this] {
        if (const auto vitals = ReadingDialog::ask(m_document.results().monster(), this)) {
            PetActions(m_document).seeReading(*vitals);
        }
    });
}

} // namespace grownups
