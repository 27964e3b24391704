#include "views/manual/manual_window.h"

#include "ui_manual_window.h"
#include "views/manual/manual_browser.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"

#include <QEvent>
#include <QScreen>
#include <QShortcut>

namespace grownups {

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ManualWindow>()), m_browser(new ManualBrowser)
{
    setUpForm(*m_ui, this);
    m_ui->columns->addWidget(m_browser, 1);
    m_browser->setObjectName(QStringLiteral("manual"));
    m_browser->setAccessibleName(windowTitle());
    m_ui->chapters->setFixedWidth(fontMetrics().height() * 13);
    grownups::setStyle(m_ui->notFound, LabelStyle::Warning);
    m_ui->notFound->hide();

    for (const auto& [url, title] : ManualBrowser::chapters()) {
        auto* item = new QListWidgetItem(title, m_ui->chapters);
        item->setData(Qt::UserRole, url);
        item->setSizeHint({0, fontMetrics().height() * 2});
    }
    connect(m_ui->chapters, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* item) {
        if (item != nullptr) {
            m_browser->setSource(item->data(Qt::UserRole).toUrl());
        }
    });
    connect(m_browser, &QTextBrowser::sourceChanged, this, &ManualWindow::markChapter);
    connect(m_browser, &QTextBrowser::backwardAvailable, m_ui->back, &QWidget::setEnabled);
    connect(m_ui->back, &QPushButton::clicked, m_browser, &QTextBrowser::backward);
    connect(m_ui->manualSearch, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_ui->manualSearch, &QLineEdit::textChanged, this, [this] {
        // A longer word may still match where the last one did.
        QTextCursor cursor = m_browser->textCursor();
        cursor.setPosition(cursor.selectionStart());
        m_browser->setTextCursor(cursor);
        findNext();
    });
    new QShortcut(QKeySequence::Find, this, [this] { m_ui->manualSearch->setFocus(); });
    m_browser->setFocus();
    resize((QSize(66, 48) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

ManualWindow::~ManualWindow() = default;

void ManualWindow::showFor(QWidget* window, const QString& page)
{
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->m_browser->setSource(QUrl(QStringLiteral("qrc:/manual/docs/") + page));
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void ManualWindow::findNext()
{
    m_ui->notFound->hide();
    const QString words = m_ui->manualSearch->text().trimmed();
    if (words.isEmpty() || m_browser->find(words)) {
        return;
    }
    const int count = m_ui->chapters->count();
    for (int step = 1; step <= count; ++step) {
        const int row = (m_ui->chapters->currentRow() + step) % count;
        const QUrl url = m_ui->chapters->item(row)->data(Qt::UserRole).toUrl();
        QTextDocument page;
        page.setMarkdown(m_browser->loadResource(QTextDocument::MarkdownResource, url).toString());
        if (!page.find(words).isNull()) {
            m_ui->chapters->setCurrentRow(row);
            m_browser->moveCursor(QTextCursor::Start);
            m_browser->find(words);
            return;
        }
    }
    m_ui->notFound->show();
}

void ManualWindow::markChapter(const QUrl& page)
{
    const QSignalBlocker quiet(m_ui->chapters);
    const QUrl shown = page.adjusted(QUrl::RemoveFragment);
    for (int row = 0; row < m_ui->chapters->count(); ++row) {
        if (m_ui->chapters->item(row)->data(Qt::UserRole) == shown) {
            m_ui->chapters->setCurrentRow(row);
            return;
        }
    }
    m_ui->chapters->setCurrentRow(-1);
}

} // namespace grownups
