#include "cli/program_options.h"

#include "devices/device_files.h"

#include <QDir>

namespace slipway {

QList<QCommandLineOption> programOptions()
{
    return {{u"devices"_s, Tr::tr("`all`, `random`, or names with commas between them (host)."),
             u"DEVICES"_s},
            {u"lib-dir"_s, Tr::tr("Look for the program's libraries here too. May be repeated."),
             u"DIR"_s},
            {u"file"_s, Tr::tr("Put this file or folder beside the program. May be repeated."),
             u"PATH"_s}};
}

Result<DeployRequest> deployRequestOf(const Invocation &call)
{
    const auto absolute = [](const QString &path) {
        return resolvePath(path, QDir::currentPath());
    };
    DeployRequest request{.program = absolute(call.arguments().first())};
    if (!QFileInfo(request.program).isFile()) {
        return fail(
            ErrorKind::BadInput,
            Tr::tr("There is no program %1.").arg(QDir::toNativeSeparators(request.program)),
            Tr::tr("Give the path of a file on this computer: it is sent to the device."));
    }
    for (const QString &folder : call.values(u"lib-dir"_s)) {
        if (!QFileInfo(absolute(folder)).isDir()) {
            return fail(ErrorKind::BadInput, Tr::tr("%1 is not a folder.").arg(folder),
                        Tr::tr("Give --lib-dir the folder that holds the libraries."));
        }
        request.libraries.folders << absolute(folder);
    }
    for (const QString &path : call.values(u"file"_s)) {
        SLIPWAY_TRY(uploadsOf(absolute(path), {}));
        request.files << absolute(path);
    }
    return request;
}

QString deviceChoiceOf(const Invocation &call)
{
    return call.has(u"devices"_s) ? call.values(u"devices"_s).join(u',') : u"host"_s;
}

Result<DeviceSelection> selectedDevices(const Invocation &call)
{
    SLIPWAY_ASSIGN(const Project project, call.projectOrDefault());
    return selectDevices(project, deviceChoiceOf(call), call.cancel());
}

QCommandLineOption lockTimeoutOption()
{
    return {u"lock-timeout"_s, Tr::tr("How long to wait for a device that is in use (2h)."),
            u"TIME"_s};
}

Result<Duration> lockTimeoutOf(const Invocation &call)
{
    SLIPWAY_ASSIGN(const Duration patience,
                   call.timeSpan(u"lock-timeout"_s, std::chrono::hours(2)));
    // To a lock, zero means for ever.
    return std::max(patience, Duration(1));
}

} // namespace slipway
