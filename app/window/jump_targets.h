#pragma once

#include "widgets/common/controller.h"

#include <QPointer>

class QAction;
class QMenuBar;

namespace pclens {

/// Something that can be reached by typing its name: a command, a metric or else a function.
struct JumpTarget {
    QString name{};
    QString place{};  ///< Its menu or module.
    QString detail{}; ///< Its keys.
    QPointer<QAction> command{};
    std::string metric{}; ///< Controller::keyOf().
    RowId function{};     ///< In JumpFunctions::table.
};

/// Every function on the stacks that the filters pass, the costliest first.
struct JumpFunctions {
    Table table;
    std::vector<JumpTarget> targets{};
};

/// What a command is called outside its menu: without its mnemonic.
[[nodiscard]] QString plainText(const QAction& action);

/// The commands that are enabled, and then the metrics.
[[nodiscard]] std::vector<JumpTarget> commandTargets(const QMenuBar& menus, const Controller& controller);
[[nodiscard]] JumpFunctions functionTargets(const Snapshot& now, std::vector<Metric> metrics, Progress& progress);

/// At most `most` of `targets` whose name or place holds each word of `typed`. Whole names come first, then those that
/// start so; equal ones keep their order.
[[nodiscard]] std::vector<const JumpTarget*> bestMatches(const std::vector<const std::vector<JumpTarget>*>& targets,
                                                         const QString& typed, size_t most);

} // namespace pclens
