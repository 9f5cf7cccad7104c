#include "widgets/common/diagnostic_list.h"

#include "core/query/figure.h"
#include "widgets/common/remedies.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace pclens {

namespace {

QString textOf(const Diagnostic& diagnostic)
{
    if (!diagnostic.share || diagnostic.isMinor())
        return translated(diagnostic);
    return DiagnosticList::tr("%1 of the cost: %2")
        .arg(number(formatShare(*diagnostic.share, 2)), translated(diagnostic));
}

} // namespace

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
        texts << textOf(diagnostic);
    setVisible(!texts.isEmpty());
    if (std::exchange(texts_, texts) == texts)
        return;

    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    QToolButton* unfold = nullptr;
    for (int row = 0; const Diagnostic& diagnostic : diagnostics.all()) {
        if (diagnostic.isMinor() && unfold == nullptr) {
            unfold = new QToolButton;
            unfold->setObjectName("minorWarnings");
            unfold->setCheckable(true);
            unfold->setAutoRaise(true);
            const auto count = std::ranges::count_if(diagnostics.all(), &Diagnostic::isMinor);
            unfold->setText(tr("Show %Ln warning(s) about less than %1 of the cost", "", static_cast<int>(count))
                                .arg(number(formatShare(minorShare, 1))));
            grid->addWidget(unfold, row++, 1, Qt::AlignLeft);
        }
        auto* sign = new QLabel;
        sign->setPixmap(iconOf(diagnostic.severity).pixmap(fontMetrics().height()));
        QLabel* text = plainLabel(textOf(diagnostic));
        QPushButton* remedy = remedyButton(text->text());
        grid->addWidget(sign, row, 0, Qt::AlignTop);
        grid->addWidget(text, row, 1, 1, remedy != nullptr ? 1 : 2);
        if (remedy != nullptr)
            grid->addWidget(remedy, row, 2, Qt::AlignTop);
        for (QWidget* part : std::initializer_list<QWidget*>{sign, text, remedy}) {
            if (unfold != nullptr && part != nullptr) {
                part->hide();
                connect(unfold, &QToolButton::toggled, part, &QWidget::setVisible);
            }
        }
        ++row;
    }
}

} // namespace pclens
