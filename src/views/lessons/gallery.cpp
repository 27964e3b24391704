#include "views/lessons/gallery.h"

#include "io/lessons/built_in_lessons.h"
#include "text/fill.h"
#include "views/lessons/slide/thumbnails.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QPainter>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

constexpr QSize coverSize(840, 330);

/// The first slide that has both a picture and an experiment, or else just a picture.
const Slide& coverOf(const Lesson& lesson)
{
    return *std::ranges::min_element(lesson.slides, {}, [](const Slide& slide) {
        return std::pair(slide.kind != SlideKind::Picture, slide.presses.empty());
    });
}

class Cover final : public QWidget
{
public:
    Cover(std::shared_ptr<const Lesson> lesson, Thumbnails& covers)
        : m_lesson(std::move(lesson)), m_covers(covers)
    {
        setMinimumHeight(fontMetrics().height() * 6);
        connect(&covers, &Thumbnails::drawn, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRect place =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                coverSize.scaled(size(), Qt::KeepAspectRatio), rect());
        const QImage whole = m_covers.imageOf(coverOf(*m_lesson));
        const std::pair source(whole.cacheKey(), place.size() * devicePixelRatio());
        if (std::exchange(m_source, source) != source) {
            m_scaled = whole.isNull() ? whole
                                      : whole.scaled(source.second, Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation);
        }
        QPainter(this).drawImage(place, m_scaled);
    }

private:
    std::shared_ptr<const Lesson> m_lesson;
    Thumbnails& m_covers;
    QImage m_scaled;
    std::pair<qint64, QSize> m_source; ///< The image and the size that it was scaled from and to.
};

} // namespace

Gallery::Gallery(const GameCatalog& catalog, const LessonCommands& commands, QWidget* parent)
    : QScrollArea(parent),
      m_covers(new Thumbnails(catalog, Thumbnails::Look::Cover, coverSize, this))
{
    constexpr int columns = 3;
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    auto* cards = new QWidget;
    auto* grid = new QGridLayout(cards);
    grid->setContentsMargins({});
    grid->setSpacing(cardGap);
    for (int place = 0; const QString& key : io::BuiltInLessons::keys()) {
        grid->addWidget(makeCard(key, catalog, commands), place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        grid->setRowStretch(place++ / columns, 1);
    }
    setWidget(cards);
}

void Gallery::finishPictures()
{
    // Painting is what asks for them.
    widget()->grab();
    m_covers->finish();
}

QWidget* Gallery::makeCard(const QString& key, const GameCatalog& catalog,
                           const LessonCommands& commands)
{
    const auto lesson = std::make_shared<Lesson>();
    QLabel* title = makeLabel(LabelStyle::Title);
    QLabel* summary = makeLabel(LabelStyle::Plain);
    QLabel* facts = makeLabel(LabelStyle::Note);
    facts->setObjectName(u"facts-"_s + key);
    summary->setAlignment(Qt::AlignTop);
    summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QPushButton* present = makeButton(u"present-"_s + key, [] { return tr("Present"); });
    QPushButton* edit = makeButton(u"edit-"_s + key, [] { return tr("Edit a copy"); });
    QPushButton* print = makeButton(u"print-"_s + key, [] { return tr("Print…"); });
    present->setDefault(true);
    connect(present, &QPushButton::clicked, this, [=] { commands.present(*lesson, 0); });
    connect(edit, &QPushButton::clicked, this, [=] { commands.edit(*lesson); });
    connect(print, &QPushButton::clicked, this, [=] { commands.print(*lesson); });

    QWidget* card = onCard(column({{new Cover(lesson, *m_covers), 1},
                                   title,
                                   summary,
                                   facts,
                                   row({present, edit, print, nullptr}, 6)},
                                  4));
    keepTranslated(card, [=, &catalog] {
        *lesson = io::BuiltInLessons::open(key, catalog);
        title->setText(text::toText(lesson->title));
        summary->setText(text::toText(lesson->summary));
        facts->setText(text::fill(tr("From age %1 · %2 minutes · %3 slides"), lesson->fromAge,
                                  lesson->minutes, static_cast<int>(lesson->slides.size())));
        for (QPushButton* button : {present, edit, print}) {
            button->setAccessibleDescription(title->text());
        }
    });
    return card;
}

} // namespace grownups
