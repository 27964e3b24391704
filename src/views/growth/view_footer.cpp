#include "views/growth/view_footer.h"

#include "text/species/labels.h"
#include "views/growth/graph/card_colours.h"
#include "views/widgets/layouts.h"
#include "views/widgets/view_controls.h"
#include "views/widgets/widget_painting.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace grownups {

QWidget* withFooter(QWidget* view, Legend* legend, Document& document, Venue venue,
                    QWidget* controls)
{
    QWidget* footer = row({{legend, 1}});
    footer->setContentsMargins(10, 3, 6, 3);
    if (venue == Venue::Page) {
        QComboBox* colouring = viewChoice(
            document, &ViewState::colouring, u"colouring"_s,
            [] { return CardColours::tr("Colouring"); },
            [] { return text::labels<Colouring>(CardColours::label); });
        colouring->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        footer->layout()->addWidget(leaveOutOfPictures(colouring));
    }
    if (controls != nullptr) {
        footer->layout()->addWidget(controls);
    }
    QWidget* whole = column({{view, 1}, makeRule(), footer}, 0);
    whole->setFocusProxy(view);
    return venue == Venue::Page ? whole : onCard(whole);
}

} // namespace grownups
