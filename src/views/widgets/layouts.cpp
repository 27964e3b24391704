#include "views/widgets/layouts.h"

#include "views/widgets/card.h"
#include "views/widgets/label_styles.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace grownups {

namespace {

QWidget* box(QBoxLayout::Direction direction, std::initializer_list<Part> parts, int spacing)
{
    auto* widget = new QWidget;
    auto* layout = new QBoxLayout(direction, widget);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Part& part : parts) {
        if (part.widget != nullptr) {
            layout->addWidget(part.widget, part.stretch);
        } else {
            layout->addStretch(std::max(1, part.stretch));
        }
    }
    return widget;
}

} // namespace

QWidget* row(std::initializer_list<Part> parts, int spacing)
{
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QWidget* column(std::initializer_list<Part> parts, int spacing)
{
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

QWidget* makeRule()
{
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    return rule;
}

QWidget* onCard(QWidget* content)
{
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->addWidget(content);
    return card;
}

QWidget* sidePanelOf(std::initializer_list<Part> parts)
{
    QWidget* content = column(parts, 6);
    content->setContentsMargins(12, 10, 12, 10);
    return scrolling(content);
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    fillLikeCard(content);
    return area;
}

void finishLayouts()
{
    constexpr int deepestNesting = 24;
    for (int round = 0; round < deepestNesting; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace grownups
