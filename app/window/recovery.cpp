#include "app/window/recovery.h"

#include "app/window/dialogs.h"
#include "app/window/document.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace pclens {
namespace {

QString summaryOf(const Workspace& work)
{
    QStringList parts;
    if (!work.metrics.empty())
        parts << Recovery::tr("%Ln metric(s)", "", static_cast<int>(work.metrics.size()));
    if (!work.filters.empty())
        parts << Recovery::tr("%Ln filter(s)", "", static_cast<int>(work.filters.size()));
    if (!work.notes.empty())
        parts << Recovery::tr("%Ln note(s)", "", static_cast<int>(work.notes.size()));
    return parts.join(", ");
}

} // namespace

Recovery::Recovery(Controller& controller, Document& document)
    : controller_(controller), document_(document), text_(plainLabel()),
      command_(new QAction(tr("Restore Unsaved Work"), this))
{
    connect(command_, &QAction::triggered, this, &Recovery::restore);
    writer_.setMaxThreadCount(1);
    setObjectName("recovery");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::ToolTipBase);
    text_->setForegroundRole(QPalette::ToolTipText);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(text_, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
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
    if (!controller_.hasUnsavedWork() || work.holdsSameWork({})) {
        if (std::exchange(written_, std::nullopt))
            writer_.start([file = own_] { file->remove(); });
        return;
    }
    if (written_ && written_->work.holdsSameWork(work) && written_->paths == document_.origin())
        return;
    written_ = Draft{document_.name(), document_.origin(), controller_.readOptions(), work};
    writer_.start([this, file = own_, draft = *written_] {
        const auto warn = [this](const QString& cause) {
            QMetaObject::invokeMethod(this, [this, cause] {
                emit document_.told(tr("Your unsaved work would not survive a crash: %1").arg(cause));
            });
        };
        try {
            file->write(draft);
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
            text_->setText(
                tr("pclens ended with unsaved work on %1: %2.").arg(offered_.name, summaryOf(offered_.work)));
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
                    tr("Open a profile, and then Restore puts the work into that."));
    }
}

void Recovery::takeWork()
{
    // Its file becomes this window's, so that at no moment is the work only in memory.
    writer_.start([old = std::exchange(own_, abandoned_.front())] { old->remove(); });
    abandoned_.erase(abandoned_.begin());
    written_ = Draft{};
    controller_.addWork(offered_.work);
    offerNext();
}

} // namespace pclens
