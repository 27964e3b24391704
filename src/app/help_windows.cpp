#include "app/help_windows.h"

#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/table_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

using NamedTables = std::vector<std::pair<QString, text::Table>>;

void showTables(QWidget* parent, const QString& title, const NamedTables& tables)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    fillLikeCard(dialog);
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(title);
    for (const auto& [name, table] : tables) {
        auto* view = new TableView(
            u"shownTable"_s, [title = name] { return title; }, 1);
        view->setTable(table);
        tabs->addTab(view, text::withoutMnemonics(name));
    }
    (new QVBoxLayout(dialog))
        ->addWidget(tables.empty()
                        ? makeLabel(LabelStyle::Plain, HelpWindows::tr("This view has no picture."))
                        : static_cast<QWidget*>(tabs));
    dialog->resize(QSize(46, 38) * dialog->fontMetrics().height());
    dialog->show();
}

} // namespace

void HelpWindows::about(QWidget* window)
{
    QMessageBox::about(window, tr("About Grownups"),
                       text::fill(tr("<h3>Grownups %1</h3><p>How NetHack's monsters grow up.</p>"
                                     "<p>The games are the work of the NetHack DevTeam and of the "
                                     "authors of its variants. "
                                     "This is not an official NetHack product.</p><p>Free software "
                                     "under the GNU GPL, version 3 or later.</p>"),
                                  QCoreApplication::applicationVersion()));
}

void HelpWindows::shortcuts(QWidget* window)
{
    const auto tableOf = [](std::vector<text::Table::Row> rows) {
        return text::Table{{{u"keys"_s, tr("Keys")}, {u"action"_s, tr("What they do")}},
                           std::move(rows)};
    };
    std::vector<text::Table::Row> inMenus{
        {tr("Tab, Shift+Tab"), tr("The next or the previous control")}};
    for (const QAction* top : window->findChild<QMenuBar*>()->actions()) {
        for (const QAction* action : top->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                inMenus.push_back(
                    {action->shortcut().toString(QKeySequence::NativeText), action->iconText()});
            }
        }
    }
    showTables(
        window, tr("Keyboard Shortcuts"),
        {
            {tr("Everywhere"), tableOf(inMenus)},
            {tr("Map"),
             tableOf({{tr("Up, Down"), tr("Choose a family")},
                      {tr("Left, Right"), tr("Choose a form")},
                      {tr("Enter"), tr("Show a monster of that form")},
                      {tr("Shift+Left, Shift+Right"), tr("Change its base level")},
                      {tr("Ctrl+Left, Ctrl+Right"), tr("Move your monster along its line")},
                      {u"+  −  0  F"_s, tr("Zoom in, out, to actual size, to fit")}})},
            {tr("Cards and tree"),
             tableOf({{tr("Arrows"), tr("Move between cards, or gremlins")},
                      {tr("Shift+arrows"), tr("Pan the cards")},
                      {u"+  −  0  F"_s, tr("Zoom in, out, to actual size, to fit")},
                      {tr("Enter, Backspace"), tr("Open a branch of the tree, and go back")}})},
            {tr("Your slides"), tableOf({{tr("Ctrl+Up, Ctrl+Down"), tr("Move the slide")},
                                         {tr("Ctrl+D"), tr("Duplicate the slide")},
                                         {tr("Delete"), tr("Delete the slide")}})},
            {tr("Presenting"),
             tableOf({{tr("Page Down, Right, Space"),
                       tr("The next roll, the answer, or the next slide")},
                      {tr("Page Up, Left"), tr("The previous slide")},
                      {u"D"_s, tr("Roll, run or step once")},
                      {u"1–9"_s, tr("Enter a real die's result")},
                      {u"R"_s, tr("Reset the slide, with new luck")},
                      {u"+  −"_s, tr("Larger or smaller text")},
                      {u"S"_s, tr("With two screens: swap them")},
                      {u"N"_s, tr("With one screen: show your notes to everyone")},
                      {u"B"_s, tr("Blank the screen")},
                      {tr("Esc"), tr("Leave")}})},
        });
}

void HelpWindows::pageAsTables(Page& page, const Document& document)
{
    if (document.awaitedValue() != nullptr) {
        QMessageBox::information(&page, tr("Read as Tables"),
                                 tr("The page is not worked out yet."));
        return;
    }
    NamedTables tables;
    for (const Page::Placed& placed : page.shownExhibits()) {
        if (placed.view.table) {
            tables.emplace_back(exhibitOf(placed.id).title(), placed.view.table());
        }
    }
    if (tables.empty()) {
        QMessageBox::information(&page, tr("Read as Tables"),
                                 tr("This page has no chart or table."));
        return;
    }
    showTables(page.window(), tr("Read as Tables"), tables);
}

} // namespace grownups
