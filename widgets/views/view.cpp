#include "widgets/views/view.h"

#include "core/query/contents.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/remedies.h"
#include "widgets/common/words.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStandardItemModel>
#include <QTimer>

namespace pclens {
namespace {

/// Longer than this, old figures under new filters could be taken for the new ones.
constexpr int patienceMilliseconds = 200;

QLabel& veilOf(const QWidget& pages)
{
    return *pages.findChild<QLabel*>("veil", Qt::FindDirectChildrenOnly);
}

/// Focuses the first table or chart in `content`, or failing that anything. A focus proxy would do the same, but Tab
/// would then jump over the view's controls.
void focusWithin(QWidget* content)
{
    QWidget* fallback = nullptr;
    for (QWidget* part = content; part != nullptr;
         part = part->nextInFocusChain() == content ? nullptr : part->nextInFocusChain()) {
        if (!content->isAncestorOf(part) || !part->isVisible() || !part->isEnabled() ||
            (part->focusPolicy() & Qt::TabFocus) == 0)
            continue;
        if (qobject_cast<QScrollArea*>(part) == nullptr && qobject_cast<QAbstractButton*>(part) == nullptr) {
            part->setFocus();
            return;
        }
        fallback = fallback != nullptr ? fallback : part;
    }
    if (fallback != nullptr)
        fallback->setFocus();
}

} // namespace

View::View(Controller& controller, const QString& name, unsigned interests)
    : controller_(controller), interests_(interests), controls_(new FlowLayout), pages_(new QStackedWidget),
      notice_(plainLabel()), caveats_(new DiagnosticList)
{
    setObjectName(name);
    notice_->setObjectName("notice");
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setMargin(12);
    auto* centred = new QVBoxLayout(new QWidget);
    centred->addStretch();
    centred->addWidget(notice_);
    centred->addStretch();
    pages_->addWidget(centred->parentWidget());
    auto* veil = new QLabel(tr("Updating…"), pages_);
    veil->setObjectName("veil");
    veil->setAlignment(Qt::AlignCenter);
    veil->setAttribute(Qt::WA_TransparentForMouseEvents);
    veil->setAutoFillBackground(true);
    veil->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(controls_);
    layout->addWidget(pages_, 1);
    layout->addWidget(caveats_);
    caveats_->hide();
    connect(&controller, &Controller::changed, this, &View::follow);
    const auto passFocusOn = [this] {
        if (hasFocus())
            focusWithin(pages_->currentWidget());
    };
    connect(qApp, &QApplication::focusChanged, this, passFocusOn);
    // Later, since the content is filled after it is shown.
    connect(pages_, &QStackedWidget::currentChanged, this, passFocusOn, Qt::QueuedConnection);
}

void View::follow(unsigned what)
{
    if ((what & Controller::NewData) != 0)
        showNotice(tr("Working…"));
    if ((what & interests_) != 0)
        invalidate();
    if ((what & Controller::NewSelection) != 0 && isVisible())
        showSelection();
}

void View::invalidate()
{
    job_.cancel();
    stale_ = true;
    // Later, so that the view's controls have followed the change too, and several changes make one query.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!isVisible() || !controller_.dataset() || !std::exchange(stale_, false))
                return;
            refresh();
            QTimer::singleShot(patienceMilliseconds, this, [this] {
                if (job_.progress() == nullptr || !showsContent())
                    return;
                QColor haze = palette().color(QPalette::Window);
                haze.setAlpha(190);
                QPalette colours = palette();
                colours.setColor(QPalette::Window, haze);
                QLabel& veil = veilOf(*pages_);
                veil.setPalette(colours);
                veil.setGeometry(pages_->rect());
                veil.show();
                veil.raise();
            });
        },
        Qt::QueuedConnection);
}

void View::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (stale_)
        invalidate();
    else
        showSelection();
}

void View::copy() const
{
    if (const std::optional<Picture> shown = picture())
        QApplication::clipboard()->setImage(rendered(*shown, usualPictureSize));
}

void View::setContent(QWidget* content)
{
    pages_->addWidget(content);
}

void View::showNotice(const QString& text)
{
    veilOf(*pages_).hide();
    notice_->setText(text);
    delete pages_->widget(0)->findChild<QPushButton*>();
    if (QPushButton* remedy = remedyButton(text))
        static_cast<QBoxLayout*>(pages_->widget(0)->layout())->insertWidget(2, remedy, 0, Qt::AlignHCenter);
    pages_->setCurrentIndex(text.isEmpty() ? 1 : 0);
    if (!text.isEmpty())
        caveats_->setDiagnostics({});
    emit contentChanged();
}

bool View::showsContent() const
{
    return pages_->currentIndex() == 1;
}

void View::explainIfEmpty(const Table& table)
{
    const Contents contents = contentsOf(controller_.dataset());
    const bool sampled = contents.sampled;
    const std::vector<Key>& keys = table.query.keys;
    if (controller_.profile().sampleCount() == 0) {
        showNotice(sampled ? tr("The recording has no samples. Record for longer or at a higher rate.")
                           : tr("The file has no values."));
    } else if (keys.size() == 1 && keys[0] != Key::Function && keys[0] != Key::Source && !contents.has(keys[0])) {
        showNotice(translated(lackOf(contents, keys[0])));
        return;
    } else if (std::ranges::none_of(table.self, [](const Sums& sums) { return sums.count > 0; })) {
        if (controller_.workspace().filters.empty())
            showNotice(sampled ? tr("No sample counts towards this metric.")
                               : tr("Nothing counts towards this metric."));
        else
            showNotice(sampled ? tr("No sample passes the filters. Remove one above, or undo.")
                               : tr("Nothing passes the filters. Remove one above, or undo."));
    }
    setCaveats(table.diagnostics);
}

bool View::explainIfNoStacks()
{
    const Contents contents = contentsOf(controller_.dataset());
    if (contents.stacks)
        return false;
    showNotice(translated(lackOfStacks(contents)));
    return true;
}

void View::setCaveats(const Diagnostics& caveats)
{
    // Other notes are in the Summary and the chips; here they would only take room from the figures.
    Diagnostics pressing;
    for (const Diagnostic& caveat : caveats.all()) {
        if (caveat.severity != Severity::Note || caveat.id == "skid")
            pressing.add(caveat);
    }
    caveats_->setDiagnostics(pressing);
}

std::string View::settingKey(const std::string& key) const
{
    return objectName().toStdString() + "." + key;
}

std::string View::wordOf(const QComboBox* choice)
{
    return choice->currentData().toString().toStdString();
}

void View::hideRareKeys(QComboBox* choice) const
{
    for (int index = 0; index < choice->count(); ++index) {
        const std::optional<Key> key = keyNamed(choice->itemData(index).toString().toStdString());
        const bool isHidden = key && dimensionOf(*key).isRare && !dimensionOf(*key).presence(controller_.dataset()).has;
        static_cast<QListView*>(choice->view())->setRowHidden(index, isHidden);
        static_cast<QStandardItemModel*>(choice->model())->item(index)->setEnabled(!isHidden);
    }
}

QComboBox* View::addChoice(const QString& label, const std::string& key,
                           const std::vector<std::pair<QString, QString>>& items)
{
    auto* choice = new QComboBox;
    choice->setObjectName(QString::fromStdString(key));
    choice->setMaxVisibleItems(30);
    for (const auto& [text, word] : items)
        choice->addItem(text, word);
    controls_->addWidget(captionFor(choice, label));
    controls_->addWidget(choice);

    connect(choice, &QComboBox::activated, this, [this, choice, key] {
        controller_.setSetting(settingKey(key), wordOf(choice));
        invalidate();
    });
    connect(&controller_, &Controller::changed, choice, [this, choice, key](unsigned what) {
        if ((what & Controller::NewData) != 0)
            choice->setCurrentIndex(
                std::max(0, choice->findData(QString::fromStdString(controller_.setting(settingKey(key))))));
    });
    return choice;
}

} // namespace pclens
