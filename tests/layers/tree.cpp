#include "tests/layers/tree.h"

#include "tests/layers/definitions.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace pclens::test {
namespace {

void readFolder(const QDir& root, const QDir& folder, QMap<QString, QString>& files)
{
    for (const QFileInfo& entry :
         folder.entryInfoList({"*.cpp", "*.h", "*.c", "*.sh", "*.cmake", "*.md", "CMakeLists.txt"}, QDir::Files)) {
        if (QFile file(entry.filePath()); file.open(QFile::ReadOnly))
            files[root.relativeFilePath(entry.filePath())] = QString::fromUtf8(file.readAll());
    }
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const QDir inner(entry.filePath());
        const bool holdsBuilds =
            inner.exists("CMakeCache.txt") || (folder == root && entry.fileName().startsWith("build"));
        if (!holdsBuilds)
            readFolder(root, inner, files);
    }
}

QStringList layersIn(const QString& page)
{
    QStringList layers;
    for (const QString& line : page.section("\n## Folders\n", 1).section("\n## ", 0, 0).split('\n')) {
        const QStringList pieces = line.startsWith('|') ? line.section('|', 1, 1).split('`') : QStringList();
        for (qsizetype quoted = 1; quoted < pieces.size(); quoted += 2)
            layers << pieces[quoted];
    }
    return layers;
}

bool isCode(const QString& path)
{
    return path.endsWith(".cpp") || path.endsWith(".h") || path.endsWith(".c");
}

} // namespace

Tree::Tree(const QString& root) : root_(root)
{
    readFolder(root, root, files_);
    layers_ = layersIn(files_.value("docs/architecture.md"));
}

qsizetype Tree::layerOf(QString path) const
{
    while (!path.isEmpty() && !layers_.contains(path))
        path = path.section('/', 0, -2);
    return layers_.indexOf(path);
}

QStringList Tree::wrongIncludes() const
{
    static const QRegularExpression include(R"(^\s*#\s*include\s*["<]([^">]+))", QRegularExpression::MultilineOption);
    static const QRegularExpression ofQt(R"(^(Q\w|q\w+\.h$))");
    QStringList faults;
    for (const auto& [path, text] : files_.asKeyValueRange()) {
        const qsizetype own = layerOf(path);
        if (!isCode(path) || own < 0)
            continue;
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            const QString name = match.captured(1);
            const QString beside = QDir::cleanPath(path + "/../" + name);
            const QString target = files_.contains(beside) ? beside : name;
            if (files_.contains(target) && layerOf(target) > own)
                faults << path + " includes " + target + ", but " + layers_[layerOf(target)] + " is below " +
                              layers_[own];
            else if (path.startsWith("core/") && !files_.contains(target) && name.contains(ofQt))
                faults << path + " includes " + name + ", but core knows no Qt";
        }
    }
    return faults;
}

QStringList Tree::wrongRows() const
{
    QStringList faults;
    for (const QString& path : files_.keys()) {
        const QString top = path.section('/', 0, 0);
        const bool isDivided =
            std::ranges::any_of(layers_, [&](const QString& layer) { return layer.startsWith(top + '/'); });
        const QString folder = path.section('/', 0, -2).section('/', 0, isDivided ? 1 : 0);
        const bool onlyGathers = isDivided && folder == top && !isCode(path);
        if (!folder.isEmpty() && !onlyGathers && !layers_.contains(folder) && !layers_.contains(path))
            faults << folder + " has no row";
    }
    for (const QString& layer : layers_) {
        if (!QDir(root_).exists(layer))
            faults << layer + " has a row, but is not there";
    }
    faults.removeDuplicates();
    return faults;
}

QStringList Tree::repeatedTypes() const
{
    QStringList faults;
    QMap<QString, QString> homes;
    for (const auto& [path, text] : files_.asKeyValueRange()) {
        // Each of the programs that tests profile is one file, and is linked with no other.
        if (!isCode(path) || path.startsWith("tests/programs/"))
            continue;
        for (const QString& type : typesDefinedIn(text)) {
            if (homes.value(type, path) != path)
                faults << type + " is defined in " + homes[type] + " and in " + path;
            homes[type] = path;
        }
    }
    return faults;
}

} // namespace pclens::test
