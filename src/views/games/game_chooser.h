#pragma once

#include "document/document.h"

#include <QComboBox>

class QStandardItemModel;

namespace grownups {

/// The games in their groups, each with a line on how its growth differs, and the user's variants.
class GameChooser : public QComboBox
{
    Q_OBJECT

public:
    explicit GameChooser(Document& document, QWidget* parent = nullptr);

    void showPopup() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void addHeading(const QString& words);
    /// `choice` is a GameId, or the name of a variant that is only remembered.
    void addGame(const QString& title, const QString& summary, const QVariant& choice);
    void choose(int row);

    Document& m_document;
    QStandardItemModel* m_model;
    QVariantList m_filledFor;
};

} // namespace grownups
