#include "widgets/common/background_job.h"

#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace pclens {
namespace {

int undelivered = 0; // touched on the UI thread only

QThreadPool& pool()
{
    static QThreadPool* const threads = [] {
        // More threads than cores, so that a short query need not wait for a long one.
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(std::max(4, QThread::idealThreadCount()));
        qAddPostRoutine([] { pool().waitForDone(); });
        return created;
    }();
    return *threads;
}

} // namespace

void BackgroundJob::launch(std::function<Delivery(Progress&)> work, Failed failed)
{
    cancel();
    progress_ = std::make_shared<Progress>();
    ++undelivered;
    pool().start([this, progress = progress_, work = std::move(work), failed = std::move(failed)] {
        Delivery delivery;
        try {
            progress->throwIfCancelled();
            delivery = work(*progress);
        } catch (const Error& error) {
            delivery = [failed, message = error.message()] { failed(translated(message)); };
        } catch (const std::exception& error) {
            delivery = [failed, cause = shown(error.what())] { failed(cause); };
        }
        // Cancelling happens on the UI thread too, so a job that is not cancelled there still exists.
        QMetaObject::invokeMethod(
            &pool(),
            [this, progress, delivery] {
                if (!progress->cancelled()) {
                    progress_.reset();
                    delivery();
                }
                --undelivered;
            },
            Qt::QueuedConnection);
    });
}

void BackgroundJob::cancel()
{
    if (progress_)
        std::exchange(progress_, nullptr)->cancel();
}

void BackgroundJob::discard(std::shared_ptr<const void> thing)
{
    if (QCoreApplication::instance() != nullptr && !QCoreApplication::closingDown() && thing)
        pool().start([held = std::make_shared<std::shared_ptr<const void>>(std::move(thing))] { *held = nullptr; });
}

bool BackgroundJob::allIdle()
{
    return undelivered == 0;
}

} // namespace pclens
