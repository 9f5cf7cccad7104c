#include "widgets/common/words.h"

#include "core/pmu/event_description.h"
#include "core/present/row_text.h"
#include "core/support/text.h"
#include "core/support/wording.h"
#include "widgets/common/remedies.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLocale>

#include <map>
#include <utility>

namespace pclens {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

QString inSequence(const QString& sentence, const QString& next)
{
    // A Chinese full stop brings its own space.
    return sentence + (next.isEmpty() || sentence.endsWith(u'。') ? "" : " ") + next;
}

/// A QLabel lays its text out anew each time that a layout asks for its height, which is several times for each change
/// anywhere on the page.
class WrappedLabel : public QLabel {
public:
    [[nodiscard]] int heightForWidth(int width) const override
    {
        constexpr size_t mostWidths = 16;
        if (const Content now{text(), font(), contentsMargins(), margin(), indent(), wordWrap(), textFormat()};
            std::exchange(measured_, now) != now || heights_.size() > mostWidths)
            heights_.clear();
        const auto [known, isNew] = heights_.try_emplace(width);
        if (isNew)
            known->second = QLabel::heightForWidth(width);
        return known->second;
    }

private:
    using Content = std::tuple<QString, QFont, QMargins, int, int, bool, Qt::TextFormat>;

    mutable Content measured_;
    mutable std::map<int, int> heights_;
};

} // namespace

QString shown(std::string_view text)
{
    return QString::fromStdString(printable(text));
}

QString escaped(std::string_view text)
{
    return shown(text).toHtmlEscaped();
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

QString translated(const Message& message)
{
    const auto translate = [](const std::string& pattern) {
        // Qt hands back what it does not know, but with invalid UTF-8 replaced.
        const QString found = windowWording(pattern);
        return found == QString::fromUtf8(pattern.c_str()) ? pattern : found.toStdString();
    };
    return shown(textIn({translate, QLocale().decimalPoint().toStdString()}, message));
}

QString translated(const Diagnostic& diagnostic)
{
    return inSequence(translated(diagnostic.message()), translated(diagnostic.remedy()));
}

QString number(const std::string& text)
{
    return shown(text).replace('.', QLocale().decimalPoint());
}

QString number(uint64_t count)
{
    QLocale locale;
    locale.setNumberOptions({});
    return locale.toString(static_cast<qulonglong>(count));
}

QString titleOf(Key key)
{
    return QCoreApplication::translate("core", dimensionOf(key).title);
}

QString counted(Key key, size_t count)
{
    return QCoreApplication::translate("core", dimensionOf(key).plural, nullptr, static_cast<int>(count));
}

QString explanationOf(const PeriodCheck& check)
{
    switch (check.result) {
    case PeriodCheck::Result::Uniform: return Words::tr("Every sample has the same period.");
    case PeriodCheck::Result::Mixed:
        return Words::tr(
            "The events have different periods. Values are weighted by period and so are right, but sample "
            "counts do not compare.");
    case PeriodCheck::Result::Variable:
        return Words::tr("The period varies, as it does in frequency mode. Each sample is weighted by its own.");
    case PeriodCheck::Result::Empty: return Words::tr("No event matches, so there is no value.");
    case PeriodCheck::Result::None: break;
    }
    return Words::tr("The values have no period: they are exact, or sums of an unknown number of samples.");
}

QString periodText(const PeriodCheck& check, const std::string& unit)
{
    if (check.max == 0)
        return QStringLiteral("–");
    const std::string smallest = formatValue(check.min, unit);
    return number(check.min == check.max ? smallest : smallest + " … " + formatValue(check.max, unit));
}

QString plainTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    const QString cut = text.size() > longest ? text.left(longest) + QStringLiteral("…") : text;
    return "<qt>" + cut.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString figureTip(const std::string& metric, const Figure& figure)
{
    QStringList lines;
    for (const Message& line : describeFigure(metric, figure))
        lines << translated(line).toHtmlEscaped();
    lines.front() = "<b>" + lines.front() + "</b>";
    return "<p style='white-space:pre'>" + lines.join("<br>") + "</p>";
}

QString metricTip(const Profile& profile, const Metric& metric)
{
    // A session may hold a derived metric whose formula is empty.
    const bool raw = metric.expression.empty() && !metric.events().empty();
    QStringList lines{"<b>" + escaped(metric.name) + "</b>" + (raw ? "" : " = " + escaped(metric.expression))};
    const QString description =
        translated(raw ? pmu::describe(profile.events[metric.events().front()]) : Message{metric.description});
    if (!description.isEmpty())
        lines << description.toHtmlEscaped();
    if (!raw)
        lines << Words::tr("Native name: %1").arg(escaped(metric.nativeName));
    lines << Words::tr("Period check: %1. %2")
                 .arg(translated(Message{std::string(metric.period.word())}), explanationOf(metric.period));
    for (const Diagnostic& diagnostic : metric.diagnostics.all()) {
        if (diagnostic.severity == Severity::Serious)
            lines << translated(diagnostic).toHtmlEscaped();
    }
    return "<qt>" + lines.join("<br>") + "</qt>";
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new WrappedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long name without spaces must not push the window wider.
    label->setMinimumWidth(1);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace pclens
