#include "views/widgets/lazy_stack.h"

#include "views/widgets/follower.h"

namespace grownups {

namespace {

/// A plain stack lays out the words of all its pages, even hidden ones, to answer these.
class SizelessStack final : public QStackedWidget
{
public:
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }
    bool hasHeightForWidth() const override { return false; }
};

} // namespace

QStackedWidget* sizelessStack()
{
    auto* stack = new SizelessStack;
    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return stack;
}

QStackedWidget* lazyStack(const Document& document, std::function<int()> current,
                          std::function<QWidget*(int)> make)
{
    QStackedWidget* stack = sizelessStack();
    follow(document, Change::View | Change::Results, stack,
           [stack, current = std::move(current), make = std::move(make),
            pages = std::map<int, QWidget*>()]() mutable {
               QWidget*& page = pages[current()];
               if (page == nullptr) {
                   stack->addWidget(page = make(current()));
               }
               stack->setCurrentWidget(page);
           });
    return stack;
}

} // namespace grownups
