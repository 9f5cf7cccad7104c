#include "widgets/dialogs/ratio_picker.h"

#include "core/metrics/lexer.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/overwrite_question.h"
#include "widgets/common/paths.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/dialogs/picker_parts.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pclens {
namespace {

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
        if (typed_.empty() || &set != &sets_.front())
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
        const RatioSet set = importRatioSet(nativePath(path));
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
    confirmOverwrite(this, nativePath(path), OutputKind::RatioSet, {}, [this, path] {
        try {
            exportRatioSet(chosen(), nativePath(path));
            say(tr("Exported to %1.").arg(path));
        } catch (const Error& error) {
            say(translated(error.message()));
        }
    });
}

void RatioPicker::say(const QString& text)
{
    message_->setText(text);
    message_->setVisible(!text.isEmpty());
}

} // namespace pclens
