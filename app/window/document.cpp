#include "app/window/document.h"

#include "app/window/dialogs.h"
#include "core/session/settings.h"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryFile>

namespace pclens {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 8;

} // namespace

Document::Document(Controller& controller, ReadOptions options, QWidget* window)
    : controller_(controller), options_(std::move(options)), window_(window)
{
}

QStringList Document::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

QString Document::suggestedPath() const
{
    const QFileInfo file(path_);
    return path_.isEmpty() ? QDir::current().filePath("example") : file.dir().filePath(file.completeBaseName());
}

void Document::askToOpen()
{
    askFilesToOpen(window_, tr("Open a Profile or Session, or Several to Merge"),
                   [this](const QStringList& paths) { open(paths); });
}

void Document::open(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    afterSavingWork([this, paths] {
        std::vector<std::string> files;
        for (const QString& path : paths)
            files.push_back(nativePath(path));
        load(paths, [files, options = options_](Progress& progress) { return Input(files, options, progress); });
    });
}

void Document::openExample()
{
    afterSavingWork([this] {
        load({}, [](Progress& progress) {
            const std::unique_ptr<QTemporaryFile> copy(QTemporaryFile::createNativeFile(":/example.pclens"));
            if (!copy)
                throw Error(PCLENS_TEXT("%1: cannot write a temporary file here"), {nativePath(QDir::tempPath())});
            copy->flush();
            return Input(nativePath(copy->fileName()), {}, progress);
        });
    });
}

void Document::load(const QStringList& paths, const std::function<Input(Progress&)>& read)
{
    saving_ = false;
    job_.start(
        [read](Progress& progress) {
            const Input input = read(progress);
            if (input.profile().events.empty())
                throw Error(PCLENS_TEXT("%1: holds no events"), {input.profile().info.source});
            return std::pair(Session{input.resolve({}, progress), input.workspace(), input.sources(), input.runs()},
                             input.isSession());
        },
        [this, paths, runs = controller_.runs(), before = controller_.workspace()](const auto& result) {
            const auto show = [this, paths, result] {
                adopt(paths, result->second);
                controller_.setSession(result->first, options_);
            };
            // The user may have gone on working during a long read.
            emit stateChanged();
            if (controller_.workspace().holdsSameWork(before) && controller_.runs() == runs)
                show();
            else
                afterSavingWork(show);
        },
        [this](const QString& cause) {
            emit stateChanged();
            showFailure(window_, tr("The file cannot be opened."), cause);
        });
    emit stateChanged();
}

void Document::adopt(const QStringList& paths, bool isSession)
{
    // Cleaned, since a folder's path may end in a slash.
    const QFileInfo first(QDir::cleanPath(paths.value(0)));
    const bool canReopen = !paths.isEmpty() && (first.isFile() || first.isDir());
    path_ = canReopen ? first.absoluteFilePath() : QString();
    name_ = paths.isEmpty() ? tr("Example") : first.fileName();
    isSession_ = isSession && canReopen;
    if (paths.size() > 1) {
        name_ = tr("%1 and %Ln more", "", static_cast<int>(paths.size() - 1)).arg(name_);
        path_ = (canReopen ? first.absoluteDir() : QDir::current()).filePath("merged");
    } else if (canReopen) {
        QStringList recent = recentFiles();
        recent.removeAll(path_);
        recent.prepend(path_);
        QSettings().setValue(recentKey, QStringList(recent.mid(0, mostRecentFiles)));
    }
    emit stateChanged();
}

void Document::save(const std::function<void()>& then)
{
    if (isSession_)
        saveTo(path_, then);
    else
        saveAs(then);
}

void Document::saveAs(const std::function<void()>& then)
{
    askFileToSave(window_, tr("Save Session"), suggestedPath() + ".pclens", {tr("pclens session (*.pclens)")},
                  [this, then](const QString& path) { saveTo(path, then); });
}

void Document::saveTo(const QString& path, const std::function<void()>& then)
{
    emit aboutToSave();
    saving_ = true;
    job_.start(
        [dataset = controller_.dataset(), workspace = controller_.workspace(), runs = controller_.runs(),
         finder = controller_.sourceFinder(), keepSources = controller_.setting(settings::keepSources) != "0",
         file = nativePath(path)](Progress& progress) {
            saveSession({dataset, workspace, keepSources ? hotSources(dataset, finder, progress) : SourceTexts(), runs},
                        file, progress);
            return workspace;
        },
        [this, path, then, runs = controller_.runs()](const std::shared_ptr<const Workspace>& saved) {
            controller_.markSaved(*saved, runs);
            adopt({path}, true);
            emit told(tr("Saved %1").arg(path));
            if (then)
                afterSavingWork(then);
        },
        [this](const QString& cause) {
            emit stateChanged();
            showFailure(window_, tr("The session was not saved."), cause);
        });
    emit stateChanged();
}

void Document::afterSavingWork(const std::function<void()>& then)
{
    if (isSaving()) {
        emit told(tr("Wait for the session to be saved, or cancel that."));
        return;
    }
    if (!controller_.hasUnsavedWork()) {
        then();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Question, tr("Unsaved Work"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Your work on %1 is not saved. Save it as a session?").arg(name_));
    box->setDefaultButton(QMessageBox::Save);
    connect(
        box->button(QMessageBox::Save), &QAbstractButton::clicked, this, [this, then] { save(then); },
        Qt::QueuedConnection);
    connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this, then, Qt::QueuedConnection);
    box->open();
}

void Document::cancel()
{
    job_.cancel();
    emit stateChanged();
    emit told(tr("Cancelled"));
}

} // namespace pclens
