#pragma once

#include <QStringList>

namespace pclens::test {

/// What can go stale in a page of Markdown.
struct Page {
    struct CodeLine {
        QString language; ///< What follows its block's opening fence; "" for an indented block.
        QString text;     ///< Joined with the lines that it continues into.
    };

    explicit Page(const QString& markdown);

    QList<CodeLine> code;
    QStringList links;   ///< The targets of links and pictures.
    QStringList anchors; ///< Of the headings, as GitHub spells them.
    QStringList options; ///< The flags in the first column of each table that is headed "Option".
    QStringList flags;   ///< All that it mentions, anywhere.
};

/// The words like "-o" and "--no-inline".
[[nodiscard]] QStringList flagsIn(const QString& text);

} // namespace pclens::test
