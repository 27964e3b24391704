#include "views/species/species_picker.h"

#include "views/species/species_browser.h"
#include "views/widgets/popup.h"

#include <QPushButton>

namespace grownups {

void pickSpecies(const Document& document, QWidget* anchor, const SpeciesRequest& request)
{
    auto* popup = new Popup(anchor);
    const auto finish = [popup, answer = request.answer](std::optional<SpeciesId> species) {
        popup->close();
        answer(species);
    };

    auto* browser = new SpeciesBrowser(document);
    popup->add(browser);
    QObject::connect(browser, &SpeciesBrowser::chosen, popup,
                     [finish](NamedSpecies species) { finish(species.id); });
    if (!request.noneLabel.isEmpty()) {
        auto* none = new QPushButton(request.noneLabel);
        none->setObjectName("noSpecies");
        popup->add(none);
        QObject::connect(none, &QPushButton::clicked, popup, [finish] { finish({}); });
    }
    popup->open();
    browser->setCurrent(request.current);
    browser->focusSearch();
}

} // namespace grownups
