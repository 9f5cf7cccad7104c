#pragma once

#include "core/model/code_map.h"
#include "core/query/query.h"

#include <QImage>

#include <functional>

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

/// Throws Error unless `path` ends in .png, .svg or .pdf.
void checkPicturePath(const std::string& path);

/// Replaces the file at `path`, in the format that its name says. Throws Error.
void savePicture(const Picture& picture, const std::string& path, QSize pixels);

/// Two lines: which run a picture shows, and through which filters.
[[nodiscard]] QStringList provenanceOf(const Profile& profile, const Scope& scope);

/// A line for each of the first warnings, without notes and minor ones.
[[nodiscard]] QStringList warningLines(const std::vector<Diagnostic>& diagnostics);

/// The lines under a picture's title: its provenance, and the warnings of the dataset and of the query.
[[nodiscard]] QStringList subtitlesOf(const Dataset& dataset, const Scope& scope, const Diagnostics& ofQuery);

} // namespace pclens
