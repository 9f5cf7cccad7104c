#include "app/window/preferences_dialog.h"

#include "app/window/document.h"
#include "app/window/preferences.h"
#include "app/window/theme.h"
#include "widgets/common/paths.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pclens {
namespace {

enum class Paths : uint8_t { File, Folder, Folders };

QStringList pathsIn(const QLineEdit& edit, Paths kind)
{
    QStringList paths;
    for (QString path : kind == Paths::Folders ? edit.text().split(':') : QStringList{edit.text()}) {
        path = withHome(path.trimmed());
        if (!path.isEmpty())
            paths << QFileInfo(path).absoluteFilePath();
    }
    return paths;
}

class PreferencesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PreferencesDialog)

public:
    PreferencesDialog(Document& document, QWidget* window)
        : QDialog(window), document_(document), before_(Preferences::stored()), form_(new QFormLayout(this)),
          problem_(plainLabel())
    {
        setObjectName("preferences");
        setWindowTitle(tr("Settings"));
        theme_ = addChoice("theme", tr("&Theme:"), before_.theme,
                           {{tr("As the desktop"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
        language_ =
            addChoice("language", tr("&Language:"), before_.language,
                      {{tr("As the desktop"), ""}, {"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}});
        form_->addRow(
            plainLabel(tr("A language applies from the next start. German and Chinese are model-translated.")));
        form_->addRow(headingLabel(tr("Where to look for what is not at its recorded path")));
        sources_ = addPaths("sourcePaths", tr("&Source folders:"), before_.sourcePaths, Paths::Folders,
                            tr("Searched for the end of a source file's path"));
        debug_ = addPaths("debugPaths", tr("&Binaries and debug files:"), before_.debugPaths, Paths::Folders,
                          tr("Searched by build id and by name"));
        sysroot_ = addPaths("sysroot", tr("System &root:"), {before_.sysroot}, Paths::Folder,
                            tr("Stands for / of the recording machine"));
        kallsyms_ = addPaths("kallsyms", tr("&Kernel symbols:"), {before_.kallsyms}, Paths::File,
                             tr("A copy of its /proc/kallsyms"));
        debuginfod_ =
            addChoice("debuginfod", tr("Servers in &DEBUGINFOD_URLS:"), before_.debuginfod,
                      {{tr("Ask first"), ""}, {tr("Download from them"), "yes"}, {tr("Never use them"), "no"}});
        problem_->setObjectName("problem");
        problem_->setText(tr("Separate several folders with a colon."));
        form_->addRow(problem_);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const int width = 48 * fontMetrics().height();
        resize(width, form_->totalHeightForWidth(width));
    }

    void accept() override
    {
        for (const auto& [edit, kind] : paths_) {
            for (const QString& path : pathsIn(*edit, kind)) {
                // One that was there before may be on a disk that is just not mounted.
                if (!known_.contains(path) && !QFileInfo::exists(path)) {
                    problem_->setText(tr("%1 does not exist.").arg(path));
                    edit->setFocus();
                    return;
                }
            }
        }
        const Preferences now{theme_->currentData().toString(),           language_->currentData().toString(),
                              pathsIn(*sysroot_, Paths::Folder).value(0), pathsIn(*kallsyms_, Paths::File).value(0),
                              pathsIn(*debug_, Paths::Folders),           pathsIn(*sources_, Paths::Folders),
                              debuginfod_->currentData().toString()};
        now.store();
        QDialog::accept();
        if (now.theme != before_.theme)
            applyTheme(now.theme);
        document_.usePreferences(now.sysroot != before_.sysroot || now.kallsyms != before_.kallsyms ||
                                 now.debugPaths != before_.debugPaths ||
                                 (now.debuginfod == "yes" && before_.debuginfod != "yes"));
    }

private:
    QComboBox* addChoice(const char* name, const QString& label, const QString& current,
                         const std::vector<std::pair<QString, QString>>& items)
    {
        auto* choice = new QComboBox;
        choice->setObjectName(name);
        for (const auto& [text, word] : items)
            choice->addItem(text, word);
        choice->setCurrentIndex(std::max(0, choice->findData(current)));
        form_->addRow(label, choice);
        return choice;
    }

    QLineEdit* addPaths(const char* name, const QString& label, const QStringList& paths, Paths kind,
                        const QString& hint)
    {
        auto* edit = new QLineEdit(paths.join(':'));
        edit->setObjectName(name);
        edit->setPlaceholderText(hint);
        edit->setToolTip(hint);
        auto* button = new QPushButton(kind == Paths::Folders ? tr("Add…") : tr("Choose…"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, edit, kind] { browse(*edit, kind); });
        auto* row = new QHBoxLayout;
        row->addWidget(edit, 1);
        row->addWidget(button);
        auto* caption = new QLabel(label);
        caption->setBuddy(edit);
        form_->addRow(caption, row);
        paths_.emplace_back(edit, kind);
        known_ << paths;
        return edit;
    }

    void browse(QLineEdit& edit, Paths kind)
    {
        auto* dialog = new QFileDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(kind == Paths::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, &edit, [&edit, kind](const QString& path) {
            edit.setText(kind == Paths::Folders && !edit.text().isEmpty() ? edit.text() + ':' + path : path);
        });
        dialog->open();
    }

    Document& document_;
    Preferences before_;
    QFormLayout* form_;
    QLabel* problem_;
    QComboBox* theme_ = nullptr;
    QComboBox* debuginfod_ = nullptr;
    QComboBox* language_ = nullptr;
    QLineEdit* sources_ = nullptr;
    QLineEdit* debug_ = nullptr;
    QLineEdit* sysroot_ = nullptr;
    QLineEdit* kallsyms_ = nullptr;
    std::vector<std::pair<QLineEdit*, Paths>> paths_;
    QStringList known_;
};

} // namespace

void askPreferences(Document& document, QWidget* window)
{
    auto* dialog = new PreferencesDialog(document, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace pclens
