#pragma once

#include "models/growth/history_model.h"

#include <QWidget>

namespace grownups {

namespace Ui {
class HistoryPanel;
}

/// The monster's history, with the seed that decides its luck.
class HistoryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document, QWidget* parent = nullptr);
    ~HistoryPanel() override;

    /// It asks for little, and takes whatever the panel has left.
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 8}; }

private:
    void refresh();
    void openCurrentRow();

    Document& m_document;
    std::unique_ptr<Ui::HistoryPanel> m_ui;
    HistoryModel* m_model;
    QAction* m_remove = nullptr;
    QAction* m_correct = nullptr;
    QPersistentModelIndex m_open;
};

} // namespace grownups
