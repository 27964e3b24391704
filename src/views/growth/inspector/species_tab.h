#pragma once

#include "core/growth/outlook.h"
#include "document/document.h"

#include <QWidget>

class QLabel;
namespace grownups {

class FormBox;

/// The inspector's tab for one form of the monster's family: its growth first, the rest folded
/// away.
class SpeciesTab : public QWidget
{
    Q_OBJECT

public:
    explicit SpeciesTab(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeSections();
    QWidget* makeLimits();
    void refresh(const GrowthOutlook& outlook);

    Document& m_document;
    FormBox* m_form;
    QLabel* m_pairWarning;
    QLabel* m_egg;
};

} // namespace grownups
