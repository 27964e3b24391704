#pragma once

#include "document/lessons/live_slide.h"

#include <QImage>
#include <QTimer>

#include <deque>

namespace grownups {

class SlideView;

/// Draws small pictures of slides, one at a time and only when the window has nothing else to do.
class Thumbnails : public QObject
{
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        WholeSlide, ///< As the class first sees it.
        Cover,      ///< Its picture alone, after its experiment.
    };

    /// `size` is in device pixels.
    Thumbnails(const GameCatalog& catalog, Look look, QSize size, QObject* parent);
    ~Thumbnails() override;
    Q_DISABLE_COPY_MOVE(Thumbnails)

    /// A null image if it is yet to be drawn.
    QImage imageOf(const Slide& slide);
    /// Draws all that were asked for, now.
    void finish();

Q_SIGNALS:
    void drawn();

private:
    void work();
    void begin(const Slide& slide);
    void takePicture();

    const GameCatalog& m_catalog;
    Look m_look;
    QSize m_size;
    std::shared_ptr<LiveSlide> m_live;
    std::unique_ptr<SlideView> m_view;
    std::deque<Slide> m_wanted; ///< The latest first.
    std::optional<Slide> m_inHand;
    std::deque<std::pair<Slide, QImage>> m_images; ///< The latest first.
    QTimer m_clock;
};

} // namespace grownups
