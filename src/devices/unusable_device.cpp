#include "devices/device.h"

namespace slipway {
namespace {

class UnusableDevice : public Device
{
public:
    UnusableDevice(DeviceIdentity identity, Error problem)
        : Device(std::move(identity)), m_problem(std::move(problem))
    {
    }

    Result<QString> workFolder(const CancelToken &) override { return Failure(m_problem); }
    Result<> waitUntilBack(Duration, const CancelToken &) override { return Failure(m_problem); }

    Result<Finished> run(const Command &, const CancelToken &, const RunOptions &) override
    {
        return Failure(m_problem);
    }

    Result<> push(const QList<Upload> &, const QString &, const Activity &) override
    {
        return Failure(m_problem);
    }

    Result<> pull(const QString &, const QString &, const Activity &) override
    {
        return Failure(m_problem);
    }

private:
    Error m_problem;
};

} // namespace

DevicePtr unusableDevice(const DeviceIdentity &identity, const Error &problem)
{
    return std::make_shared<UnusableDevice>(identity, problem);
}

} // namespace slipway
