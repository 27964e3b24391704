#include "io/safe_file.h"
#include "support/errors.h"
#include "support/suite.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace grownups;
using namespace grownups::test;
using namespace grownups::io;

/// Failures are staged with POSIX limits and signals.
class SafeFileTest : public QObject
{
    Q_OBJECT

#ifdef Q_OS_UNIX
    /// Returns how the child ended.
    static int inChild(const std::function<bool()>& work)
    {
        const pid_t child = fork();
        if (child == 0) {
            _exit(work() ? 0 : 1);
        }
        int status = -1;
        waitpid(child, &status, 0);
        return status;
    }

    static void limitFileSize(rlim_t bytes)
    {
        const rlimit limit{bytes, bytes};
        const rlimit noCore{0, 0};
        setrlimit(RLIMIT_FSIZE, &limit);
        setrlimit(RLIMIT_CORE, &noCore);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aFullDiskLeavesTheOldFile()
    {
        const QString path = m_folder.filePath("full.grownups");
        SafeFile::write(path, "old");
        for (const int size : {200, 100'000}) {
            QCOMPARE(inChild([&] {
                         std::signal(SIGXFSZ, SIG_IGN);
                         limitFileSize(50);
                         return errorOf([&] { SafeFile::write(path, QByteArray(size, 'x')); })
                             .contains("could not be written");
                     }),
                     0);
            QCOMPARE(SafeFile::read(path), "old");
        }
    }

    void aProcessKilledWhileSavingLeavesTheOldFile()
    {
        const QString path = m_folder.filePath("killed.grownups");
        SafeFile::write(path, "old");
        const int status = inChild([&] {
            std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
            limitFileSize(50'000);
            SafeFile::write(path, QByteArray(100'000, 'x'));
            return true;
        });
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        QCOMPARE(SafeFile::read(path), "old");
    }

    void aReadOnlyFolderLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.grownups");
        SafeFile::write(path, "old");
        QFile::setPermissions(path, QFile::Permissions::fromInt(0x6666));
        QFile::setPermissions(folder.path(), QFile::Permissions::fromInt(0x5555));
        const auto unlock = qScopeGuard(
            [&] { QFile::setPermissions(folder.path(), QFile::Permissions::fromInt(0x7700)); });
        QCOMPARE(inChild([&] {
                     // Root can write anywhere.
                     const uid_t nobody = 65534;
                     return (geteuid() != 0 || setuid(nobody) == 0)
                            && errorOf([&] {
                                   SafeFile::write(path, "new");
                               }).contains("could not be written");
                 }),
                 0);
        QCOMPARE(SafeFile::read(path), "old");
    }
#endif
};

const bool addedSafeFileTest = addSuite<SafeFileTest>();
#include "safe_file_test.moc"
