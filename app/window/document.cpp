#include "app/window/document.h"

#include "app/window/dialogs.h"
#include "app/window/examples.h"
#include "app/window/preferences.h"
#include "core/session/settings.h"
#include "widgets/common/overwrite_question.h"
#include "widgets/common/paths.h"
#include "widgets/common/words.h"
#include "widgets/views/compare/runs_panel.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryFile>

#include <ranges>

namespace pclens {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 8;

/// With fewer samples, all is there so soon that a first version would only flicker.
constexpr size_t samplesForTwoSteps = 20'000;

constexpr DiagnosticKind detailsPending{
    "details-pending", Severity::Warning,
    PCLENS_TEXT("Lines, inlined functions and instruction classes have not been read yet."), ""};

struct Loaded {
    Session session;
    bool isSession = false;
    std::shared_ptr<const Input> unfinished{};
};

Loaded firstVersion(const std::shared_ptr<const Input>& input, Progress& progress)
{
    if (input->profile().events.empty())
        throw Error(PCLENS_TEXT("%1: holds no events"), {input->profile().info.source});
    const bool twoSteps = input->needsBinaries() && input->profile().sampleCount() >= samplesForTwoSteps;
    Dataset dataset = input->resolve({!twoSteps, !twoSteps}, progress);
    if (twoSteps) {
        auto code = std::make_shared<CodeMap>(*dataset.code);
        code->diagnostics.add(detailsPending);
        dataset.code = std::move(code);
    }
    return {
        {dataset, input->workspace(), input->sources(), input->runs()}, input->isSession(), twoSteps ? input : nullptr};
}

Input readExample(const QString& path, Progress& progress)
{
    const std::unique_ptr<QTemporaryFile> copy(QTemporaryFile::createNativeFile(path));
    if (!copy)
        throw Error(PCLENS_TEXT("%1: cannot write a temporary file here"), {nativePath(QDir::tempPath())});
    copy->flush();
    return {nativePath(copy->fileName()), {}, progress};
}

/// A pipe gives its data only once.
bool staysReadable(const QString& path)
{
    const QFileInfo file(path);
    return path != "-" && (file.isFile() || file.isDir());
}

} // namespace

Document::Document(Controller& controller, ReadOptions options, QWidget* window, const QStringList& paths)
    : controller_(controller), options_(std::move(options)), window_(window)
{
    usePreferences(false);
    open(paths);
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

std::vector<std::string> Document::inputs() const
{
    std::vector<std::string> files = nativePaths(opened_ + origin_);
    for (const LabelledRun& run : controller_.runs())
        files.push_back(run.dataset.profile->info.source);
    return files;
}

void Document::askToOpen()
{
    askFilesToOpen(window_, tr("Open a Profile or Session, or Several to Merge"),
                   [this](const QStringList& paths) { open(paths); });
}

void Document::open(const QStringList& paths, const std::function<void()>& then)
{
    if (paths.isEmpty())
        return;
    afterSavingWork([this, paths, then] { load(paths, false, then); });
}

void Document::askForBaseline()
{
    askFilesToOpen(window_, tr("Open a Baseline, or Several Repeats of It"), [this](const QStringList& paths) {
        readRuns(paths, tr("The baseline cannot be opened."), [this](const auto& runs) { addBaseline(runs); });
    });
}

void Document::readRuns(const QStringList& paths, const QString& failure,
                        const std::function<void(std::vector<LabelledRun>)>& then)
{
    saving_ = false;
    job_.start(
        [paths, options = controller_.readOptions()](Progress& progress) {
            ReadRuns read = pclens::readRuns(paths, {}, options, progress);
            if (!read.failures.empty())
                throw Error(read.failures.front());
            return read.runs;
        },
        [this, then](const auto& runs) {
            then(*runs);
            emit stateChanged();
        },
        [this, failure](const QString& cause) {
            emit stateChanged();
            showFailure(window_, failure, cause);
        });
    emit stateChanged();
}

void Document::showInstead(const Dataset& recording)
{
    asked_ = opened_ = QStringList{QFile::decodeName(recording.profile->info.source.c_str())};
    openedSession_ = false;
    readDetails(nullptr);
    emit aboutToSave();
    controller_.replaceData({recording}, controller_.readOptions(), false);
    adopt(opened_, false);
}

void Document::addBaseline(const std::vector<LabelledRun>& added)
{
    std::vector<LabelledRun> runs = controller_.runs();
    const Dataset& open = controller_.dataset();
    if (std::ranges::none_of(runs, [&](const LabelledRun& run) { return run.dataset.profile == open.profile; }))
        runs.push_back({freshLabel(open, runs), open});
    const std::string fresh = freshLabel(added.front().dataset, runs);
    for (const LabelledRun& run : added | std::views::reverse)
        runs.insert(runs.begin(), {run.label.empty() ? fresh : run.label, run.dataset, run.work, run.usage});
    controller_.setRuns(runs);
    controller_.setBaseline(runs.front().label);
}

bool Document::canReadAgain(const QStringList& paths) const
{
    // One that is missing may be about to be recorded again; reading it then says what is wrong.
    const auto isPipe = [](const QString& path) {
        return path == "-" || (QFileInfo::exists(path) && !staysReadable(path));
    };
    return !paths.isEmpty() && std::ranges::none_of(paths, isPipe) && !canCancel();
}

void Document::retry()
{
    if (!canReadAgain(asked_))
        return;
    if (asked_ == opened_)
        reload();
    else
        open(asked_);
}

void Document::usePreferences(bool findSymbols)
{
    controller_.setSourcePaths(nativePaths(Preferences::stored().sourcePaths));
    if (findSymbols && readsBinaries())
        reload();
}

void Document::load(const QStringList& paths, bool keepWork, const std::function<void()>& then)
{
    // A format is chosen for the files at hand, and the next may have another.
    if (!std::exchange(optionsAreNew_, false) && paths != asked_ && paths != opened_)
        options_.format.clear();
    asked_ = paths;
    saving_ = false;
    const ReadOptions options = Preferences::stored().complete(options_);
    const auto show = [this, paths, keepWork, options, then](const Loaded& loaded) {
        opened_ = paths;
        openedSession_ = loaded.isSession && paths.size() == 1;
        readDetails(loaded.unfinished);
        if (keepWork) {
            emit aboutToSave();
            controller_.replaceData(loaded.session, options, openedSession_);
        } else {
            controller_.setSession(loaded.session, options);
        }
        adopt(paths, loaded.isSession);
        if (then)
            then();
    };
    job_.start(
        [paths, options, isExample = !exampleTitle(paths.front()).isEmpty()](Progress& progress) {
            return firstVersion(std::make_shared<Input>(isExample ? readExample(paths.front(), progress)
                                                                  : Input(nativePaths(paths), options, progress)),
                                progress);
        },
        [this, show, keepWork, runs = controller_.runs(), before = controller_.workspace()](const auto& result) {
            // The user may have gone on working during a long read.
            emit stateChanged();
            if (keepWork || (controller_.workspace().holdsSameWork(before) && controller_.runs() == runs))
                show(*result);
            else
                afterSavingWork([show, result] { show(*result); });
        },
        [this](const QString& cause) {
            emit stateChanged();
            showFailure(window_, tr("The file cannot be opened."), cause);
        });
    emit stateChanged();
}

void Document::readDetails(std::shared_ptr<const Input> input)
{
    details_.cancel();
    unfinished_ = std::move(input);
    if (!unfinished_)
        return;
    details_.start([input = unfinished_](Progress& progress) { return input->resolve({}, progress); },
                   [this](const std::shared_ptr<const Dataset>& dataset) {
                       unfinished_.reset();
                       controller_.refine(*dataset);
                       emit stateChanged();
                   },
                   [this](const QString& cause) {
                       emit stateChanged();
                       showFailure(window_, tr("Lines and instructions cannot be read."), cause);
                   });
}

void Document::adopt(const QStringList& paths, bool isSession)
{
    // Cleaned, since a folder's path may end in a slash.
    const QFileInfo first(QDir::cleanPath(paths.front()));
    const QString example = exampleTitle(paths.front());
    const bool canReopen = example.isEmpty() && staysReadable(paths.front());
    origin_.clear();
    if (std::ranges::all_of(paths, staysReadable)) {
        for (const QString& path : paths)
            origin_ << QFileInfo(QDir::cleanPath(path)).absoluteFilePath();
    }
    path_ = canReopen ? first.absoluteFilePath() : QString();
    name_ = example.isEmpty() ? shown(nativePath(first.fileName())) : tr("Example: %1").arg(example);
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
        saveTo(path_, controller_.saved(), then);
    else
        saveAs(then);
}

void Document::saveAs(const std::function<void()>& then)
{
    askFileToSave(window_, tr("Save Session"), suggestedPath() + ".pclens", {tr("pclens session (*.pclens)")},
                  [this, then](const QString& path) {
                      const bool isOwn = isSession_ && isAmong(nativePath(path), {nativePath(path_)});
                      saveTo(path, isOwn ? controller_.saved() : Session(), then);
                  });
}

void Document::saveTo(const QString& path, const std::optional<Session>& known, const std::function<void()>& then)
{
    emit aboutToSave();
    saving_ = true;
    const Session session{controller_.dataset(), controller_.workspace(), {}, controller_.runs()};
    job_.start(
        [session, known, unfinished = unfinished_, finder = controller_.sourceFinder(),
         file = nativePath(path)](Progress& progress) {
            Session next = session;
            if (auto overwrite = known ? checkOverwrite(file, next, *known, progress) : std::nullopt)
                return overwrite;
            if (unfinished)
                next.dataset = unfinished->resolve({}, progress);
            if (settingOf(next.workspace, settings::keepSources) != "0")
                next.sources = hotSources(next.dataset, finder, progress);
            saveSession(next, file, progress);
            return std::optional<Overwrite>();
        },
        [this, path, known, then, session](const std::shared_ptr<const std::optional<Overwrite>>& result) {
            if (const std::optional<Overwrite>& overwrite = *result) {
                emit stateChanged();
                askAboutLoss(path, *overwrite, known.value_or(Session()), then);
                return;
            }
            controller_.markSaved(session.workspace, session.runs);
            // Or reading again would go back to the session that this is a copy of, and the next save would replace it.
            if (openedSession_)
                asked_ = opened_ = QStringList{path};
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

void Document::askAboutLoss(const QString& path, const Overwrite& overwrite, const Session& known,
                            const std::function<void()>& then)
{
    QMessageBox& box = askToOverwrite(window_, overwrite, [this, path, then] { saveTo(path, std::nullopt, then); });
    const auto offer = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QPushButton* button = box.addButton(text, QMessageBox::AcceptRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act, Qt::QueuedConnection);
        box.setDefaultButton(button);
    };
    offer("saveAs", tr("Save &As…"), [this, then] { saveAs(then); });
    if (overwrite.session) {
        offer("keepBoth", tr("&Keep Both"), [this, path, known, then, theirs = *overwrite.session] {
            controller_.addWorkOf(theirs, known);
            saveTo(path, theirs, then);
        });
    }
}

void Document::writeInBackground(const QString& path,
                                 const std::function<Diagnostics(const std::string&, Progress&)>& write)
{
    saving_ = true;
    job_.start([write, file = nativePath(path)](Progress& progress) { return write(file, progress); },
               [this, path](const std::shared_ptr<const Diagnostics>& lost) {
                   emit stateChanged();
                   QStringList news{tr("Exported %1.").arg(path)};
                   for (const Diagnostic& diagnostic : lost->all())
                       news << translated(diagnostic);
                   if (news.size() > 1)
                       showFailure(window_, news.front(), news.mid(1).join("\n\n"));
                   else
                       emit told(news.front());
               },
               [this](const QString& cause) {
                   emit stateChanged();
                   showFailure(window_, tr("The export failed."), cause);
               });
    emit stateChanged();
}

void Document::afterSavingWork(const std::function<void()>& then)
{
    if (isSaving()) {
        emit told(tr("Wait for the file to be written, or cancel that."));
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
