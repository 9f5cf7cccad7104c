#include "app/window/dialogs.h"

#include "widgets/common/controls.h"
#include "widgets/common/picture.h"
#include "widgets/common/remedies.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStyle>

namespace pclens {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

constexpr const char* pictureSizeKey = "pictureSize";
constexpr const char* pictureFormatKey = "pictureFormat";

/// A picture as it will be written, made smaller where it does not fit.
class Preview : public QWidget {
public:
    Preview(Picture picture, std::function<QSize()> pixels) : picture_(std::move(picture)), pixels_(std::move(pixels))
    {
        setObjectName("preview");
        setAccessibleName(Dialogs::tr("Preview of %1").arg(picture_.title));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QSizeF pixels = pixels_();
        const double fit = std::min({1.0, (width() - 2) / pixels.width(), (height() - 2) / pixels.height()});
        QImage image = rendered(picture_, pixels_(), fit * devicePixelRatioF());
        image.setDevicePixelRatio(devicePixelRatioF());
        const QRect place = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, (pixels * fit).toSize(), rect());
        QPainter painter(this);
        painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().mid());
        painter.drawImage(place.topLeft(), image);
    }

private:
    Picture picture_;
    std::function<QSize()> pixels_;
};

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

void askPictureFormat(QWidget* parent, const Picture& picture,
                      const std::function<void(QSize size, const QString& filter)>& chosen)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("pictureFormat");
    dialog->setWindowTitle(Dialogs::tr("Export Picture"));
    auto* choices = new QHBoxLayout;
    const auto add = [&](QWidget* choice, const char* name, const QString& caption) {
        choice->setObjectName(name);
        choices->addWidget(captionFor(choice, caption));
        choices->addWidget(choice, 1);
    };
    auto* format = new QComboBox;
    format->addItems(
        {Dialogs::tr("PNG image (*.png)"), Dialogs::tr("SVG drawing (*.svg)"), Dialogs::tr("PDF document (*.pdf)")});
    format->setCurrentIndex(std::clamp(QSettings().value(pictureFormatKey).toInt(), 0, format->count() - 1));
    add(format, "format", Dialogs::tr("&Format:"));
    const auto addSide = [&](const char* name, const QString& caption, int value) {
        auto* side = new QSpinBox;
        side->setRange(smallestPictureSide, largestPictureSide);
        side->setSingleStep(100);
        side->setSuffix(Dialogs::tr(" pixels"));
        side->setValue(value);
        add(side, name, caption);
        return side;
    };
    const QSize last = QSettings().value(pictureSizeKey, usualPictureSize).toSize();
    const int offered =
        std::clamp(picture.leastHeight, std::min(last.height(), largestPictureSide), largestPictureSide);
    const QSpinBox* width = addSide("width", Dialogs::tr("&Width:"), last.width());
    const QSpinBox* height = addSide("height", Dialogs::tr("&Height:"), offered);
    const auto size = [=] { return QSize(width->value(), height->value()); };

    auto* preview = new Preview(picture, size);
    for (const QSpinBox* side : {width, height})
        QObject::connect(side, &QSpinBox::valueChanged, preview, qOverload<>(&QWidget::update));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Dialogs::tr("&Export…"), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(preview, 1);
    layout->addLayout(choices);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        // The height that one tall picture needs is no choice for the next.
        QSettings().setValue(pictureSizeKey,
                             size().height() == offered ? QSize(size().width(), last.height()) : size());
        QSettings().setValue(pictureFormatKey, format->currentIndex());
        chosen(size(), format->currentText());
    });
    resizeInLines(*dialog, 54, 38);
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
