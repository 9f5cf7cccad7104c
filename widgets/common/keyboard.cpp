#include "widgets/common/keyboard.h"

#include "widgets/common/words.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QShortcut>

namespace pclens {
namespace {

struct Keyboard {
    Q_DECLARE_TR_FUNCTIONS(Keyboard)
};

class FocusRim : public QWidget {
public:
    FocusRim(QWidget* frame, const QWidget* holder) : QWidget(frame)
    {
        setObjectName("focusRim");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        frame->installEventFilter(this);
        connect(qApp, &QApplication::focusChanged, this, [this, holder] {
            // Not the signal's argument, since an earlier slot may have passed the focus on.
            setVisible(QApplication::focusWidget() == holder);
            if (!isHidden())
                raise();
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(QPen(palette().color(QPalette::Highlight), 4));
        painter.drawRect(rect());
    }
};

} // namespace

void showFocusOn(QWidget* frame, const QWidget* inner)
{
    (new FocusRim(frame, inner != nullptr ? inner : frame))->setGeometry(frame->rect());
}

void onKeys(QWidget* widget, const QList<QKeySequence>& keys, const std::function<void()>& act)
{
    auto* shortcut = new QShortcut(widget);
    shortcut->setKeys(keys);
    shortcut->setContext(Qt::WidgetShortcut);
    QObject::connect(shortcut, &QShortcut::activated, widget, act);
}

void addSortMenu(QMenu& menu, QHeaderView& header)
{
    QMenu* columns = menu.addMenu(Keyboard::tr("Sort B&y"));
    columns->setObjectName("sortBy");
    for (int section = 0; section < header.count(); ++section) {
        QString title = header.model()->headerData(section, Qt::Horizontal, Qt::AccessibleDescriptionRole).toString();
        if (title.isEmpty())
            title = header.model()->headerData(section, Qt::Horizontal).toString();
        const bool isSorted = header.sortIndicatorSection() == section;
        const bool turns = isSorted && header.sortIndicatorOrder() == Qt::DescendingOrder;
        QAction* action = columns->addAction(withoutMnemonic(title.simplified()), &header, [&header, section, turns] {
            header.setSortIndicator(section, turns ? Qt::AscendingOrder : Qt::DescendingOrder);
        });
        action->setCheckable(true);
        action->setChecked(isSorted);
    }
}

} // namespace pclens
