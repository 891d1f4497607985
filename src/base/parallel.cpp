#include "base/parallel.h"

#include <QThread>

#include <memory>
#include <vector>

namespace slipway {

void inParallel(qsizetype count, const std::function<void(qsizetype index)> &work)
{
    std::vector<std::unique_ptr<QThread>> threads;
    for (qsizetype index = 0; index < count - 1; ++index)
        threads.emplace_back(QThread::create(work, index))->start();
    if (count > 0)
        work(count - 1);
    for (const auto &thread : threads)
        thread->wait();
}

} // namespace slipway
