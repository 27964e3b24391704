#include "views/lessons/papers/papers_dialog.h"

#include "io/input_error.h"
#include "io/safe_file.h"
#include "io/word_setting.h"
#include "models/lessons/worksheet_plan.h"
#include "views/export/picture.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/messages.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QGraphicsView>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QProgressDialog>
#include <QRadioButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr io::WordSetting<PaperSize> paperSizeSetting{u"paperSize"};
constexpr int worksheetsInPreview = 3;

PaperSize usualPaperSize()
{
    return paperSizeSetting.valueOr(
        QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? PaperSize::Letter
                                                                           : PaperSize::A4);
}

void setUpPrinter(QPrinter& printer, const PaperOrder& order)
{
    printer.setResolution(screenDpi());
    printer.setPageLayout(order.layout());
    if (order.kind == PaperKind::Worksheets) {
        printer.setDuplex(QPrinter::DuplexNone);
    }
}

} // namespace

PapersDialog::PapersDialog(Lesson lesson, const GameCatalog& catalog, QWidget* parent)
    : QDialog(parent),
      m_lesson(std::move(lesson)),
      m_catalog(catalog),
      m_kinds(new QButtonGroup(this)),
      m_worksheets(new QSpinBox),
      m_size(new QComboBox),
      m_note(makeLabel(LabelStyle::Note))
{
    setWindowTitle(tr("Print or Save as PDF"));
    m_previewPrinter.setOutputFormat(QPrinter::PdfFormat);
    m_preview = new QPrintPreviewWidget(&m_previewPrinter);
    m_preview->setZoomMode(QPrintPreviewWidget::FitToWidth);
    m_preview->findChild<QGraphicsView*>()->setAccessibleName(tr("Preview of the pages"));
    m_note->setObjectName("papersNote");
    m_worksheets->setObjectName("worksheetCount");
    m_worksheets->setAccessibleName(tr("Worksheets"));
    m_worksheets->setRange(WorksheetPlan::copiesRange.min, WorksheetPlan::copiesRange.max);
    m_worksheets->setValue(PaperOrder().worksheets);
    m_size->setObjectName("paperSize");
    m_size->setAccessibleName(tr("Paper"));
    m_size->addItems({u"A4"_s, u"Letter"_s});
    m_size->setCurrentIndex(static_cast<int>(usualPaperSize()));

    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    rows->addRow(tr("&Paper"), m_size);
    rows->addRow(tr("&Worksheets"), m_worksheets);
    QPushButton* save = makeButton(u"savePapers"_s, [] { return tr("&Save as PDF…"); });
    QPushButton* print = makeButton(u"printPapers"_s, [] { return tr("P&rint…"); });
    QPushButton* close = makeButton(u"closePapers"_s, [] { return tr("Close"); });
    // Enter only confirms the number of worksheets.
    for (QPushButton* button : {save, print, close}) {
        button->setAutoDefault(false);
    }
    m_commands = row({{save, 1}, {print, 1}});
    QWidget* side = column({makeKinds(), form, m_note, nullptr, m_commands, close});
    side->setFixedWidth(fontMetrics().height() * 20);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(side);
    layout->addWidget(m_preview, 1);
    resize(QSize(64, 42) * fontMetrics().height());

    m_previewDelay.setSingleShot(true);
    m_previewDelay.callOnTimeout(this, &PapersDialog::showPreview);
    const auto noteChoice = [this, rows] {
        rows->setRowVisible(m_worksheets, order().kind == PaperKind::Worksheets);
        m_previewDelay.start(std::chrono::milliseconds(100));
    };
    connect(m_kinds, &QButtonGroup::idToggled, this, noteChoice);
    connect(m_worksheets, &QSpinBox::valueChanged, this, noteChoice);
    connect(m_size, &QComboBox::currentIndexChanged, this, [this, noteChoice] {
        paperSizeSetting.set(order().size);
        noteChoice();
    });
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, [this](QPrinter* printer) {
        if (m_previewed) {
            attempt(this, windowTitle(), [&] { m_previewed->print(*printer); });
        }
    });
    connect(save, &QPushButton::clicked, this, &PapersDialog::askToSave);
    connect(print, &QPushButton::clicked, this, &PapersDialog::askToPrint);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    noteChoice();
}

PapersDialog::~PapersDialog()
{
    // It uses the printer, which as a member would go first.
    delete m_preview;
}

QWidget* PapersDialog::makeKinds()
{
    const std::array<std::pair<QString, QString>, enumCount<PaperKind>> kinds{{
        {tr("Slides"), tr("One on each page, with the answers but without your notes.")},
        {tr("Handout"), tr("For pupils: the whole lesson, with lines in place of the answers.")},
        {tr("Answers and notes"), tr("For you: the handout, filled in.")},
        {tr("Numbered worksheets"),
         tr("The questions, with other figures for each pupil, and one answer key.")},
    }};
    QWidget* all = column({}, 2);
    for (const PaperKind kind : allOf<PaperKind>()) {
        const auto& [name, explanation] = kinds.at(indexOf(kind));
        auto* button = new QRadioButton(name);
        button->setObjectName(text::keyOf(kind) + u"Paper"_s);
        button->setAccessibleDescription(explanation);
        button->setChecked(kind == PaperKind::Handout);
        m_kinds->addButton(button, static_cast<int>(kind));
        QLabel* label = makeLabel(LabelStyle::Note, explanation);
        label->setContentsMargins(fontMetrics().height() + 6, 0, 0, cardGap);
        all->layout()->addWidget(button);
        all->layout()->addWidget(label);
    }
    return all;
}

PaperOrder PapersDialog::order() const
{
    return {static_cast<PaperKind>(m_kinds->checkedId()),
            static_cast<PaperSize>(m_size->currentIndex()), m_worksheets->value()};
}

std::optional<Papers> PapersDialog::make(const PaperOrder& order)
{
    constexpr int steps = 100;
    const QScopedValueRollback working(m_isWorking, true);
    QProgressDialog waiting(tr("Laying out the pages…"), tr("Cancel"), 0, steps, this);
    waiting.setWindowModality(Qt::WindowModal);
    waiting.setMinimumDuration(700);
    try {
        return Papers(m_lesson, order, m_catalog, [&waiting](double share) {
            waiting.setValue(qFloor(share * steps));
            return !waiting.wasCanceled();
        });
    } catch (const WorkCancelled&) {
        return std::nullopt;
    }
}

void PapersDialog::showPreview()
{
    if (m_isWorking) {
        m_previewDelay.start();
        return;
    }
    PaperOrder shown = order();
    shown.worksheets = std::min(shown.worksheets, worksheetsInPreview);
    bool canBeMade = true;
    try {
        m_previewed = make(shown);
        m_note->setText(shown.kind == PaperKind::Worksheets ? worksheetsNote()
                        : m_previewed ? tr("%Ln pages", nullptr, m_previewed->pageCount())
                                      : QString());
    } catch (const io::InputError& error) {
        m_previewed.reset();
        m_note->setText(error.message());
        canBeMade = false;
    }
    m_commands->setEnabled(canBeMade);
    setUpPrinter(m_previewPrinter, shown);
    // It keeps its last pages if it is given none.
    m_preview->findChild<QGraphicsView*>()->setVisible(m_previewed.has_value());
    m_preview->updatePreview();
}

QString PapersDialog::worksheetsNote() const
{
    const int sheets = order().worksheets;
    QStringList sentences{tr("The answer key comes last, so print on one side only.")};
    if (m_previewed) {
        sentences.prepend(tr("A sheet takes %Ln pages.", nullptr, m_previewed->pagesInSheet()));
    }
    if (sheets > worksheetsInPreview) {
        sentences << tr("The preview has only the first %Ln sheets.", nullptr, worksheetsInPreview);
    }
    if (const int different = WorksheetPlan(m_lesson, 1, m_catalog).differentSheets();
        different < sheets) {
        sentences << tr("These questions allow only %Ln different sheets. A question varies if it "
                        "offers a slider and names that slider's figure.",
                        nullptr, different);
    }
    return sentences.join(u' ');
}

void PapersDialog::saveTo(const QString& path)
{
    if (const std::optional<Papers> papers = make(order())) {
        io::SafeFile::write(path, papers->toPdf());
        m_note->setText(text::fill(tr("Saved as %1."), path));
    }
}

void PapersDialog::askToSave()
{
    static const QRegularExpression notInFileNames(uR"([/\\:*?"<>|.])"_s);
    const QString name =
        QString(text::toText(m_lesson.title).left(60) + u' ' + m_kinds->checkedButton()->text())
            .remove(notInFileNames)
            .simplified();
    if (const QString path = askWhereToSave(this, tr("Save as PDF"), name, {{u"PDF"_s, u"pdf"_s}});
        !path.isEmpty()) {
        attempt(this, tr("Not Saved"), [&] { saveTo(path); });
    }
}

void PapersDialog::askToPrint()
{
    QPrinter printer;
    setUpPrinter(printer, order());
    QPrintDialog dialog(&printer, this);
    dialog.setOptions(QAbstractPrintDialog::PrintToFile | QAbstractPrintDialog::PrintCollateCopies);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // The pages are laid out for the paper that was previewed.
    setUpPrinter(printer, order());
    attempt(this, tr("Not Printed"), [&] {
        if (const std::optional<Papers> papers = make(order())) {
            papers->print(printer);
        }
    });
}

} // namespace grownups
