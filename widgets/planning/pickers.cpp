#include "widgets/planning/pickers.h"

#include "core/metrics/lexer.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pclens {
namespace {

constexpr int opensRole = Qt::UserRole;
enum EventColumn : uint8_t { Name, Status, Description, Encoding, FullName };

QTreeWidget* makeTree(const char* name, const QString& title, const std::vector<ColumnTitle>& columns)
{
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setAccessibleName(title);
    setColumns(*tree, columns);
    tree->setUniformRowHeights(true);
    return tree;
}

QLineEdit* makeField(const char* name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(hint);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    return field;
}

/// Hides what lacks one of `words` in every column, and opens the way to the rest. Returns whether `item` stays.
bool showMatches(QTreeWidgetItem* item, const QStringList& words, bool onlyOpening)
{
    bool below = false;
    for (int i = 0; i < item->childCount(); ++i)
        below = showMatches(item->child(i), words, onlyOpening) || below;
    QString text;
    for (int column = 0; column < item->columnCount(); ++column)
        text += item->text(column) + '\n';
    const bool matches =
        (!onlyOpening || item->data(0, opensRole).toBool()) &&
        std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    item->setHidden(!matches && !below);
    if (below && !words.isEmpty())
        item->setExpanded(true);
    return matches || below;
}

void showMatches(QTreeWidget* tree, const QString& search, bool onlyOpening = false)
{
    for (int i = 0; i < tree->topLevelItemCount(); ++i)
        showMatches(tree->topLevelItem(i), search.split(' ', Qt::SkipEmptyParts), onlyOpening);
}

QString warningText(const Ratio& ratio)
{
    if (!ratio.warningLevel)
        return {};
    return (ratio.higherIsBetter ? "< " : "> ") +
           QLocale().toString(*ratio.warningLevel * (ratio.unit == "%" ? 100 : 1));
}

} // namespace

RatioPicker::RatioPicker()
    : tree_(makeTree(
          "ratios", tr("Ratios"),
          {{tr("Ratio"), tr("Tick the ratios to record.")},
           {tr("Unit"), tr("What the ratio is given in. PKI is per 1,000 instructions, and PKC per 1,000 cycles.")},
           {tr("Warns"), tr("Values past this level are marked.")},
           {tr("Meaning"), tr("What the ratio tells. Point at one for its formula.")}})),
      search_(makeField("ratioSearch", tr("Search ratios"))),
      formula_(makeField("newRatio", tr("Your own, like: miss_rate = branch-misses / branches"))),
      message_(plainLabel()), problems_(new DiagnosticList)
{
    const auto button = [this](const QString& text, auto action) {
        auto* created = new QPushButton(text);
        created->setAutoDefault(false);
        connect(created, &QPushButton::clicked, this, action);
        return created;
    };
    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(button(tr("&Untick All"), [this] { fill({}); }));
    top->addWidget(button(tr("&Import…"), [this] { askForFile(true); }));
    top->addWidget(button(tr("E&xport Ticked…"), [this] { askForFile(false); }));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(formula_, 1);
    bottom->addWidget(button(tr("&Add"), [this] { addTyped(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(tree_, 1);
    layout->addLayout(bottom);
    layout->addWidget(message_);
    layout->addWidget(problems_);
    say({});

    connect(tree_, &QTreeWidget::itemChanged, this, &RatioPicker::changed);
    connect(search_, &QLineEdit::textChanged, this, [this] { showMatches(tree_, search_->text()); });
    connect(formula_, &QLineEdit::returnPressed, this, &RatioPicker::addTyped);
}

void RatioPicker::setCpu(const pmu::Cpu& cpu)
{
    // The same name stands for other events on another CPU.
    const std::vector<Ratio> before = chosen();
    const bool usual = before.empty() || before == defaultRatios(sets_);
    cpu_ = &cpu;
    fill({});
    std::vector<Ratio> ticked;
    for (const Ratio& ratio : all()) {
        const bool wasTicked = std::ranges::count(before, ratio.name, &Ratio::name) > 0;
        if (wasTicked && std::ranges::count(ticked, ratio.name, &Ratio::name) == 0)
            ticked.push_back(ratio);
    }
    fill(usual || ticked.empty() ? defaultRatios(sets_) : ticked);
}

std::vector<Ratio> RatioPicker::ratios(bool onlyTicked) const
{
    std::vector<Ratio> found;
    for (int s = 0; const RatioSet& set : sets_) {
        const QTreeWidgetItem* item = tree_->topLevelItem(s++);
        for (int r = 0; const Ratio& ratio : set.ratios) {
            if (item->child(r++)->checkState(0) == Qt::Checked || !onlyTicked)
                found.push_back(ratio);
        }
    }
    return found;
}

void RatioPicker::fill(const std::vector<Ratio>& ticked)
{
    Diagnostics problems;
    sets_ = setsFor(ratioSets(problems), *cpu_);
    if (!typed_.empty())
        sets_.insert(sets_.begin(), {"", tr("Added here").toStdString(), typed_});
    problems_->setDiagnostics(problems);

    QSignalBlocker quiet(tree_);
    tree_->clear();
    std::vector<Ratio> left = ticked;
    for (const RatioSet& set : sets_) {
        auto* parent = new QTreeWidgetItem(tree_, {phraseOf(set.title)});
        parent->setFlags(parent->flags() | Qt::ItemIsAutoTristate);
        parent->setFirstColumnSpanned(true);
        parent->setToolTip(0, plainTip(set.path.empty() ? tr("Built in") : shown(set.path)));
        for (const Ratio& ratio : set.ratios) {
            const QString meaning = ratio.meaning.empty() ? shown(ratio.formula) : phraseOf(ratio.meaning);
            auto* item =
                new QTreeWidgetItem(parent, {shown(ratio.name), shown(ratio.unit), warningText(ratio), meaning});
            item->setCheckState(0, std::erase(left, ratio) > 0 ? Qt::Checked : Qt::Unchecked);
            const QString tip = plainTip(meaning + '\n' + shown(ratio.formula) + '\n' +
                                         (ratio.higherIsBetter ? tr("Higher is better.") : tr("Lower is better.")));
            for (int column = 0; column < tree_->columnCount(); ++column)
                item->setToolTip(column, tip);
        }
    }
    tree_->expandAll();
    for (int column = 0; column + 1 < tree_->columnCount(); ++column)
        tree_->resizeColumnToContents(column);
    showMatches(tree_, search_->text());
    quiet.unblock();
    emit changed();
}

void RatioPicker::addTyped()
{
    const QString text = formula_->text();
    const Ratio ratio{text.section('=', 0, 0).trimmed().toStdString(), text.section('=', 1).trimmed().toStdString()};
    if (!isName(ratio.name) || ratio.formula.empty()) {
        say(tr("Write a name, an equals sign and a formula."));
        return;
    }
    try {
        static_cast<void>(eventsOf(ratio, all(), cpu_));
    } catch (const Error& error) {
        say(translated(error.message()));
        return;
    }
    std::vector<Ratio> ticked = chosen();
    ticked.push_back(ratio);
    std::erase_if(typed_, [&](const Ratio& other) { return other.name == ratio.name; });
    typed_.push_back(ratio);
    formula_->clear();
    fill(ticked);
    say(tr("To have it offered for your recordings, export it and import that file."));
}

void RatioPicker::askForFile(bool importing)
{
    auto* dialog = new QFileDialog(this, importing ? tr("Import Ratio Set") : tr("Export Ratio Set"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilter(tr("Ratio sets (*.json)"));
    dialog->setDefaultSuffix("json");
    dialog->setAcceptMode(importing ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setFileMode(importing ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    connect(dialog, &QFileDialog::fileSelected, this, importing ? &RatioPicker::importSet : &RatioPicker::exportChosen);
    dialog->open();
}

void RatioPicker::importSet(const QString& path)
{
    try {
        const RatioSet set = importRatioSet(QFile::encodeName(path).toStdString());
        std::vector<Ratio> ticked = chosen();
        ticked.insert(ticked.end(), set.ratios.begin(), set.ratios.end());
        fill(ticked);
        say((setsFor({set}, *cpu_).empty() ? tr("The set is kept as %1. Its ratios are for other CPUs.")
                                           : tr("The set is kept as %1."))
                .arg(shown(set.path)));
    } catch (const Error& error) {
        say(translated(error.message()));
    }
}

void RatioPicker::exportChosen(const QString& path)
{
    try {
        exportRatioSet(chosen(), QFile::encodeName(path).toStdString());
        say(tr("Exported to %1.").arg(path));
    } catch (const Error& error) {
        say(translated(error.message()));
    }
}

void RatioPicker::say(const QString& text)
{
    message_->setText(text);
    message_->setVisible(!text.isEmpty());
}

EventPicker::EventPicker()
    : tree_(makeTree("events", tr("Events"),
                     {{tr("Event"), tr("Tick an event to count it by itself.")},
                      {tr("Here"), tr("Whether this machine lets you count the event.")},
                      {tr("Description"), tr("What the event counts.")},
                      {tr("Encoding"), tr("How the event is given to perf.")}})),
      search_(makeField("eventSearch", tr("Search names, codes and descriptions"))),
      onlyOpening_(new QCheckBox(tr("&Only those that open here"))), details_(plainLabel()),
      problems_(new DiagnosticList)
{
    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(onlyOpening_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(tree_, 1);
    layout->addWidget(details_);
    layout->addWidget(problems_);
    const int letter = fontMetrics().averageCharWidth();
    tree_->setColumnWidth(Name, 42 * letter);
    tree_->setColumnWidth(Status, 14 * letter);
    tree_->setColumnWidth(Encoding, 34 * letter);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(Description, QHeaderView::Stretch);

    connect(tree_, &QTreeWidget::itemChanged, this, &EventPicker::changed);
    connect(search_, &QLineEdit::textChanged, this, &EventPicker::filter);
    connect(onlyOpening_, &QCheckBox::toggled, this, &EventPicker::filter);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        details_->setText(item == nullptr ? QString() : item->data(Name, Qt::StatusTipRole).toString());
    });
}

void EventPicker::setCpu(const pmu::Cpu& cpu)
{
    cpu_ = &cpu;
    loaded_ = false;
    job_.cancel();
    tree_->clear();
    problems_->setDiagnostics({});
    const bool here = &cpu == &pmu::thisCpu();
    onlyOpening_->setVisible(here);
    tree_->setColumnHidden(Status, !here);
    if (isVisible())
        load();
}

std::vector<Ratio> EventPicker::chosen() const
{
    std::vector<Ratio> counts;
    for (QTreeWidgetItemIterator item(tree_, QTreeWidgetItemIterator::Checked); *item != nullptr; ++item)
        counts.push_back(countOf((*item)->data(Name, Qt::AccessibleTextRole).toString().toStdString()));
    return counts;
}

void EventPicker::showEvent(QShowEvent* /*event*/)
{
    if (loaded_)
        return;
    search_->setFocus();
    load();
}

void EventPicker::load()
{
    loaded_ = true;
    details_->setText(tr("Listing events…"));
    job_.start([cpu = cpu_](Progress&) { return pmu::listEvents(*cpu); }, [this](const auto& pmus) { fill(*pmus); },
               [this](const QString& cause) { details_->setText(cause); });
}

void EventPicker::fill(const std::vector<pmu::ListedPmu>& pmus)
{
    const QSignalBlocker quiet(tree_);
    const QStringList statuses{"", tr("opens"), tr("unsupported"), tr("forbidden")};
    for (const pmu::ListedPmu& pmu : pmus) {
        auto* root = new QTreeWidgetItem(tree_, {translated(pmu.title)});
        root->setFirstColumnSpanned(true);
        root->setExpanded(std::ranges::any_of(pmu.events, &pmu::ListedEvent::plannable));
        QTreeWidgetItem* parent = root;
        for (const pmu::ListedEvent& event : pmu.events) {
            const QString name = shown(event.name);
            const QString description = translated(event.description);
            auto* item =
                new QTreeWidgetItem(event.isMask ? parent : root, {event.isMask ? name.section('.', 1) : name,
                                                                   statuses[static_cast<int>(event.availability)],
                                                                   description, shown(event.encoding)});
            parent = event.isMask ? parent : item;
            // The column past the last is not shown, but is searched.
            item->setText(FullName, name);
            item->setData(Name, Qt::AccessibleTextRole, name);
            item->setData(Name, Qt::StatusTipRole, name + "   " + shown(event.encoding) + '\n' + description);
            item->setData(Name, opensRole, event.availability == pmu::Availability::Opens);
            if (event.plannable)
                item->setCheckState(Name, Qt::Unchecked);
        }
    }
    details_->setText(tr("Tick an event to count it by itself. Select one to read all about it."));
    problems_->setDiagnostics(pmu::whyEventsDoNotOpen(pmus));
    filter();
}

void EventPicker::filter()
{
    showMatches(tree_, search_->text(), onlyOpening_->isChecked() && !onlyOpening_->isHidden());
}

} // namespace pclens
