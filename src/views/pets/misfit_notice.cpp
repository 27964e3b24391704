#include "views/pets/misfit_notice.h"

#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/pets/pet_text.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

namespace grownups {

namespace {

std::optional<std::size_t> firstImpossibleRow(const Timeline& timeline)
{
    const auto found = std::ranges::find_if(timeline, [](const HistoryRow& historyRow) {
        return historyRow.pet && historyRow.pet->fit == Fit::Impossible;
    });
    return found == timeline.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - timeline.begin()));
}

} // namespace

MisfitNotice::MisfitNotice(Document& document, QWidget* parent) : QWidget(parent)
{
    QLabel* label = makeLabel(LabelStyle::Warning);
    label->setObjectName("misfit");
    QPushButton* drop = makeButton(QStringLiteral("dropMisfit"), [] { return tr("Drop it"); });
    connect(drop, &QPushButton::clicked, this, [&document] {
        if (const auto impossible = firstImpossibleRow(document.results().timeline)) {
            UserActions(document).removeRow(*impossible);
        }
    });
    QWidget* content = row({{label, 1}, drop});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content);

    follow(document, Change::Results, this, [&document, label, content] {
        const Results& results = document.results();
        const std::optional<std::size_t> impossible = firstImpossibleRow(results.timeline);
        content->setVisible(impossible.has_value());
        if (impossible) {
            label->setText(text::fill(tr("Entry %1, “%2”, cannot be true."),
                                      static_cast<int>(*impossible),
                                      text::PetText::headline(results, *impossible)));
        }
    });
}

} // namespace grownups
