#include "app/window/exports.h"

#include "app/window/dialogs.h"
#include "app/window/document.h"
#include "core/present/stacks/export.h"
#include "core/support/output_file.h"
#include "widgets/common/overwrite_question.h"
#include "widgets/common/paths.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QDir>

namespace pclens {
namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

/// Without a dot in its name, which would pass for a suffix and keep the dialog from adding that of the chosen format.
QString suggestionFor(const Document& document, const QString& what)
{
    const QFileInfo file(document.suggestedPath() + '-' + what);
    return file.dir().filePath(file.fileName().replace('.', '-'));
}

void askFileToExport(const Document& document, QWidget* window, const QString& title, const QString& suggestion,
                     const QStringList& filters, const PathChosen& chosen)
{
    askFileToSave(window, title, suggestion, filters, [&document, window, chosen](const QString& path) {
        const std::string file = nativePath(path);
        const OutputKind kind = outputKindOf(file);
        // No export is a session, whatever its name.
        confirmOverwrite(window, file, kind == OutputKind::Session ? OutputKind::Text : kind, document.inputs(),
                         [chosen, path] { chosen(path); });
    });
}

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
    const QString suggestion = suggestionFor(document, view.objectName());
    askPictureFormat(window, *picture, [picture, suggestion, &document, window](QSize size, const QString& filter) {
        const auto write = [picture, size](const std::string& file) { savePicture(*picture, file, size); };
        askFileToExport(document, window, Exports::tr("Export Picture"), suggestion, {filter},
                        [write, &document, window](const QString& path) { attempt(path, document, window, write); });
    });
}

void exportCsv(const View& view, Document& document, QWidget* window)
{
    askFileToExport(document, window, Exports::tr("Export Table"), suggestionFor(document, view.objectName()) + ".csv",
                    {Exports::tr("CSV table (*.csv)")}, [text = view.csv(), &document, window](const QString& path) {
                        attempt(path, document, window, [&](const std::string& file) { replaceFile(file, text); });
                    });
}

void exportDocument(const View& view, Document& document, QWidget* window)
{
    const std::vector<View::Export> offered = view.exports();
    QStringList filters;
    for (const View::Export& each : offered)
        filters << each.filter;
    if (filters.isEmpty())
        return;
    askFileToExport(document, window, Exports::tr("Export Report"), suggestionFor(document, view.objectName()), filters,
                    [offered, &document, window](const QString& path) {
                        const auto chosen = std::ranges::find_if(offered, [&](const View::Export& each) {
                            return path.endsWith(each.filter.section('*', 1).chopped(1), Qt::CaseInsensitive);
                        });
                        attempt(path, document, window, [&](const std::string& file) {
                            replaceFile(file, (chosen == offered.end() ? offered.front() : *chosen).make());
                        });
                    });
}

void exportStacks(const Controller& controller, Document& document, QWidget* window)
{
    std::vector<Metric> metrics = controller.shownMetrics();
    std::erase_if(metrics, [](const Metric& metric) { return !metric.additive || !metric.hasValue(); });
    const auto write = [now = controller.snapshot(), current = controller.currentMetric(),
                        metrics](const std::string& file, Progress& progress) {
        if (file.ends_with(".folded"))
            return writeFolded(now.dataset, current, now.scope, file, progress);
        // With only ratios shown, the writer says why they will not do.
        return writePprof(now.dataset, metrics.empty() ? std::vector{current} : metrics, now.scope, file, progress);
    };
    askFileToExport(document, window, Exports::tr("Export Stacks"), suggestionFor(document, "stacks"),
                    {Exports::tr("pprof, with the shown metrics (*.pb.gz)"),
                     Exports::tr("Folded stacks of the current metric (*.folded)")},
                    [write, &document](const QString& path) { document.writeInBackground(path, write); });
}

} // namespace pclens
