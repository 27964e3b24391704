#include "views/widgets/lazy_stack.h"

#include "views/widgets/follower.h"

namespace grownups {

QStackedWidget* lazyStack(const Document& document, std::function<int()> current,
                          std::function<QWidget*(int)> make)
{
    auto* stack = new QStackedWidget;
    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    follow(document, stack,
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
