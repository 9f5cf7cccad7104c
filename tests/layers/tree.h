#pragma once

// Holds a source tree against the table of folders in its docs/architecture.md.

#include <QMap>
#include <QStringList>

namespace pclens::test {

class Tree {
public:
    explicit Tree(const QString& root);

    /// What the table's first column names, from the top: folders, and files that stand apart from theirs.
    [[nodiscard]] const QStringList& layers() const { return layers_; }
    /// The text of each file of code, script or manual, by its path from the root.
    [[nodiscard]] const QMap<QString, QString>& files() const { return files_; }

    // Each of these returns a sentence for each fault.

    /// Includes of a later layer, and of Qt in core/.
    [[nodiscard]] QStringList wrongIncludes() const;
    /// Top folders without a row, subfolders without one where their siblings have theirs, and rows without a folder.
    [[nodiscard]] QStringList wrongRows() const;
    /// Types that two files define. The linker would silently keep one's inline functions for both.
    [[nodiscard]] QStringList repeatedTypes() const;

private:
    /// The index of the longest layer that is or holds `path`, or -1.
    [[nodiscard]] qsizetype layerOf(QString path) const;

    QString root_;
    QStringList layers_;
    QMap<QString, QString> files_;
};

} // namespace pclens::test
