#include "views/growth/events/events_panel.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "models/growth/monster_fields.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/growth/event_words.h"
#include "text/growth/reason_text.h"
#include "text/species/labels.h"
#include "ui_events_panel.h"
#include "views/fields/field_form.h"
#include "views/growth/events/roll_list.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"

namespace grownups {

EventsPanel::EventsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_ui(std::make_unique<Ui::EventsPanel>()),
      m_kinds(viewTabs(
          document, &ViewState::nextEventKind, QStringLiteral("eventKind"),
          [] { return tr("Kind of event"); },
          [] {
              return text::labels<EventKind>(
                  [](EventKind kind) { return text::EventWords::of(kind).shortName; });
          }))
{
    setUpForm(*m_ui, this);
    m_kinds->setExpanding(true);
    keepTranslated(this, [this] {
        for (const EventKind kind : allOf<EventKind>()) {
            m_kinds->setTabToolTip(static_cast<int>(kind), text::EventWords::of(kind).hint);
        }
    });
    m_ui->kindRow->addWidget(m_kinds);
    m_ui->fieldSlot->addWidget(new FieldForm(document, MonsterFields::nextEvent));
    m_ui->rollSlot->addWidget(new RollList(document));
    grownups::setStyle(m_ui->chances, LabelStyle::Note);
    grownups::setStyle(m_ui->caveat, LabelStyle::Warning);

    const auto plays = [&](QPushButton* button, Repeat repeat) {
        connect(button, &QPushButton::clicked, this,
                [&document, repeat] { UserActions(document).play(repeat); });
    };
    plays(m_ui->playOnce, Repeat::Once);
    plays(m_ui->playTen, Repeat::TenTimes);
    plays(m_ui->playOn, Repeat::ToNextForm);
    follow(document.growth().nextEvent, this, [this] { refresh(); });
}

EventsPanel::~EventsPanel() = default;

void EventsPanel::refresh()
{
    const Results& results = m_document.results();
    const NextEventPreview nextEvent = *m_document.growth().nextEvent.current();
    const UserActions actions(m_document);
    m_ui->playOnce->setText(text::EventWords::of(m_document.view().nextEventKind).verb);
    m_ui->playOn->setText(repeatLabel());
    m_ui->playOnce->setEnabled(actions.canPlay(Repeat::Once));
    m_ui->playTen->setEnabled(actions.canPlay(Repeat::TenTimes));
    m_ui->playOn->setEnabled(actions.canPlay(Repeat::ToNextForm));
    m_ui->chances->setText(
        text::EventText::chances(nextEvent.rolls, results.monster(), results.game()));

    QString note = nextEvent.caveat ? text::ReasonText::note(*nextEvent.caveat) : QString();
    if (roomInHistory(results) == 0) {
        note = text::fill(tr("A scenario holds at most %1 events."), static_cast<int>(mostEvents));
    }
    setOptionalText(m_ui->caveat, note);
}

QString EventsPanel::repeatLabel() const
{
    const Results& results = m_document.results();
    const Monster& monster = results.monster();
    if (typeOf(m_document.view().nextEventKind).source == GainSource::Kill) {
        return m_document.growth().outlook.current()->nextForm ? tr("To next form")
                                                               : tr("To its cap");
    }
    return successorOf(results.game()[monster.species], monster.sex, GainSource::Magic)
               ? tr("To next form")
               : tr("To its limit");
}

} // namespace grownups
