#pragma once

#include "core/model/diagnostics.h"

#include <QWidget>

namespace pclens {

/// Diagnostics one under another, each with its sign and its remedy. It takes no room when there are none.
class DiagnosticList : public QWidget {
public:
    explicit DiagnosticList(QWidget* parent = nullptr);

    void setDiagnostics(const Diagnostics& diagnostics);

private:
    QStringList texts_;
};

[[nodiscard]] QIcon iconOf(Severity severity);

} // namespace pclens
