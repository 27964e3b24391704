#include "resident_memory.h"

#include <QApplication>
#include <QGenericPlugin>
#include <QLineEdit>
#include <QTextStream>
#include <QTimer>
#include <QWidget>

#include <ctime>

using namespace std::chrono_literals;

/// Reports from inside any Qt program, so that the product is measured as it is shipped. It prints
/// a line after the first frame. If asked, it then waits, prints the CPU time of five idle seconds
/// in milliseconds and the peak memory in MB, and ends the program.
class Probe : public QObject
{
public:
    explicit Probe(bool idles) : m_idles(idles) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && watched->isWidgetType()) {
            qApp->removeEventFilter(this);
            // With no window manager nothing gives it the focus, and only then does a caret blink.
            qobject_cast<QWidget*>(watched)->activateWindow();
            QTimer::singleShot(0, this, [this] { painted(); });
        }
        return false;
    }

private:
    void painted()
    {
        QTextStream(stdout) << "painted\n";
        if (!m_idles) {
            std::fflush(stdout);
            std::_Exit(0);
        }
        // The focus, and the frames that it causes, come a moment after the first frame.
        QTimer::singleShot(1s, this, [this] {
            if (qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr) {
                qFatal("No text box has the focus, so the two windows would not idle alike");
            }
            QTimer::singleShot(5s, this, [start = std::clock()] {
                QTextStream(stdout)
                    << 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << ' '
                    << grownups::bench::peakResidentMegabytes() << '\n';
                std::fflush(stdout);
                std::_Exit(0);
            });
        });
    }

    bool m_idles;
};

class ProbePlugin : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")

public:
    QObject* create(const QString& /*name*/, const QString& specification) override
    {
        return new Probe(specification == "idle");
    }
};

#include "probe.moc"
