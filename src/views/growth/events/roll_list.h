#pragma once

#include "models/growth/roll_model.h"

#include <QListView>

namespace grownups {

/// The possible rolls as chips. Clicking one plays the event with that roll.
class RollList : public QListView
{
    Q_OBJECT

public:
    explicit RollList(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void arrange();
    void play(const QModelIndex& index);

    Document& m_document;
    RollModel* m_model;
};

} // namespace grownups
