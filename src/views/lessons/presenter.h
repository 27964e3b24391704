#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

namespace Ui {
class Presenter;
}

/// Shows slides on the whole screen, in large type. It works on copies of them.
class Presenter : public QWidget
{
    Q_OBJECT

public:
    /// Enlarges the application's font to suit `screenSize`, for as long as it lives.
    Presenter(Slides slides, int first, const GameCatalog& catalog, QSize screenSize);
    ~Presenter() override;

    int slideNumber() const { return m_current + 1; }
    const Document& document() const { return *m_document; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    const Slide& slide() const { return m_slides[static_cast<std::size_t>(m_current)]; }
    bool takeKey(const QKeyEvent& key);
    bool takeLetter(int code);
    void goTo(int index);
    void forward();
    /// Hides a revealed answer again, before it leaves the slide.
    void back();
    void reveal();
    void setBlank(bool blank);
    void refresh();

    Slides m_slides;
    const GameCatalog& m_catalog;
    QFont m_usualFont;
    std::unique_ptr<Ui::Presenter> m_ui;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<QWidget> m_view; ///< None while the answer is hidden.
    QWidget* m_blank = nullptr;
    int m_current = 0;
};

} // namespace grownups
