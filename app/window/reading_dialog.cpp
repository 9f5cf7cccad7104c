#include "app/window/reading_dialog.h"

#include "app/window/document.h"
#include "core/formats/formats.h"
#include "core/pmu/cpus.h"
#include "widgets/common/words.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyle>

namespace pclens {
namespace {

struct ReadingDialog {
    Q_DECLARE_TR_FUNCTIONS(ReadingDialog)
};

constexpr std::array decimalMarks{'\0', '.', ','};

} // namespace

void askReadingOptions(Document& document, QWidget* window)
{
    const ReadOptions& options = document.options();
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("readingOptions");
    dialog->setWindowTitle(ReadingDialog::tr("Reading Options"));

    auto* format = new QComboBox;
    format->setObjectName("format");
    format->addItem(ReadingDialog::tr("Find it out"), QString());
    for (const InputFormat& each : inputFormats())
        format->addItem(QString(each.name) + ": " + translated(Message{each.title}), QString(each.name));
    format->setCurrentIndex(std::max(0, format->findData(QString::fromStdString(options.format))));
    auto* skip = new QSpinBox;
    skip->setObjectName("skip");
    skip->setRange(0, std::numeric_limits<int>::max());
    skip->setValue(static_cast<int>(std::min<size_t>(options.skip, std::numeric_limits<int>::max())));
    auto* marker = new QLineEdit(QString::fromStdString(options.skipUntil));
    marker->setObjectName("skipUntil");
    auto* decimal = new QComboBox;
    decimal->setObjectName("decimal");
    decimal->addItems(
        {ReadingDialog::tr("Find it out"), ReadingDialog::tr("Point: 1.5"), ReadingDialog::tr("Comma: 1,5")});
    decimal->setCurrentIndex(
        static_cast<int>(std::ranges::find(decimalMarks, options.decimalMark) - decimalMarks.begin()));
    auto* period = new QDoubleSpinBox;
    period->setRange(0, 1e15);
    period->setDecimals(3);
    period->setSpecialValueText(ReadingDialog::tr("The weights' common divisor"));
    period->setValue(options.period);

    auto* binary = new QLineEdit(QFile::decodeName(options.binary.c_str()));
    binary->setObjectName("binary");
    const QAction* browse =
        binary->addAction(dialog->style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
    QObject::connect(browse, &QAction::triggered, dialog, [dialog, binary] {
        auto* chooser = new QFileDialog(dialog);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::ExistingFile);
        QObject::connect(chooser, &QFileDialog::fileSelected, binary, &QLineEdit::setText);
        chooser->open();
    });

    auto* cpu = new QComboBox;
    cpu->setObjectName("cpu");
    cpu->addItem(ReadingDialog::tr("Find it out"), QString());
    for (const pmu::Cpu& each : std::span(pmu::knownCpus()).subspan(1))
        cpu->addItem(QString::fromStdString(each.name + ": ") + translated(Message{each.title}),
                     QString::fromStdString(each.name));
    cpu->setCurrentIndex(std::max(0, cpu->findData(QString::fromStdString(options.cpu))));

    auto* form = new QFormLayout(dialog);
    form->addRow(ReadingDialog::tr("&Format:"), format);
    form->addRow(ReadingDialog::tr("Timings to &skip in each series:"), skip);
    form->addRow(ReadingDialog::tr("Skip timings &up to a line with:"), marker);
    form->addRow(ReadingDialog::tr("&Decimal mark of tables:"), decimal);
    form->addRow(ReadingDialog::tr("&Period of folded stacks:"), period);
    form->addRow(ReadingDialog::tr("P&rogram of gmon.out:"), binary);
    form->addRow(ReadingDialog::tr("&CPU of counts:"), cpu);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        document.setOptions({document.options().symbols, period->value(), static_cast<size_t>(skip->value()),
                             marker->text().toStdString(), decimalMarks[static_cast<size_t>(decimal->currentIndex())],
                             format->currentData().toString().toStdString(),
                             QFile::encodeName(binary->text()).toStdString(),
                             cpu->currentData().toString().toStdString()});
        document.retry();
    });
    dialog->open();
}

} // namespace pclens
