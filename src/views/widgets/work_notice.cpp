#include "views/widgets/work_notice.h"

#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QProgressBar>

namespace grownups {

namespace {

class Veil final : public QWidget
{
public:
    Veil(DerivedValue& value, QWidget* view) : QWidget(view), notice(new WorkNotice(value))
    {
        setAttribute(Qt::WA_NoMousePropagation);
        auto* layout = new QVBoxLayout(this);
        layout->addStretch();
        layout->addWidget(notice);
        layout->addStretch();
        setGeometry(view->rect());
        onEvents(view, {QEvent::Resize}, [this, view] { setGeometry(view->rect()); });
    }

    WorkNotice* notice;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QColor colour = Theme::current().card;
        colour.setAlphaF(0.92F);
        QPainter(this).fillRect(rect(), colour);
    }
};

} // namespace

WorkNotice::WorkNotice(DerivedValue& value, QWidget* parent)
    : QWidget(parent),
      m_value(value),
      m_status(makeLabel(LabelStyle::Plain)),
      m_bar(new QProgressBar),
      m_button(new QPushButton)
{
    m_status->setObjectName("workStatus");
    m_status->setAlignment(Qt::AlignCenter);
    giveName(m_bar, [] { return tr("Progress"); });
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(fontMetrics().height() * 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_status);
    layout->addWidget(row({nullptr, m_bar, m_button, nullptr}));

    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_value.worker().isBusy()) {
            m_value.worker().cancel();
        } else {
            m_value.retry();
        }
    });
    // Qt would pass the focus on to the window's first control, where an arrow key switches the
    // game.
    onEvents(this, {QEvent::Hide}, [this] {
        QWidget* home = parentWidget();
        while (home != nullptr && !home->isVisible()) {
            home = home->parentWidget();
        }
        if (home != nullptr && window()->focusWidget() == m_button) {
            home->setFocus();
        }
    });
    m_timer.setInterval(120);
    m_timer.callOnTimeout(this, &WorkNotice::showProgress);
    onEvents(this, {QEvent::Show}, [this] { showProgress(); });
    hide();
}

void WorkNotice::refresh()
{
    const QString status = m_value.status();
    const bool working = m_value.worker().isBusy();
    m_status->setText(status);
    m_bar->setVisible(working);
    m_button->setText(working ? tr("Cancel") : tr("Try again"));
    m_button->setObjectName(working ? "cancel" : "retry");
    setVisible(!status.isEmpty());
    showProgress();
}

void WorkNotice::showProgress()
{
    m_bar->setValue(qRound(m_value.worker().share() * m_bar->maximum()));
    if (m_value.worker().isBusy() && isVisible()) {
        m_timer.start();
    } else {
        m_timer.stop();
    }
}

void clearWhileOutdated(DerivedValue& value, QLabel* label)
{
    follow(value, label, [&value, label] {
        if (!value.status().isEmpty()) {
            label->clear();
        }
    });
}

void coverWhileOutdated(DerivedValue& value, QWidget* view)
{
    follow(value, view, [&value, view, veil = QPointer<Veil>()]() mutable {
        // Once up, it stays through the first moments of a new try.
        if (value.status().isEmpty() && (veil.isNull() || value.isCurrent())) {
            if (!veil.isNull()) {
                veil->hide();
            }
            return;
        }
        if (veil.isNull()) {
            veil = new Veil(value, view);
        }
        if (!value.status().isEmpty()) {
            veil->show();
            veil->raise();
            veil->notice->refresh();
        }
    });
}

} // namespace grownups
