#include "app/window/dialogs.h"

#include "widgets/common/picture.h"
#include "widgets/common/remedies.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace pclens {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

constexpr const char* pictureSizeKey = "pictureSize";

} // namespace

void askFilesToOpen(QWidget* parent, const QString& title, const std::function<void(const QStringList& paths)>& chosen)
{
    // No filter by name: a file's format is found from its content.
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                   const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    useSuffixOf(filters.front());
    dialog->selectFile(suggestion);
    dialog->open();
}

void askPictureSize(QWidget* parent, int leastHeight, const std::function<void(QSize)>& chosen)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("pictureSize");
    dialog->setWindowTitle(Dialogs::tr("Picture Size"));
    auto* form = new QFormLayout(dialog);
    const auto addSide = [&](const char* name, const QString& label, int value) {
        auto* side = new QSpinBox;
        side->setObjectName(name);
        side->setRange(smallestPictureSide, largestPictureSide);
        side->setSingleStep(100);
        side->setSuffix(Dialogs::tr(" pixels"));
        side->setValue(value);
        form->addRow(label, side);
        return side;
    };
    const QSize last = QSettings().value(pictureSizeKey, usualPictureSize).toSize();
    const QSpinBox* width = addSide("width", Dialogs::tr("&Width:"), last.width());
    const QSpinBox* height = addSide("height", Dialogs::tr("&Height:"), std::max(last.height(), leastHeight));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QSize size(width->value(), height->value());
        QSettings().setValue(pictureSizeKey, size);
        chosen(size);
    });
    dialog->open();
}

void showFailure(QWidget* parent, const QString& what, const QString& cause)
{
    auto* box = new QMessageBox(QMessageBox::Warning, what, {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(what + "\n\n" + cause);
    if (QPushButton* remedy = remedyButton(cause))
        box->addButton(remedy, QMessageBox::ActionRole);
    box->setEscapeButton(QMessageBox::Ok);
    box->open();
}

} // namespace pclens
