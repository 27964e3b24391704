#include "views/growth/events/events_panel.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "models/growth/victim_fields.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/growth/event_words.h"
#include "text/growth/reason_text.h"
#include "views/fields/field_form.h"
#include "views/growth/events/roll_list.h"
#include "views/growth/events/victims_section.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

EventsPanel::EventsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_kind(new QComboBox),
      m_chances(makeLabel(LabelStyle::Note)),
      m_caveat(makeLabel(LabelStyle::Warning)),
      m_playOnce(new QPushButton),
      m_playTen(makeButton(u"playTen"_s, [] { return tr("×10"); })),
      m_playOn(new QPushButton)
{
    m_kind->setObjectName("eventKind");
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    giveName(m_kind, [] { return tr("What happens next"); });
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_document.updateView([&](ViewState& view) {
            view.nextEventKind = m_kind->itemData(index).value<EventKind>();
        });
    });
    m_chances->setObjectName("chances");
    m_caveat->setObjectName("caveat");
    m_playOnce->setObjectName("playOnce");
    m_playOn->setObjectName("playOn");
    m_playOnce->setDefault(true);
    giveName(m_playTen, [] { return tr("Ten times"); });
    for (const auto& [button, repeat] :
         {std::pair(m_playOnce, Repeat::Once), std::pair(m_playTen, Repeat::TenTimes),
          std::pair(m_playOn, Repeat::ToNextForm)}) {
        connect(button, &QPushButton::clicked, this,
                [&document, times = repeat] { UserActions(document).play(times); });
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeLabel(LabelStyle::Section, [] { return tr("What happens next"); }));
    layout->addWidget(m_kind);
    layout->addWidget(new FieldForm(document, [] { return Fields{VictimFields::levelIfUsed()}; }));
    layout->addWidget(row({{m_playOnce, 1}, m_playTen, m_playOn}, 4));
    layout->addWidget(new RollList(document));
    layout->addWidget(m_chances);
    layout->addWidget(m_caveat);
    layout->addWidget(VictimsSection::make(document, VictimsSection::Level::Elsewhere));
    follow(document.growth().nextEvent, this, [this] { refresh(); });
}

void EventsPanel::refresh()
{
    const Results& results = m_document.results();
    const std::shared_ptr<const NextEventPreview> next = m_document.growth().nextEvent.current();
    const UserActions actions(m_document);
    offerKinds();
    const bool isRolled = next->rolls.size() != 1 || next->rolls.front().total.max > 0;
    m_playOnce->setText(isRolled ? tr("Roll the die") : tr("Play it"));
    m_playOn->setText(repeatLabel());
    m_playOnce->setEnabled(actions.canPlay(Repeat::Once));
    m_playTen->setEnabled(actions.canPlay(Repeat::TenTimes));
    m_playOn->setEnabled(actions.canPlay(Repeat::ToNextForm));

    QString chances = text::EventText::chances(next->rolls, m_document.view().nextEventKind,
                                               results.monster(), results.game());
    if (const auto* kill = next->event ? std::get_if<event::Kill>(&*next->event) : nullptr;
        kill != nullptr && m_document.scenario().victims.source != VictimSource::Level) {
        chances.prepend(text::fill(tr("The next victim is of level %1."), kill->victim.level)
                        + u' ');
    }
    m_chances->setText(chances);
    QString note = next->caveat ? text::ReasonText::note(*next->caveat) : QString();
    if (roomInHistory(results) == 0) {
        note = text::fill(tr("A scenario holds at most %1 events."), static_cast<int>(mostEvents));
    }
    setOptionalText(m_caveat, note);
}

/// What the game allows this monster comes first. What it forbids is marked, and what could have no
/// effect is left out.
void EventsPanel::offerKinds()
{
    const Results& results = m_document.results();
    const EventKind chosen = m_document.view().nextEventKind;
    std::vector<ComboItem> allowed;
    std::vector<ComboItem> forbidden;
    for (const EventKind kind : allOf<EventKind>()) {
        const std::optional<Caveat> caveat =
            caveatOf(results.monster(), eventOf(kind), results.game());
        const text::EventWords words = text::EventWords::of(kind);
        if (!caveat) {
            allowed.push_back({words.sentence, {}, QVariant::fromValue(kind)});
        } else if (caveat != Caveat::NoUseForJelly || kind == chosen) {
            forbidden.push_back({text::fill(tr("%1 (against the rules)"), words.name),
                                 {},
                                 QVariant::fromValue(kind)});
        }
    }
    allowed.insert(allowed.end(), forbidden.begin(), forbidden.end());
    setItems(m_kind, allowed, QVariant::fromValue(chosen));
}

QString EventsPanel::repeatLabel() const
{
    const Results& results = m_document.results();
    const Monster& monster = results.monster();
    if (typeOf(m_document.view().nextEventKind).source == GainSource::Kill) {
        return m_document.growth().outlook.current()->nextForm ? tr("To next form")
                                                               : tr("To its cap");
    }
    return successorOf(results.game()[monster.species], monster.sex, GainSource::Magic,
                       results.game())
               ? tr("To next form")
               : tr("To its limit");
}

} // namespace grownups
