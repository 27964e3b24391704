#include "views/lessons/slide/thumbnails.h"

#include "document/derived.h"
#include "views/lessons/slide/slide_view.h"
#include "views/theme/motion.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"

#include <numeric>

namespace grownups {

namespace {

constexpr std::size_t mostImages = 60;
/// More than a list shows at once. The others were asked for by keys and scrolling that are past.
constexpr std::size_t mostWanted = 16;
/// Longer than the time between two keys, so that typing is not slowed.
constexpr std::chrono::milliseconds restAfterRequest(180);
constexpr std::chrono::milliseconds restBetweenSteps(10);

} // namespace

Thumbnails::Thumbnails(const GameCatalog& catalog, Look look, QSize size, QObject* parent)
    : QObject(parent), m_catalog(catalog), m_look(look), m_size(size)
{
    m_clock.setSingleShot(true);
    m_clock.callOnTimeout(this, &Thumbnails::work);
}

Thumbnails::~Thumbnails() = default;

QImage Thumbnails::imageOf(const Slide& slide)
{
    for (const auto& [known, image] : m_images) {
        if (known == slide) {
            return image;
        }
    }
    if (m_inHand != slide && std::ranges::find(m_wanted, slide) == m_wanted.end()) {
        m_wanted.push_front(slide);
        m_wanted.resize(std::min(m_wanted.size(), mostWanted));
        m_clock.start(m_images.empty() ? restBetweenSteps : restAfterRequest);
    }
    return {};
}

void Thumbnails::finish()
{
    while (m_inHand || !m_wanted.empty()) {
        work();
        m_clock.stop();
        finishWork(m_live->document());
    }
}

void Thumbnails::work()
{
    if (m_inHand) {
        if (std::ranges::none_of(m_live->document().findChildren<Worker*>(), &Worker::isBusy)) {
            takePicture();
        }
    } else if (!m_wanted.empty()) {
        // The oldest first, so that a list fills from its top.
        m_inHand = std::move(m_wanted.back());
        m_wanted.pop_back();
        begin(*m_inHand);
    }
    if (m_inHand || !m_wanted.empty()) {
        m_clock.start(restBetweenSteps);
    }
}

void Thumbnails::begin(const Slide& slide)
{
    if (!m_view) {
        m_live = std::make_shared<LiveSlide>(m_catalog);
        m_view = std::make_unique<SlideView>(m_live);
        m_view->setAttribute(Qt::WA_DontShowOnScreen);
        m_view->setAttribute(Qt::WA_QuitOnClose, false);
        m_view->setFixedSize(m_size.scaled(840, 840, Qt::KeepAspectRatio));
        if (m_look == Look::Cover) {
            m_view->showPictureAlone();
            m_view->setTextScale(4);
        }
        onEvents(m_view.get(), {QEvent::LanguageChange, QEvent::PaletteChange}, [this] {
            m_images.clear();
            Q_EMIT drawn();
        });
    }
    const Stillness stillness;
    m_live->show(slide, LiveSlide::State{slide.scenario, slide.view, m_look == Look::Cover});
    if (m_look == Look::Cover) {
        m_live->experiment(std::reduce(slide.presses.begin(), slide.presses.end()));
    }
    m_view->show();
}

void Thumbnails::takePicture()
{
    finishLayouts();
    m_images.emplace_front(
        std::exchange(m_inHand, std::nullopt).value(),
        m_view->grab().toImage().scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    m_images.resize(std::min(m_images.size(), mostImages));
    Q_EMIT drawn();
}

} // namespace grownups
