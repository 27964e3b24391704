#pragma once

#include "models/body/verdict_model.h"

#include <QTableView>

namespace grownups {

/// Each verdict over its reason, with what changes on growing up highlighted.
class VerdictTable : public QTableView
{
    Q_OBJECT

public:
    explicit VerdictTable(const Document& document, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    VerdictModel* m_model;
};

} // namespace grownups
