#include <QApplication>
#include <QBoxLayout>
#include <QChartView>
#include <QLineEdit>

/// The least that a Qt program with a chart and a blinking text cursor can cost.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QWidget window;
    auto* search = new QLineEdit;
    auto* layout = new QVBoxLayout(&window);
    layout->addWidget(search, 0, Qt::AlignLeft);
    layout->addWidget(new QChartView);
    search->setFocus();
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
