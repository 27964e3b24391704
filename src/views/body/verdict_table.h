#pragma once

#include "models/body/verdict_model.h"

#include <QTableView>

namespace grownups {

/// The verdicts as labelled rows, with a mark for each form and the reason once.
class VerdictTable : public QTableView
{
    Q_OBJECT

public:
    explicit VerdictTable(const Document& document, QWidget* parent = nullptr);

    const VerdictModel& verdicts() const { return *m_model; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    int widthOfForms() const;

    VerdictModel* m_model;
};

} // namespace grownups
