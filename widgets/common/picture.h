#pragma once

#include <QImage>

#include <functional>
#include <string>

namespace pclens {

/// Something to export, at any size.
struct Picture {
    QString title;
    /// Paints `size` units of it, each `scale` of the device's. A `vector` device must get no bitmaps.
    std::function<void(QPaintDevice& device, QSize size, double scale, bool vector)> paint;
    int leastHeight = 0; ///< What it needs to show everything, if that is a concern.
};

inline constexpr QSize usualPictureSize(1200, 700);
inline constexpr int smallestPictureSide = 200;
inline constexpr int largestPictureSide = 16'000;

/// Large images get larger text too, so that they can be printed. A `reduction` makes the same image smaller.
[[nodiscard]] QImage rendered(const Picture& picture, QSize pixels, double reduction = 1);
/// A whole SVG document.
[[nodiscard]] QByteArray svgOf(const Picture& picture, QSize size);

/// Throws Error unless `path` ends in .png, .svg or .pdf.
void checkPicturePath(const std::string& path);

/// Replaces the file at `path`, in the format that its name says. Throws Error.
void savePicture(const Picture& picture, const std::string& path, QSize pixels);

} // namespace pclens
