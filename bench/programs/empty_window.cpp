#include <QApplication>
#include <QChartView>

/// The least that a Qt program with a chart can cost.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QChartView view;
    view.resize(1280, 720);
    view.show();
    return QApplication::exec();
}
