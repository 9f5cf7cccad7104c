#include "app/window/exports.h"

#include "app/window/dialogs.h"
#include "app/window/document.h"
#include "core/support/output_file.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

namespace pclens {
namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

void attempt(const QString& path, Document& document, QWidget* window,
             const std::function<void(const std::string&)>& write)
{
    try {
        write(nativePath(path));
        emit document.told(Exports::tr("Exported %1").arg(path));
    } catch (const Error& error) {
        showFailure(window, Exports::tr("The export failed."), translated(error.message()));
    }
}

} // namespace

void exportPicture(const View& view, Document& document, QWidget* window)
{
    const std::optional<Picture> picture = view.picture();
    if (!picture)
        return;
    const QStringList filters{Exports::tr("PNG image (*.png)"), Exports::tr("SVG drawing (*.svg)"),
                              Exports::tr("PDF document (*.pdf)")};
    askFileToSave(window, Exports::tr("Export Picture"), document.suggestedPath() + '-' + view.objectName(), filters,
                  [picture, &document, window](const QString& path) {
                      askPictureSize(window, picture->leastHeight, [picture, &document, window, path](QSize size) {
                          attempt(path, document, window,
                                  [&](const std::string& file) { savePicture(*picture, file, size); });
                      });
                  });
}

void exportCsv(const View& view, Document& document, QWidget* window)
{
    askFileToSave(window, Exports::tr("Export Table"), document.suggestedPath() + '-' + view.objectName() + ".csv",
                  {Exports::tr("CSV table (*.csv)")}, [text = view.csv(), &document, window](const QString& path) {
                      attempt(path, document, window, [&](const std::string& file) { replaceFile(file, text); });
                  });
}

} // namespace pclens
