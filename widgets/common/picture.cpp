#include "widgets/common/picture.h"

#include "core/support/message.h"
#include "core/support/output_file.h"
#include "core/support/text.h"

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

/// Text grows with a picture, unless its rows need the room, and shrinks a little in a small one.
double scaleOf(const Picture& picture, QSizeF pixels)
{
    const double across = pixels.width() / usualPictureSize.width();
    const double down = pixels.height() / usualPictureSize.height();
    const double grown = std::min({across, down, pixels.height() / std::max(picture.leastHeight, 1)});
    return grown > 1 ? grown : std::clamp(2 * std::min(across, down), 0.8, 1.0);
}

void paint(const Picture& picture, QPaintDevice& device, QSize pixels, bool vector, double reduction = 1)
{
    const double scale = scaleOf(picture, pixels);
    picture.paint(device, pixels / scale, scale * reduction, vector);
}

void writePdf(const Picture& picture, QIODevice& output, QSize size)
{
    QPdfWriter pdf(&output);
    pdf.setTitle(picture.title);
    pdf.setCreator("pclens");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint(picture, pdf, size, true);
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
    paint(picture, svg, size, true);
    // Some versions of Qt escape the title and some do not, so it is put in afterwards.
    return buffer.buffer().replace("<title>?</title>", "<title>" + picture.title.toHtmlEscaped().toUtf8() + "</title>");
}

QImage rendered(const Picture& picture, QSize pixels, double reduction)
{
    QImage image((pixels * reduction).expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    if (!image.isNull())
        paint(picture, image, pixels, false, reduction);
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

} // namespace pclens
