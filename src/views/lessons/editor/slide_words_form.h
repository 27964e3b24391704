#pragma once

#include "document/lessons/live_slide.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPlainTextEdit;

namespace grownups {

/// The boxes for the current slide's words. Each has its own menu of figures, which go in at its
/// cursor.
class SlideWordsForm : public QWidget
{
    Q_OBJECT

public:
    /// The preview gives the figures their values.
    SlideWordsForm(Document& document, std::shared_ptr<LiveSlide> preview,
                   QWidget* parent = nullptr);

private:
    struct Box {
        QString key;
        std::string Slide::*words;
        std::function<QString()> name;
        int lines = 1;
    };

    QWidget* makeBox(const Box& box);
    void takeWords(const Box& box, QPlainTextEdit& edit, QLabel& note);
    void fillFigureMenu(QMenu& menu, QPlainTextEdit& edit);

    Document& m_document;
    std::shared_ptr<LiveSlide> m_preview;
};

} // namespace grownups
