#include "app/window/drafts.h"

#include "core/model/dataset_builder.h"
#include "widgets/common/paths.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace pclens {
namespace {

using Settings = std::map<std::string, std::string>;

QDir draftFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pclens/unsaved";
}

void putList(Settings& settings, const std::string& key, const std::vector<std::string>& list)
{
    for (size_t index = 0; index < list.size(); ++index)
        settings[key + std::to_string(index)] = list[index];
}

std::vector<std::string> listIn(const Settings& settings, const std::string& key)
{
    std::vector<std::string> list;
    while (settings.contains(key + std::to_string(list.size())))
        list.push_back(settings.at(key + std::to_string(list.size())));
    return list;
}

Settings settingsOf(const Draft& draft)
{
    const ReadOptions& options = draft.options;
    Settings settings{{"name", draft.name.toStdString()},
                      {"runs", std::to_string(draft.runCount)},
                      {"sysroot", options.symbols.sysroot},
                      {"kallsyms", options.symbols.kallsyms},
                      {"period", QByteArray::number(options.period, 'g', 17).toStdString()},
                      {"skip", std::to_string(options.skip)},
                      {"skip-until", options.skipUntil},
                      {"input", options.format},
                      {"binary", options.binary},
                      {"decimal", std::string(options.decimalMark != 0 ? 1 : 0, options.decimalMark)}};
    putList(settings, "path.", nativePaths(draft.paths));
    putList(settings, "debug-path.", options.symbols.debugPaths);
    return settings;
}

} // namespace

DraftFile::DraftFile()
    : DraftFile(draftFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".pclens"))
{
}

DraftFile::DraftFile(const QString& path) : path_(path), lock_(path + ".lock")
{
    lock_.setStaleLockTime(0); // stale when its process is gone, however old it is
}

void DraftFile::write(const Draft& draft, const std::optional<std::vector<LabelledRun>>& runs)
{
    if (!lock_.isLocked()) {
        const QString folder = QFileInfo(path_).path();
        QDir().mkpath(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!lock_.tryLock())
            throw Error(PCLENS_TEXT("%1: cannot write a temporary file here"), {nativePath(folder)});
    }
    Session session{DatasetBuilder().finish(), draft.work};
    session.workspace.settings = settingsOf(draft);
    Progress progress;
    saveSession(session, nativePath(path_), progress);
    if (runs)
        saveSession({.dataset = session.dataset, .runs = *runs}, nativePath(runsPath()), progress);
}

std::vector<LabelledRun> DraftFile::readRuns(Progress& progress) const
{
    return loadSession(InputFile(nativePath(runsPath()), progress), progress).runs;
}

Draft DraftFile::read() const
{
    Progress progress;
    Draft draft;
    draft.work = loadSession(InputFile(nativePath(path_), progress), progress, false).workspace;
    Settings settings = std::exchange(draft.work.settings, {});
    draft.name = QString::fromStdString(settings["name"]);
    draft.runCount = QFile::exists(runsPath()) ? QByteArray::fromStdString(settings["runs"]).toULongLong() : 0;
    for (const std::string& path : listIn(settings, "path."))
        draft.paths << QFile::decodeName(path.c_str());
    draft.options = {{settings["sysroot"], listIn(settings, "debug-path."), settings["kallsyms"]},
                     QByteArray::fromStdString(settings["period"]).toDouble(),
                     QByteArray::fromStdString(settings["skip"]).toULongLong(),
                     settings["skip-until"],
                     settings["decimal"][0],
                     settings["input"],
                     settings["binary"]};
    return draft;
}

void DraftFile::remove()
{
    QFile::remove(runsPath());
    QFile::remove(path_);
    lock_.unlock();
}

std::vector<std::shared_ptr<DraftFile>> DraftFile::abandoned()
{
    std::vector<std::shared_ptr<DraftFile>> files;
    for (const QFileInfo& found : draftFolder().entryInfoList({"*.pclens"}, QDir::Files, QDir::Time)) {
        if (auto file = std::make_shared<DraftFile>(found.filePath()); file->lock_.tryLock())
            files.push_back(std::move(file));
    }
    return files;
}

} // namespace pclens
