#include "pipeline/deploy/deploy.h"

#include "binary/fit/launch_failure.h"
#include "devices/deploy/loader.h"
#include "devices/deploy/site.h"
#include "devices/device_files.h"
#include "pipeline/deploy/layout.h"
#include "pipeline/stage.h"

#include <QDir>

namespace slipway {
namespace {

/// One request on one device, from the first look to the command that launches it.
class Deployer
{
public:
    Deployer(Device &device, const DeployRequest &request) : m_device(device), m_request(request) {}

    /// A deploy skips the slow checks where it has nothing to send: its files have passed them.
    enum class Purpose { Check, Deploy };

    Result<QList<FitProblem>> check(Purpose purpose, const CancelToken &cancel)
    {
        SLIPWAY_ASSIGN(m_closure, findLibraries(m_request.program, librarySearch()));
        // Two files of one name may turn out to be one, once they are hashed.
        if (m_device.kind() == DeviceKind::Host || !layOut(Hashing::WhileSending, cancel))
            SLIPWAY_TRY(layOut(Hashing::Now, cancel));
        SLIPWAY_ASSIGN(m_site, DeploySite::on(m_device, m_closure, cancel));
        // What is new here is most likely new to the device.
        const SiteQuestions questions{.files = m_layout.files(),
                                      .details =
                                          purpose == Purpose::Check || m_layout.hasUnhashedFiles(),
                                      .endLeftovers = purpose == Purpose::Deploy};
        SLIPWAY_ASSIGN(m_survey, m_site->survey(questions, cancel));
        if (m_survey.hasLookAlike) {
            SLIPWAY_TRY(layOut(Hashing::Now, cancel));
            SLIPWAY_ASSIGN(const SiteSurvey again,
                           m_site->survey({.files = m_layout.files()}, cancel));
            m_survey.inventory = again.inventory;
        }
        m_changes = changes();
        if (!questions.details && (!m_changes.missing.isEmpty() || !problems().isEmpty())) {
            SLIPWAY_ASSIGN(const SiteSurvey closer, m_site->survey({.details = true}, cancel));
            m_survey.profile = closer.profile;
            m_changes = changes();
        }
        return problems();
    }

    Result<Deployment> install(const Activity &activity)
    {
        const auto hashed = [&]() -> Result<DeployChanges> {
            SLIPWAY_TRY(m_layout.finishHashing(activity.cancel));
            return changes();
        };
        if (!m_changes.manifests.isEmpty())
            SLIPWAY_TRY(m_site->install(m_changes, hashed, activity));
        Deployment deployment{.folder = m_site->folder() + u'/' + m_layout.programFolder(),
                              .models = m_layout.models(),
                              .bytesSent = m_changes.bytesToSend(),
                              .closure = m_closure};
        SLIPWAY_TRY(
            makeFolders(m_device, deployment.folder, m_layout.emptyFolders(), activity.cancel));
        for (const Placement &file : std::as_const(m_changes.missing))
            deployment.filesSent += file.linkTarget.isEmpty() ? 1 : 0;
        deployment.bareCommand = bareCommand(deployment.folder);
        return deployment;
    }

private:
    using Hashing = DeployLayout::Hashing;

    Result<> layOut(Hashing hashing, const CancelToken &cancel)
    {
        SLIPWAY_ASSIGN(m_layout,
                       DeployLayout::of(m_request, m_closure, m_device.kind(), hashing, cancel));
        return {};
    }

    /// A library among the request's files lies beside the program, which links it or opens it.
    LibrarySearch librarySearch() const
    {
        LibrarySearch search = m_request.libraries;
        for (const QString &path : m_request.files) {
            const QFileInfo file(path);
            if (file.completeSuffix().split(u'.').contains("so"_L1)) {
                search.folders << file.absolutePath();
                search.optionalLibraries << file.fileName();
            }
        }
        return search;
    }

    DeployChanges changes() const
    {
        return changesFor(m_layout.filesFor(m_closure, profile()), m_survey.inventory);
    }

    DeviceProfile profile() const
    {
        return seenThrough(m_device.launcher(), m_closure, m_survey.profile);
    }
    QList<FitProblem> problems() const
    {
        return checkFit(m_closure, profile(), m_changes.bytesToSend());
    }

    Command bareCommand(const QString &folder) const
    {
        const bool onHost = m_device.kind() == DeviceKind::Host;
        const QFileInfo program(m_request.program);
        QStringList words = m_device.launcher()
                            << (onHost ? folder : u"."_s) + u'/' + program.fileName();
        Command command{words.takeFirst(), words, folder, m_site->launchMark()};

        QStringList libraryPath{folder};
        // The libraries of a Windows or macOS program, or of a script, are not known, nor copied.
        if (onHost && m_closure.kind != ProgramKind::Elf)
            libraryPath << m_request.libraries.folders << program.absolutePath();
        libraryPath << m_survey.libraryPath;
        libraryPath.removeAll(QString());
        command.environment[libraryPathVariable(m_device)] =
            libraryPath.join(onHost ? QDir::listSeparator() : u':');
        return command;
    }

    Device &m_device;
    const DeployRequest &m_request;
    LibraryClosure m_closure;
    DeployLayout m_layout;
    std::unique_ptr<DeploySite> m_site;
    SiteSurvey m_survey;
    DeployChanges m_changes;
};

Result<DeviceProfile> fullProfileOf(Device &device, const LibraryClosure &closure,
                                    const CancelToken &cancel)
{
    SLIPWAY_ASSIGN(const auto site, DeploySite::on(device, closure, cancel));
    SLIPWAY_ASSIGN(const SiteSurvey survey, site->survey({.details = true}, cancel));
    return seenThrough(device.launcher(), closure, survey.profile);
}

} // namespace

Command Deployment::command(const QStringList &arguments, const Environment &environment) const
{
    Command launch = bareCommand;
    launch.arguments += arguments;
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        // The user's library path comes after the deployed libraries, and never in their place.
        QString &own = launch.environment[name];
        const QChar separator = folder.startsWith(u'/') ? u':' : u';';
        own = own.startsWith(folder) && !value.isEmpty() ? own + separator + value : value;
    }
    return launch;
}

Result<DeployOutcome> deploy(Device &device, const DeployRequest &request, const Activity &activity)
{
    Deployer deployer(device, request);
    SLIPWAY_ASSIGN(
        const QList<FitProblem> problems,
        during(Stage::Check, deployer.check(Deployer::Purpose::Deploy, activity.cancel)));
    const Result<> clear = requireNoProblems(problems, request.program, device.name());
    if (!fits(problems))
        return DeployOutcome{.misfit = clear.error()};
    SLIPWAY_TRY(clear);
    for (const FitProblem &warning : problems)
        activity.log(warning.message + u' ' + warning.hint);

    SLIPWAY_ASSIGN(const Deployment deployment, during(Stage::Deploy, deployer.install(activity)));
    activity.log(Tr::tr("Sent %n file(s), %1, to %2.", nullptr, deployment.filesSent)
                     .arg(formatBytes(deployment.bytesSent), deployment.folder));
    return DeployOutcome{deployment};
}

Result<QList<FitProblem>> checkDeploy(Device &device, const DeployRequest &request,
                                      const CancelToken &cancel)
{
    return during(Stage::Check, Deployer(device, request).check(Deployer::Purpose::Check, cancel));
}

std::optional<Error> explainLaunch(Device &device, const Deployment &deployment,
                                   const Finished &finished, const CancelToken &cancel)
{
    if (!explainLaunchFailure(finished))
        return std::nullopt;
    const Result<DeviceProfile> profile = fullProfileOf(device, deployment.closure, cancel);
    return explainLaunchFailure(finished, deployment.closure, profile.value_or(DeviceProfile()));
}

} // namespace slipway
