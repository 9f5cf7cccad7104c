#include "widgets/common/overwrite_question.h"

#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace pclens {
namespace {

struct Overwrites {
    Q_DECLARE_TR_FUNCTIONS(Overwrites)
};

} // namespace

QMessageBox& askToOverwrite(QWidget* parent, const Overwrite& overwrite, const std::function<void()>& replace)
{
    auto* box = new QMessageBox(QMessageBox::Warning, Overwrites::tr("Replace File"), {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(translated(overwrite.loss));
    QPushButton* button = box->addButton(Overwrites::tr("&Replace"), QMessageBox::DestructiveRole);
    button->setObjectName("replace");
    QObject::connect(button, &QPushButton::clicked, parent, replace, Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Cancel);
    QMetaObject::invokeMethod(box, [box] { box->open(); }, Qt::QueuedConnection);
    return *box;
}

void confirmOverwrite(QWidget* parent, const std::string& path, OutputKind kind, const std::vector<std::string>& inputs,
                      const std::function<void()>& write)
{
    if (const std::optional<Overwrite> overwrite = checkOverwrite(path, kind, inputs))
        askToOverwrite(parent, *overwrite, write);
    else
        write();
}

} // namespace pclens
