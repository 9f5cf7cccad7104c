#pragma once

#include "core/model/diagnostics.h"

#include <QCoreApplication>
#include <QWidget>

namespace pclens {

/// Diagnostics one under another, each with its sign and its remedy. Minor ones are behind a button. It takes no room
/// when there are none.
class DiagnosticList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DiagnosticList)

public:
    explicit DiagnosticList(QWidget* parent = nullptr);

    void setDiagnostics(const Diagnostics& diagnostics);

private:
    QStringList texts_;
};

[[nodiscard]] QIcon iconOf(Severity severity);

} // namespace pclens
