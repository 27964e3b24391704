#pragma once

#include "document/document.h"
#include "models/tables/report_model.h"

namespace grownups {

/// The forms that a polymorph may give, each with a box to tick if the user would keep it.
class FormsModel final : public ReportModel
{
    Q_OBJECT

public:
    static constexpr int keepColumn = 1;

    explicit FormsModel(Document& document, QObject* parent = nullptr)
        : ReportModel(parent), m_document(document)
    {
    }

    void setForms(text::Table forms, std::shared_ptr<const GameOverview> overview);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Document& m_document;
    std::set<SpeciesId> m_kept;
};

} // namespace grownups
