#pragma once

#include "document/lessons/live_slide.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace grownups {

class ParagraphLabel;
class ScaledExhibit;
class SlideControls;

/// A slide as the class sees it. All its sizes follow its height, so the same widget serves for a
/// whole screen, a preview and a thumbnail. What does not fit scrolls, and is never cut off.
class SlideView : public QWidget
{
    Q_OBJECT

public:
    explicit SlideView(std::shared_ptr<LiveSlide> live, QWidget* parent = nullptr);
    ~SlideView() override;
    Q_DISABLE_COPY_MOVE(SlideView)

    /// At 1, a caption is a 28th of the height.
    void setTextScale(double scale);
    /// For a slide that shares its screen. Its type then follows this height in place of its own.
    void setScreenHeight(int height);
    /// `place` is counted from 0.
    void setFooter(const Lesson& lesson, int place);
    void addToFooter(QWidget* buttons);
    /// For a cover.
    void showPictureAlone();

    /// Null while the slide has none on show.
    ScaledExhibit* picture() const { return m_picture; }
    bool hasMoreBelow() const;
    bool hasMoreAbove() const;
    /// By most of its height: down for 1, and up for -1.
    void scrollPages(int pages);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void clear();
    void build();
    void refresh();
    void showWords();
    void showPicture();
    void applySizes();

    std::shared_ptr<LiveSlide> m_live;
    double m_textScale = 1;
    std::optional<int> m_screenHeight;
    bool m_isPictureAlone = false;
    bool m_hasWords = false; ///< Of this slide, and not of the last.
    bool m_showsAnswer = false;
    bool m_isRefreshing = false;
    bool m_isOutdated = false;

    QBoxLayout* m_body;
    QScrollArea* m_scroller;
    QWidget* m_spaceAbove;
    QWidget* m_spaceBelow;
    ParagraphLabel* m_title;
    ParagraphLabel* m_caption;
    ParagraphLabel* m_question;
    ParagraphLabel* m_answer;
    ScaledExhibit* m_picture = nullptr;
    QWidget* m_controlsRow;
    SlideControls* m_controls = nullptr;
    QWidget* m_footer;
    ParagraphLabel* m_lessonTitle;
    QLabel* m_position;
};

/// Keeps a slide in the shape of a screen, as large as there is room for.
class SlideFrame : public QWidget
{
public:
    explicit SlideFrame(SlideView* slide, QWidget* parent = nullptr);

    void setShape(QSize shape);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    SlideView* m_slide;
    QSize m_shape{16, 9};
};

} // namespace grownups
