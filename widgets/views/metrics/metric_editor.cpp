#include "widgets/views/metrics/metric_editor.h"

#include "core/analysis/summary.h"
#include "core/pmu/event_description.h"
#include "widgets/common/colours.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/table_view.h"
#include "widgets/views/metrics/formula_edit.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace pclens {
namespace {

constexpr size_t previewRows = 6;

constexpr std::array<std::pair<const char*, const char*>, 15> classMeanings{{
    {"load", QT_TRANSLATE_NOOP("pclens::MetricEditor", "reads memory")},
    {"store", QT_TRANSLATE_NOOP("pclens::MetricEditor", "writes memory")},
    {"memory", QT_TRANSLATE_NOOP("pclens::MetricEditor", "load or store")},
    {"float", QT_TRANSLATE_NOOP("pclens::MetricEditor", "floating-point arithmetic")},
    {"integer", QT_TRANSLATE_NOOP("pclens::MetricEditor", "integer arithmetic or logic")},
    {"vector", QT_TRANSLATE_NOOP("pclens::MetricEditor", "works on several lanes")},
    {"branch", QT_TRANSLATE_NOOP("pclens::MetricEditor", "jumps")},
    {"call", QT_TRANSLATE_NOOP("pclens::MetricEditor", "calls a function")},
    {"return", QT_TRANSLATE_NOOP("pclens::MetricEditor", "returns from one")},
    {"divide", QT_TRANSLATE_NOOP("pclens::MetricEditor", "division or square root")},
    {"atomic", QT_TRANSLATE_NOOP("pclens::MetricEditor", "locked or exclusive access")},
    {"other", QT_TRANSLATE_NOOP("pclens::MetricEditor", "none of these")},
    {"unknown", QT_TRANSLATE_NOOP("pclens::MetricEditor", "its bytes are missing")},
    {"kernel", QT_TRANSLATE_NOOP("pclens::MetricEditor", "ran in the kernel")},
    {"user", QT_TRANSLATE_NOOP("pclens::MetricEditor", "ran in user mode")},
}};

/// A list of words and their meanings. `pick` gets the word that is clicked or entered.
QTreeWidget* makePicker(const QString& name, const ColumnTitle& title,
                        const std::vector<std::pair<std::string, QString>>& entries,
                        const std::function<void(const QString&)>& pick)
{
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title.text);
    setColumns(*list, {title, {MetricEditor::tr("Meaning"), MetricEditor::tr("What the word stands for.")}});
    list->setRootIsDecorated(false);
    for (const auto& [word, meaning] : entries) {
        auto* item = new QTreeWidgetItem(list, {shown(word), meaning});
        // Bytes that are not UTF-8 cannot be in a formula's text, but a glob can pass over them.
        item->setData(0, Qt::UserRole, QString::fromStdString(word).replace(QChar::ReplacementCharacter, '*'));
        item->setToolTip(1, plainTip(meaning));
    }
    list->resizeColumnToContents(0);
    list->setColumnWidth(0, std::min(list->columnWidth(0) + 10, 220));
    const auto pickCurrent = [list, pick] {
        if (list->currentItem() != nullptr)
            pick(list->currentItem()->data(0, Qt::UserRole).toString());
    };
    QObject::connect(list, &QTreeWidget::itemClicked, list, pickCurrent);
    onKeys(list, {Qt::Key_Return, Qt::Key_Space}, pickCurrent);
    return list;
}

bool endsInOperand(const QString& text)
{
    const QString trimmed = text.trimmed();
    return !trimmed.isEmpty() && !QString("+-*/({,=").contains(trimmed.back());
}

} // namespace

MetricEditor::MetricEditor(Controller& controller, MetricDefinition original, QWidget* parent)
    : QDialog(parent), controller_(controller), original_(std::move(original)),
      name_(new QLineEdit(shown(original_.name))), formula_(new FormulaEdit(controller, Grammar::Formula)),
      status_(plainLabel()), warnings_(new DiagnosticList),
      preview_(new TableView(controller, {"", previewRows, TableView::Picking::Nothing}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(original_.name.empty() ? tr("New Metric") : tr("Edit Metric"));
    name_->setObjectName("name");
    name_->setPlaceholderText(QString::fromStdString(definition().name));
    formula_->setObjectName("formula");
    formula_->setText(QString::fromStdString(original_.expression));
    formula_->setPlaceholderText(tr("Type, or click events, classes and operators below"));
    status_->setObjectName("status");
    status_->setAlignment(Qt::AlignTop);
    status_->setFixedHeight(3 * fontMetrics().lineSpacing());
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));

    auto* fields = new QFormLayout;
    fields->addRow(tr("&Formula:"), formula_);
    fields->addRow(QString(), makeOperatorButtons());
    fields->addRow(tr("&Name:"), name_);
    auto* pickers = new QHBoxLayout;
    pickers->addWidget(makeEventPicker(), 3);
    pickers->addWidget(makeClassPicker(), 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);

    auto* column = new QVBoxLayout(this);
    column->addLayout(fields);
    column->addWidget(status_);
    column->addLayout(pickers, 1);
    column->addWidget(preview_);
    column->addWidget(warnings_);
    column->addWidget(buttons);
    resizeInLines(*this, 52, 44);

    connect(buttons, &QDialogButtonBox::accepted, this, &MetricEditor::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MetricEditor::reject);
    connect(name_, &QLineEdit::textChanged, this, &MetricEditor::check);
    connect(formula_, &QLineEdit::textChanged, this, &MetricEditor::check);
    formula_->setFocus();
    check();
}

QWidget* MetricEditor::makeEventPicker()
{
    const Profile& profile = controller_.profile();
    std::vector<std::pair<std::string, QString>> entries;
    for (const EventId event : profile.events.ids())
        entries.emplace_back(referenceTo(profile, event), translated(pmu::describe(profile.events[event])));
    for (const MetricDefinition& other : controller_.catalog().definitions()) {
        if (other.name != original_.name && isName(other.name))
            entries.emplace_back(other.name, shown(other.expression));
    }
    return makePicker("events", {tr("Event or metric"), tr("Click one to put it into the formula.")}, entries,
                      [this](const QString& word) { insertOperand(word); });
}

QWidget* MetricEditor::makeClassPicker()
{
    std::vector<std::pair<std::string, QString>> entries;
    entries.reserve(classMeanings.size());
    for (const auto& [word, meaning] : classMeanings)
        entries.emplace_back(word, tr(meaning));
    return makePicker("classes", {tr("Only in"), tr("Click a class to count only the samples of such instructions.")},
                      entries, [this](const QString& word) { insertClass(word); });
}

QLayout* MetricEditor::makeOperatorButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QString& tip, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setMinimumWidth(2 * fontMetrics().height());
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
    };
    const auto inserting = [this](const char* text) { return [this, text] { formula_->insert(text); }; };
    const auto wrapping = [this](const QString& pattern) {
        return [this, pattern] {
            if (endsInOperand(formula_->text()))
                formula_->setText(
                    pattern.arg(formula_->text().contains(' ') ? '(' + formula_->text() + ')' : formula_->text()));
        };
    };
    add("/", tr("Divide"), inserting(" / "));
    add("*", tr("Multiply"), inserting(" * "));
    add("+", tr("Add"), inserting(" + "));
    add("-", tr("Subtract"), inserting(" - "));
    add("(", tr("Open a bracket"), inserting("("));
    add(")", tr("Close a bracket"), inserting(")"));
    add(tr("Per 1,000"), tr("Multiply the whole formula by 1,000"), wrapping("1000 * %1"));
    add(tr("Share of Total"), tr("Divide the whole formula by its total over all rows"), wrapping("%1 / total(%1)"));
    row->addStretch();
    return row;
}

void MetricEditor::insertOperand(const QString& text)
{
    // Two events in a row most often mean a ratio.
    formula_->deselect();
    formula_->insert(endsInOperand(QString::fromStdString(formula_->lead())) ? " / " + text : text);
    formula_->setFocus();
}

void MetricEditor::insertClass(const QString& word)
{
    formula_->deselect();
    const QString lead = QString::fromStdString(formula_->lead());
    if (endsInFilter(lead.toStdString())) {
        const bool joined =
            !endsInOperand(lead) || lead.endsWith("and ") || lead.endsWith("or ") || lead.endsWith("not ");
        formula_->insert(joined ? word : " or " + word);
    } else if (lead.endsWith('}')) {
        formula_->backspace();
        formula_->insert((word == "kernel" || word == "user" ? "}{" : " or ") + word + '}');
    } else {
        const EventId main = additiveFor(controller_.profile(), controller_.metrics().front()).events().front();
        formula_->insert((endsInOperand(lead) ? "" : QString::fromStdString(referenceTo(controller_.profile(), main))) +
                         '{' + word + '}');
    }
    formula_->setFocus();
}

MetricDefinition MetricEditor::definition() const
{
    std::string name = name_->text().trimmed().toStdString();
    for (int suffix = 1; name.empty(); ++suffix) {
        if (const std::string free = "metric" + std::to_string(suffix); controller_.catalog().find(free) == nullptr)
            name = free;
    }
    return {name, formula_->text().toStdString()};
}

QString MetricEditor::nameMistake() const
{
    const std::string name = definition().name;
    if (name == original_.name)
        return {};
    if (!isName(name))
        return tr("A name is made of letters, digits, _, . and hyphens between them, and is not a number.");
    if (!select(controller_.profile(), name).empty())
        return tr("An event is already called %1.").arg(shown(name));
    if (std::ranges::count(controller_.catalog().definitions(), name, &MetricDefinition::name) > 0)
        return tr("Another metric is already called %1.").arg(shown(name));
    return {};
}

void MetricEditor::showMistake(const QString& text)
{
    QPalette colours = palette();
    if (!text.isEmpty())
        colours.setColor(QPalette::WindowText, errorColour(colours));
    status_->setPalette(colours);
    status_->setText(text);
    status_->setToolTip({});
    ok_->setEnabled(text.isEmpty());
    preview_->setEnabled(text.isEmpty());
}

void MetricEditor::check()
{
    job_.cancel();
    formula_->markMistake(0);
    showMistake(nameMistake());
    if (formula_->text().trimmed().isEmpty()) {
        ok_->setEnabled(false);
        preview_->setEnabled(false);
        return;
    }
    try {
        // Under its old name too, since other metrics refer to that until it is renamed.
        if (!original_.name.empty())
            static_cast<void>(controller_.catalog().metric({original_.name, definition().expression}));
        const Metric metric = controller_.catalog().metric(definition());
        if (ok_->isEnabled())
            showPreview(metric);
    } catch (const SyntaxError& error) {
        formula_->markMistake(error.column());
        showMistake(FormulaEdit::describe(error));
    }
}

void MetricEditor::showPreview(const Metric& metric)
{
    job_.start(
        [metric, now = controller_.snapshot()](Progress& progress) {
            Query query{{metric}, now.scope, {Key::Function}};
            // The rows are those with the most of the first event, since elsewhere a ratio tends to be 0.
            if (!metric.additive && !metric.sets.empty() && !metric.sets.front().events.empty())
                query.metrics.push_back(rawMetric(*now.dataset.profile, metric.sets.front().events.front()));
            return runQuery(now.dataset, std::move(query), progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Table>& table) {
            const Metric& shownMetric = table->metrics().front();
            const Figure total = figureOf(*table, totalRow, 0);
            const QString value = number(total.valueText());
            const QString overall = total.interval
                                        ? tr("Overall: %1 (95%: %2).").arg(value, number(total.intervalText()))
                                        : tr("Overall: %1.").arg(value);
            status_->setText(overall + ' ' + tr("Period check: %1.").arg(phraseOf(shownMetric.period.word())) + '\n' +
                             tr("Native name: %1").arg(shown(shownMetric.nativeName)));
            status_->setToolTip(plainTip(explanationOf(shownMetric.period)));
            preview_->setTable(table);
            warnings_->setDiagnostics(table->diagnostics);
        },
        [this](const QString& cause) { showMistake(cause); });
}

void MetricEditor::accept()
{
    if (!ok_->isEnabled())
        return;
    controller_.defineMetric({definition().name, formula_->text().trimmed().toStdString()}, original_.name);
    QDialog::accept();
}

} // namespace pclens
