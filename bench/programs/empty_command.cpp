#include <QCoreApplication>

/// The least that a Qt command can cost.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
}
