#pragma once

#include "document/document.h"
#include "document/games/source_link.h"
#include "views/species/preview_dialog.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QRadioButton;
namespace grownups {

/// Asks how a source tree becomes a variant, and shows what it would change and what the check
/// finds.
class SourceDialog : public PreviewDialog
{
    Q_OBJECT

public:
    /// Opens it as one undo step if the user agrees. Throws InputError for a tree that cannot be
    /// read at all.
    static void run(const QString& path, Document& document, QWidget* parent);

private:
    SourceDialog(QString path, const GameCatalog& catalog, QWidget* parent);

    void layOut();
    void offerChoices();
    SourceLink link() const;
    /// Throws InputError.
    void readTree(QWidget* waitingWindow);
    void refresh();
    void checkName();

    const GameCatalog& m_catalog;
    QString m_path;
    QString m_encodingName;
    std::shared_ptr<const io::VariantSource> m_source;
    std::vector<io::VariantSource::Likeness> m_games;
    bool m_isReadable = false;
    QLineEdit* m_name;
    QLabel* m_objection;
    QComboBox* m_game;
    QRadioButton* m_replace;
    QRadioButton* m_add;
};

} // namespace grownups
