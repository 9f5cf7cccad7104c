#include "widgets/common/picture.h"

#include "core/support/output_file.h"
#include "core/support/text.h"
#include "widgets/common/run_words.h"
#include "widgets/common/svg.h"
#include "widgets/common/words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>

namespace pclens {
namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

constexpr int dotsPerInch = 96;

std::string suffixOf(const std::string& path)
{
    return lowerCase(path.substr(std::min(path.rfind('.'), path.size())));
}

/// A range that was dragged has nine decimals, of which a reader needs the first few.
QString withShortTimes(QString filter)
{
    static const QRegularExpression range(R"(time=(\d+(?:\.\d+)?)\.\.(\d+\.\d{6,}))");
    const QRegularExpressionMatch match = range.match(filter);
    if (!match.hasMatch())
        return filter;
    const double from = match.captured(1).toDouble();
    const double to = match.captured(2).toDouble();
    const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(std::max(to - from, 1e-9)))), 0, 9);
    return filter.replace(match.capturedStart(), match.capturedLength(),
                          "time=" + QString::number(from, 'f', decimals) + ".." + QString::number(to, 'f', decimals));
}

void writePdf(const Picture& picture, QIODevice& output, QSize size)
{
    QPdfWriter pdf(&output);
    pdf.setTitle(picture.title);
    pdf.setCreator("pclens");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    picture.paint(pdf, size, 1, true);
}

} // namespace

QByteArray svgOf(const Picture& picture, QSize size)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setResolution(dotsPerInch);
    svg.setTitle("?");
    svg.setDescription("pclens");
    picture.paint(svg, size, 1, true);
    // Some versions of Qt escape the title and some do not, so it is put in afterwards.
    return buffer.buffer().replace("<title>?</title>", "<title>" + picture.title.toHtmlEscaped().toUtf8() + "</title>");
}

QImage rendered(const Picture& picture, QSize pixels)
{
    const double scale = std::max(1.0, std::min(static_cast<double>(pixels.width()) / usualPictureSize.width(),
                                                static_cast<double>(pixels.height()) / usualPictureSize.height()));
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(Qt::white);
    if (!image.isNull())
        picture.paint(image, pixels / scale, scale, false);
    return image;
}

void checkPicturePath(const std::string& path)
{
    if (const std::string suffix = suffixOf(path); suffix != ".png" && suffix != ".svg" && suffix != ".pdf")
        throw Error(PCLENS_TEXT("%1: a picture's name must end in .png, .svg or .pdf"), {path});
}

void savePicture(const Picture& picture, const std::string& path, QSize pixels)
{
    checkPicturePath(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffixOf(path) == ".svg")
        buffer.write(svgOf(picture, pixels));
    else if (suffixOf(path) == ".pdf")
        writePdf(picture, buffer, pixels);
    else if (!rendered(picture, pixels).save(&buffer, "PNG"))
        throw Error(PCLENS_TEXT("%1: there is not enough memory for a picture of this size"), {path});
    replaceFile(path, {buffer.data().constData(), static_cast<size_t>(buffer.data().size())});
}

QStringList provenanceOf(const Profile& profile, const Scope& scope)
{
    QStringList run{nameOfRun(profile), shown(profile.info.cpuDescription), shown(profile.info.command)};
    run.removeAll({});
    QStringList filters{scope.where.passesAll()
                            ? Pictures::tr("No filter")
                            : Pictures::tr("Filter: %1").arg(withShortTimes(shown(scope.where.text())))};
    const std::array edits{Pictures::tr("focus on %1"), Pictures::tr("drop %1"), Pictures::tr("merge %1"),
                           Pictures::tr("collapse %1")};
    if (scope.where.passesAll() && !scope.edits.empty())
        filters.clear();
    for (const StackEdit& edit : scope.edits)
        filters << edits.at(static_cast<size_t>(edit.kind)).arg(shown(edit.function.text()));
    if (std::ranges::any_of(profile.events, &Event::hasSkid))
        filters << (scope.deskid ? Pictures::tr("corrected for skid") : Pictures::tr("not corrected for skid"));
    if (!scope.inlines)
        filters << Pictures::tr("inlined functions count as their callers");
    return {run.join(QStringLiteral(" · ")), filters.join(QStringLiteral(" · "))};
}

QStringList warningLines(const std::vector<Diagnostic>& diagnostics)
{
    constexpr qsizetype mostLines = 5;
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::Note && !diagnostic.isMinor())
            lines << Pictures::tr("Warning: %1").arg(translated(diagnostic.message()));
    }
    if (lines.size() > mostLines) {
        const auto rest = static_cast<int>(lines.size() - mostLines + 1);
        lines.resize(mostLines);
        lines.back() = Pictures::tr("Further warnings: %1").arg(number(rest));
    }
    return lines;
}

QStringList subtitlesOf(const Dataset& dataset, const Scope& scope, const Diagnostics& ofQuery)
{
    // The query's may already hold the dataset's.
    Diagnostics all = ofQuery;
    for (const Diagnostics* list : {&dataset.profile->diagnostics, &dataset.code->diagnostics}) {
        for (const Diagnostic& diagnostic : list->all()) {
            if (ofQuery.find(diagnostic.id) == nullptr)
                all.add(diagnostic);
        }
    }
    return provenanceOf(*dataset.profile, scope) + warningLines(all.all());
}

} // namespace pclens
