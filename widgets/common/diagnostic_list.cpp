#include "widgets/common/diagnostic_list.h"

#include "widgets/common/words.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QStyle>

namespace pclens {

QIcon iconOf(Severity severity)
{
    constexpr std::array icons{QStyle::SP_MessageBoxInformation, QStyle::SP_MessageBoxWarning,
                               QStyle::SP_MessageBoxCritical};
    return QApplication::style()->standardIcon(icons.at(static_cast<size_t>(severity)));
}

DiagnosticList::DiagnosticList(QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
}

void DiagnosticList::setDiagnostics(const Diagnostics& diagnostics)
{
    // They seldom change with a filter, and laying out wrapped text takes longer than a query.
    QStringList texts;
    for (const Diagnostic& diagnostic : diagnostics.all())
        texts << translated(diagnostic);
    setVisible(!texts.isEmpty());
    if (std::exchange(texts_, texts) == texts)
        return;

    qDeleteAll(findChildren<QLabel*>());
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int row = 0; const Diagnostic& diagnostic : diagnostics.all()) {
        auto* sign = new QLabel;
        sign->setPixmap(iconOf(diagnostic.severity).pixmap(fontMetrics().height()));
        grid->addWidget(sign, row, 0, Qt::AlignTop);
        grid->addWidget(plainLabel(translated(diagnostic)), row++, 1);
    }
}

} // namespace pclens
