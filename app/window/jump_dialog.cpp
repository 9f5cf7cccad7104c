#include "app/window/jump_dialog.h"

#include "app/window/jump_targets.h"
#include "core/query/short_name.h"
#include "widgets/common/background_job.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace pclens {
namespace {

constexpr size_t mostRows = 100;

class JumpDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(JumpDialog)

public:
    JumpDialog(Controller& controller, const QMenuBar& menus, QWidget* window)
        : QDialog(window), controller_(controller), commands_(commandTargets(menus, controller)), edit_(new QLineEdit),
          list_(new QTreeWidget), hint_(plainLabel())
    {
        setObjectName("jump");
        setWindowTitle(tr("Go to Anything"));
        edit_->setObjectName("jumpEdit");
        edit_->setAccessibleName(windowTitle());
        edit_->setPlaceholderText(tr("Type part of a function, a metric or a command"));
        list_->setObjectName("jumpList");
        list_->setAccessibleName(tr("Matches"));
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setTextElideMode(Qt::ElideMiddle);
        const int line = fontMetrics().height();
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->resizeSection(1, 10 * line);
        list_->header()->resizeSection(2, 9 * line);
        auto* column = new QVBoxLayout(this);
        column->addWidget(edit_);
        column->addWidget(list_, 1);
        column->addWidget(hint_);
        resize(QSize(48 * line, 26 * line).boundedTo(window->size()));

        connect(edit_, &QLineEdit::textChanged, this, [this] { showMatches(); });
        connect(list_, &QTreeWidget::itemClicked, this, [this] { jump(true); });
        connect(&controller, &Controller::changed, this, [this](unsigned what) {
            if ((what & (Controller::NewData | Controller::NewCode)) != 0)
                findFunctions();
        });
        findFunctions();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        switch (event->key()) {
        case Qt::Key_Up:
        case Qt::Key_Down:
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
            QCoreApplication::sendEvent(list_, event);
            event->accept();
            break;
        case Qt::Key_Return:
        case Qt::Key_Enter: jump(!event->modifiers().testFlag(Qt::ShiftModifier)); break;
        default: QDialog::keyPressEvent(event);
        }
    }

private:
    void findFunctions()
    {
        functions_.reset();
        if (controller_.dataset()) {
            // The events too, since a function may have no samples of the current metric.
            std::vector metrics{controller_.currentMetric()};
            std::ranges::copy_if(controller_.shownMetrics(), std::back_inserter(metrics), [&](const Metric& metric) {
                return metric.expression.empty() && Controller::keyOf(metric) != Controller::keyOf(metrics.front());
            });
            const auto arrived = [this](const std::shared_ptr<const JumpFunctions>& functions) {
                functions_ = functions;
                showMatches();
                if (const std::optional<bool> toCode = std::exchange(earlyJump_, std::nullopt))
                    jump(*toCode);
            };
            job_.start([now = controller_.snapshot(),
                        metrics](Progress& progress) { return functionTargets(now, metrics, progress); },
                       arrived, [arrived](const QString& /*cause*/) { arrived(nullptr); });
        }
        showMatches();
    }

    void showMatches()
    {
        std::vector<const std::vector<JumpTarget>*> lists{&commands_};
        if (functions_)
            lists.insert(edit_->text().isEmpty() ? lists.begin() : lists.end(), &functions_->targets);
        matches_ = bestMatches(lists, edit_->text(), mostRows);
        list_->clear();
        for (const JumpTarget* target : matches_)
            list_->addTopLevelItem(itemOf(*target));
        list_->setCurrentItem(list_->topLevelItem(0));
        if (job_.progress() != nullptr)
            hint_->setText(tr("Listing the functions…"));
        else if (matches_.empty())
            hint_->setText(tr("Nothing matches. Functions that the filters remove are not listed."));
        else
            hint_->setText(tr("Return shows a function's code. Shift+Return only selects it."));
    }

    [[nodiscard]] QTreeWidgetItem* itemOf(const JumpTarget& target) const
    {
        auto* item = new QTreeWidgetItem({target.name, target.place, target.detail});
        if (target.function) {
            const Table& table = functions_->table;
            const Figure figure = figureOf(table, target.function, 0, table.mainCost());
            item->setText(0, QString::fromStdString(shortName(Key::Function, target.name.toStdString())));
            item->setText(2, tr("%1 inclusive").arg(number(figure.share ? figure.shareText() : figure.valueText())));
            item->setToolTip(2, figureTip(table.metrics().front().name, figure));
        }
        item->setToolTip(0, plainTip(target.name));
        item->setForeground(1, palette().placeholderText());
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        return item;
    }

    void jump(bool toCode)
    {
        const int row = list_->indexOfTopLevelItem(list_->currentItem());
        if (row < 0) {
            // A quick typist's function may still be on its way.
            earlyJump_ = job_.progress() != nullptr ? std::optional(toCode) : std::nullopt;
            return;
        }
        const JumpTarget target = *matches_[static_cast<size_t>(row)];
        accept();
        if (target.function) {
            controller_.select(selectionOf(functions_->table, target.function));
            if (toCode)
                emit controller_.detailRequested();
        } else if (!target.metric.empty()) {
            controller_.setCurrentMetric(target.metric);
        } else if (target.command) {
            // Later, when the keyboard is back in the window.
            QMetaObject::invokeMethod(target.command, &QAction::trigger, Qt::QueuedConnection);
        }
    }

    Controller& controller_;
    std::vector<JumpTarget> commands_;
    std::shared_ptr<const JumpFunctions> functions_;
    std::vector<const JumpTarget*> matches_;
    std::optional<bool> earlyJump_;
    QLineEdit* edit_;
    QTreeWidget* list_;
    QLabel* hint_;
    BackgroundJob job_;
};

} // namespace

void askWhereToJump(Controller& controller, const QMenuBar& menus, QWidget* window)
{
    auto* dialog = new JumpDialog(controller, menus, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace pclens
