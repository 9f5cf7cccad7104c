#include "app/window/manual_window.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace pclens {
namespace {

constexpr const char* manualRoot = "qrc:/docs/";

/// What GitHub would call the heading in a link.
QString anchorOf(const QString& heading)
{
    QString anchor;
    for (const QChar letter : heading.toLower()) {
        if (letter.isLetterOrNumber() || letter == '-' || letter == '_' || letter == ' ')
            anchor += letter == ' ' ? '-' : letter;
    }
    return anchor;
}

void ruleRows(QTextTable& table, const QBrush& ink)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(4);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(ink);
            cell.setFormat(ruled);
        }
    }
}

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        document()->setDocumentMargin(16);
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            // Links into the source tree lead nowhere here, and those to the web stay unused.
            const QUrl target = source().resolved(link);
            if (target.scheme() == "qrc" && QFile::exists(':' + target.path()))
                setSource(target);
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) { dress(page.fragment()); });
    }

private:
    /// Qt's Markdown has no room around headings or in tables, no anchors, and pictures of their full size.
    void dress(const QString& anchor)
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            if (QTextTable* table = cursor.currentTable(); table != nullptr && !table->format().borderCollapse())
                ruleRows(*table, palette().mid());
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                cursor.setBlockFormat(format);
                QTextCharFormat named;
                named.setAnchor(true);
                named.setAnchorNames({anchorOf(block.text())});
                cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(named);
            }
        }
        scrollToAnchor(anchor);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage image = QImage::fromData(resource.toByteArray());
        const qreal scale = devicePixelRatioF();
        QImage fitted = image.scaledToWidth(qRound(std::min(image.width(), window()->width() - 90) * scale),
                                            Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(scale);
        return fitted;
    }
};

class ManualWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ManualWindow)

public:
    explicit ManualWindow(QWidget* window) : QDialog(window)
    {
        setObjectName("manualWindow");
        setWindowTitle(tr("Manual"));
        auto* browser = new ManualBrowser;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
        const QPushButton* contents = buttons->addButton(tr("C&ontents"), QDialogButtonBox::ResetRole);
        back->setEnabled(false);
        connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
        connect(contents, &QPushButton::clicked, window, [window] { showManual("README.md", window); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(browser);
        column->addWidget(buttons);
        resize((QSize(60, 48) * fontMetrics().height()).boundedTo(window->size()));
    }
};

} // namespace

void showManual(const QString& page, QWidget* window)
{
    auto* manual = window->findChild<QDialog*>("manualWindow");
    if (manual == nullptr)
        manual = new ManualWindow(window);
    manual->show();
    manual->findChild<QTextBrowser*>()->setSource(QUrl(manualRoot + page));
    manual->raise();
    manual->activateWindow();
}

} // namespace pclens
