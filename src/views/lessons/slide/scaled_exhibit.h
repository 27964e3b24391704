#pragma once

#include "views/pages/exhibit.h"

#include <QGraphicsView>

namespace grownups {

/// Shows an exhibit magnified, with its lines and its gaps as well as its type. The exhibit itself
/// keeps the window's font, so slides of any size can be on show together.
class ScaledExhibit : public QGraphicsView
{
public:
    ScaledExhibit(const Exhibit& exhibit, Document& document, QWidget* parent = nullptr);

    const ExhibitView& view() const { return m_view; }
    void stage(const Staging& staging);
    /// The exhibit's type is magnified to the size of this widget's, or less if it would not fit.
    void fit();

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    ExhibitView m_view;
    QGraphicsProxyWidget* m_proxy = nullptr;
};

} // namespace grownups
