#pragma once

#include "views/species/import_preview.h"

#include <QDialog>

class QPushButton;
class QVBoxLayout;
namespace grownups {

class EncodingBox;

/// What the dialogs for a table and for a source tree share: a preview that follows the user's
/// choices, the choice of encoding, and the buttons.
class PreviewDialog : public QDialog
{
protected:
    PreviewDialog(ImportPreview::Spellings spellings, QWidget* parent);

    /// Ends the dialog's layout with the encoding and the buttons, and gives the dialog its size.
    void finishLayout(QVBoxLayout& layout);
    /// Runs `work`, and returns whether it went well. An InputError takes the place of the preview,
    /// and cancelling closes the dialog.
    bool tryToPreview(const std::function<void()>& work);
    bool focusNextPrevChild(bool next) override;

    EncodingBox* m_encoding;
    ImportPreview* m_preview;
    QPushButton* m_accept;
};

} // namespace grownups
