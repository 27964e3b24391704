#pragma once

#include "views/lessons/papers/papers.h"

#include <QDialog>
#include <QPrinter>
#include <QTimer>

class QButtonGroup;
class QComboBox;
class QLabel;
class QPrintPreviewWidget;
class QSpinBox;

namespace grownups {

/// Chooses one of a lesson's papers, shows it, and prints it or saves it as PDF.
class PapersDialog : public QDialog
{
    Q_OBJECT

public:
    PapersDialog(Lesson lesson, const GameCatalog& catalog, QWidget* parent);
    ~PapersDialog() override;
    Q_DISABLE_COPY_MOVE(PapersDialog)

    /// Throws InputError.
    void saveTo(const QString& path);

private:
    QWidget* makeKinds();
    PaperOrder order() const;
    /// Nothing if the user gives up waiting.
    std::optional<Papers> make(const PaperOrder& order);
    void showPreview();
    QString worksheetsNote() const;
    void askToSave();
    void askToPrint();

    Lesson m_lesson;
    const GameCatalog& m_catalog;
    QPrinter m_previewPrinter;
    std::optional<Papers> m_previewed;
    QTimer m_previewDelay;
    bool m_isWorking = false;

    QButtonGroup* m_kinds;
    QSpinBox* m_worksheets;
    QComboBox* m_size;
    QLabel* m_note;
    QWidget* m_commands = nullptr;
    QPrintPreviewWidget* m_preview = nullptr;
};

} // namespace grownups
