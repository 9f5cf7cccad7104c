#include "app/window/recovery.h"

#include "app/window/dialogs.h"
#include "app/window/document.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QFileInfo>

namespace pclens {
namespace {

QString summaryOf(const Draft& draft)
{
    const Workspace& work = draft.work;
    QStringList parts;
    if (!work.metrics.empty())
        parts << Recovery::tr("%Ln metric(s)", "", static_cast<int>(work.metrics.size()));
    if (!work.filters.empty())
        parts << Recovery::tr("%Ln filter(s)", "", static_cast<int>(work.filters.size()));
    if (!work.notes.empty())
        parts << Recovery::tr("%Ln note(s)", "", static_cast<int>(work.notes.size()));
    if (draft.runCount > 0)
        parts << Recovery::tr("%Ln compared run(s)", "", static_cast<int>(draft.runCount));
    return parts.join(", ");
}

} // namespace

Recovery::Recovery(Controller& controller, Document& document)
    : OfferBar("recovery"), controller_(controller), document_(document),
      command_(new QAction(tr("Restore Unsaved Work"), this))
{
    connect(command_, &QAction::triggered, this, &Recovery::restore);
    writer_.setMaxThreadCount(1);
    addButton("restore", tr("Res&tore"), [this] { restore(); });
    addButton("discard", tr("Discard"), [this] {
        abandoned_.front()->remove();
        abandoned_.erase(abandoned_.begin());
        offerNext();
    });
    addButton("later", tr("Not Now"), [this] {
        abandoned_.erase(abandoned_.begin());
        offerNext();
    });
    offerNext();
    connect(&controller, &Controller::savedStateChanged, this, &Recovery::backUp);
    connect(&document, &Document::stateChanged, this, &Recovery::backUp);
}

Recovery::~Recovery()
{
    writer_.waitForDone();
    // The window closes only once its work is saved or let go, unless an exception is ending the program.
    if (std::uncaught_exceptions() == 0)
        own_->remove();
}

void Recovery::backUp()
{
    const Workspace& work = controller_.workspace();
    // Saved runs come back with their session.
    const std::vector<LabelledRun> runs =
        controller_.runs() == controller_.saved().runs ? std::vector<LabelledRun>() : controller_.runs();
    const bool runsChanged = std::exchange(writtenRuns_, runs) != runs;
    if (!controller_.hasUnsavedWork() || (work.holdsSameWork({}) && runs.empty())) {
        if (std::exchange(written_, std::nullopt))
            writer_.start([file = own_] { file->remove(); });
        return;
    }
    if (written_ && written_->work.holdsSameWork(work) && written_->paths == document_.origin() && !runsChanged)
        return;
    written_ = Draft{document_.name(), document_.origin(), controller_.readOptions(), work, runs.size()};
    writer_.start([this, file = own_, draft = *written_, newRuns = runsChanged ? std::optional(runs) : std::nullopt] {
        const auto warn = [this](const QString& cause) {
            QMetaObject::invokeMethod(this, [this, cause] {
                emit document_.told(tr("Your unsaved work would not survive a crash: %1").arg(cause));
            });
        };
        try {
            file->write(draft, newRuns);
        } catch (const Error& error) {
            warn(translated(error.message()));
        } catch (const std::exception& error) {
            warn(shown(error.what()));
        }
    });
}

void Recovery::offerNext()
{
    for (; !abandoned_.empty(); abandoned_.erase(abandoned_.begin())) {
        try {
            offered_ = abandoned_.front()->read();
            setText(tr("pclens ended with unsaved work on %1: %2.").arg(offered_.name, summaryOf(offered_)));
            break;
        } catch (const Error& error) {
            // It stays on disk, as a newer pclens may have written it.
            QMetaObject::invokeMethod(
                this, [this, cause = translated(error.message())] { emit document_.told(cause); },
                Qt::QueuedConnection);
        }
    }
    if (abandoned_.empty()) {
        hide();
        command_->setVisible(false);
    }
}

void Recovery::restore()
{
    const bool canReopen = !offered_.paths.isEmpty() && std::ranges::all_of(offered_.paths, [](const QString& path) {
        return QFileInfo::exists(path);
    });
    if (canReopen && offered_.paths != document_.origin()) {
        document_.setOptions(offered_.options);
        document_.open(offered_.paths, [this, file = abandoned_.front()] {
            if (!abandoned_.empty() && abandoned_.front() == file)
                takeWork();
        });
    } else if (controller_.dataset()) {
        takeWork();
    } else {
        showFailure(window(), tr("%1 is no longer there.").arg(offered_.name),
                    tr("Open a profile, then choose Restore to apply the work to it."));
    }
}

void Recovery::takeWork()
{
    if (offered_.runCount == 0) {
        takeWork({});
        return;
    }
    reading_.start([file = abandoned_.front()](Progress& progress) { return file->readRuns(progress); },
                   [this, file = abandoned_.front()](const std::shared_ptr<const std::vector<LabelledRun>>& runs) {
                       if (!abandoned_.empty() && abandoned_.front() == file)
                           takeWork(*runs);
                   },
                   [this](const QString& cause) { showFailure(window(), tr("The runs cannot be restored."), cause); });
}

void Recovery::takeWork(const std::vector<LabelledRun>& runs)
{
    // Its file becomes this window's, so that at no moment is the work only in memory.
    writer_.start([old = std::exchange(own_, abandoned_.front())] { old->remove(); });
    abandoned_.erase(abandoned_.begin());
    written_ = Draft{};
    writtenRuns_.clear();
    controller_.addWork(offered_.work, runs);
    offerNext();
}

} // namespace pclens
