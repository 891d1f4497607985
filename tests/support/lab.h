#pragma once

#include <QMap>
#include <QStringList>

// Devices for the tests that run inside tests/lab/lab.sh (files named x_lab_test.cpp). A step that
// fails ends the test program, with the reason.

namespace slipway::test {

/// A real adbd with mksh and toybox. It is connected to the lab's adb server while it lives.
class LabPhone
{
public:
    struct Setup
    {
        QString model = QStringLiteral("Pixel");
        QMap<QString, QString> properties; ///< Beside, or in place of, the usual ones.
        QMap<QString, QByteArray> files;   ///< As for write(); here /proc/NAME works too.
    };

    LabPhone() : LabPhone(Setup()) {}
    explicit LabPhone(const Setup &setup);
    ~LabPhone();
    Q_DISABLE_COPY_MOVE(LabPhone)

    QString serial() const;         ///< As adb lists it, and so the device's name.
    QString hardwareSerial() const; ///< The usual ro.serialno.

    /// Where a path on the phone is on this computer.
    QString path(const QString &onPhone) const;

    /// Writes a file such as /sys/class/thermal/thermal_zone0/temp or /system/bin/dumpsys. Content
    /// that starts with `#!` is made executable; the shell is /system/bin/sh.
    void write(const QString &onPhone, const QByteArray &content) const;

    void freeze() const;   ///< adb goes on listing it, and it answers nothing.
    void powerOff() const; ///< adb lists it as offline.
    void pullCable() const;
    void plugIn() const; ///< Returns once adb lists it as ready.

private:
    int m_port;
    QString m_model;
};

/// A real ssh server, reached as name() with the ssh config at configFile().
class LabBoard
{
public:
    /// See tests/lab/board.sh for the architectures and traits.
    explicit LabBoard(const QString &architecture = QStringLiteral("arm64"),
                      const QStringList &traits = {});
    ~LabBoard();
    Q_DISABLE_COPY_MOVE(LabBoard)

    QString name() const;
    int port() const { return m_port; }
    static QString configFile();

    /// Its entry under `devices:` in a project file, indented, with a newline at the end.
    QByteArray yaml() const;

    /// A path in the board's folder, which holds `home/board`, `id` and `known_hosts`.
    QString path(const QString &relative) const;

    /// Ends the server and its connections. The programs that they started live on.
    void pullCable() const;
    void plugIn() const;

private:
    int m_port;
    QStringList m_arguments;
};

/// Runs the adb client on the lab's server, and returns what it printed.
QByteArray labAdb(const QStringList &arguments);

/// Compiles one C++ source for a GNU triplet, or for this computer where that is empty, and returns
/// `output`. It needs no lab.
QString compileFor(const QString &triplet, const QByteArray &source, const QString &output,
                   const QStringList &flags = {});

} // namespace slipway::test
