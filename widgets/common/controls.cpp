#include "widgets/common/controls.h"

#include "widgets/common/colours.h"
#include "widgets/common/words.h"

#include <QEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QScreen>
#include <QTreeWidget>

namespace pclens {
namespace {

class PaletteWatcher : public QObject {
public:
    PaletteWatcher(QWidget* widget, std::function<void()> act) : QObject(widget), act_(std::move(act)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange)
            act_();
        return false;
    }

private:
    std::function<void()> act_;
};

} // namespace

QLabel* captionFor(QWidget* control, const QString& text)
{
    static const QRegularExpression marks(QStringLiteral(R"(\(&.\)|[&:：])"));
    control->setAccessibleName(QString(text).remove(marks));
    auto* caption = new QLabel(text);
    caption->setBuddy(control);
    return caption;
}

QLabel* errorLabel()
{
    QLabel* label = plainLabel();
    const auto colour = [label] {
        QPalette own;
        own.setColor(QPalette::WindowText, errorColour(label->palette()));
        label->setPalette(own);
    };
    colour();
    onPaletteChange(label, colour);
    label->hide();
    return label;
}

QLabel* asideLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return label;
}

void setColumns(QTreeWidget& tree, const std::vector<ColumnTitle>& columns)
{
    for (int column = 0; const auto& [text, explanation] : columns) {
        tree.headerItem()->setText(column, text);
        tree.headerItem()->setToolTip(column++, plainTip(explanation));
    }
}

void onPaletteChange(QWidget* widget, std::function<void()> act)
{
    widget->installEventFilter(new PaletteWatcher(widget, std::move(act)));
}

void resizeInLines(QWidget& dialog, int width, int height)
{
    const int line = dialog.fontMetrics().height();
    // The window's frame needs room too.
    dialog.resize((QSize(width, height) * line).boundedTo(dialog.screen()->availableSize() - QSize(line, 3 * line)));
}

} // namespace pclens
