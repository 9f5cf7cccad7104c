#include "widgets/common/picture.h"

#include "core/present/subtitles.h"
#include "core/support/output_file.h"
#include "core/support/text.h"
#include "widgets/common/svg.h"
#include "widgets/common/words.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace pclens {
namespace {

constexpr int dotsPerInch = 96;

std::string suffixOf(const std::string& path)
{
    return lowerCase(path.substr(std::min(path.rfind('.'), path.size())));
}

QStringList linesOf(const std::vector<Message>& messages)
{
    QStringList lines;
    for (const Message& message : messages)
        lines << translated(message);
    return lines;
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
    return linesOf({runSubtitle(profile), filterSubtitle(profile, scope)});
}

QStringList warningLines(const std::vector<Diagnostic>& diagnostics)
{
    return linesOf(warningSubtitles(diagnostics));
}

QStringList subtitlesOf(const Dataset& dataset, const Scope& scope, const Diagnostics& ofQuery)
{
    return linesOf(usualSubtitles(dataset, scope, ofQuery));
}

} // namespace pclens
