#include "views/growth/events/events_panel.h"

#include "document/scenario/user_actions.h"
#include "models/growth/monster_fields.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/growth/reason_text.h"
#include "ui_events_panel.h"
#include "views/fields/field_form.h"
#include "views/growth/events/roll_list.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/tabs.h"

namespace grownups {

EventsPanel::EventsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_ui(std::make_unique<Ui::EventsPanel>()),
      m_kinds(makeTabs(QStringLiteral("eventKind"), tr("Kind of event"),
                       {tr("Kill"), tr("Potion"), tr("Wraith"), tr("Jelly")},
                       [&document](int index) {
                           document.updateView([index](ViewState& view) {
                               view.eventKind = static_cast<EventKind>(index);
                           });
                       }))
{
    m_ui->setupUi(this);
    m_kinds->setExpanding(true);
    const QStringList hints{tr("It kills another monster"), tr("It drinks a potion of gain level"),
                            tr("It eats a wraith corpse"), tr("It eats royal jelly")};
    for (int index = 0; index < hints.size(); ++index) {
        m_kinds->setTabToolTip(index, hints[index]);
    }
    m_ui->kindRow->addWidget(m_kinds);
    m_ui->fieldSlot->addWidget(new FieldForm(document, MonsterFields::nextEvent()));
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
    follow(document, this, [this] { refresh(); });
}

EventsPanel::~EventsPanel() = default;

void EventsPanel::refresh()
{
    const Results& results = m_document.results();
    const NextEventPreview& nextEvent = results.nextEvent;
    const UserActions actions(m_document);
    setTab(m_kinds, static_cast<int>(nextEvent.choice.kind));
    m_ui->playOnce->setText(std::array{tr("Kill"), tr("Drink"), tr("Eat"), tr("Eat")}.at(
        indexOf(nextEvent.choice.kind)));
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
    if (results.nextEvent.choice.kind == EventKind::Kill) {
        return results.nextForm ? tr("To next form") : tr("To its cap");
    }
    return successorOf(results.game()[monster.species], monster.sex, GainSource::Magic)
               ? tr("To next form")
               : tr("To its limit");
}

} // namespace grownups
