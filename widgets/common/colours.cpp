#include "widgets/common/colours.h"

#include "core/present/plot.h"

#include <array>
#include <cmath>

namespace pclens {
namespace {

/// Viridis, which reads in order in grey and with any common colour blindness.
QColor intensityColour(double part)
{
    constexpr std::array<QRgb, 5> stops{0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    const double position = std::clamp(part, 0.0, 0.9999) * (stops.size() - 1);
    const auto below = static_cast<size_t>(position);
    return blended(stops[below], stops[below + 1], position - std::floor(position));
}

QColor solidColourOf(const Ink& ink, const QPalette& palette)
{
    const double value = std::isnan(ink.value) ? 0 : ink.value;
    const double part = std::min(std::abs(value), 1.0);
    switch (ink.kind) {
    case Ink::Kind::Text: return palette.color(QPalette::Text);
    case Ink::Kind::Dim: return dimColour(palette);
    case Ink::Kind::Series: return seriesColour(static_cast<size_t>(value), palette.color(QPalette::Base));
    case Ink::Kind::Mix: return mixColour(static_cast<size_t>(value));
    case Ink::Kind::Warm: return blended(0xF29A6B, 0xF7DC85, part);
    case Ink::Kind::Cool: return blended(0x86D0DB, 0xA3BCF0, part);
    case Ink::Kind::Intensity: return intensityColour(value);
    case Ink::Kind::Diverging: return blended(0xCCCCCC, value < 0 ? 0x5FA8E0 : 0xF08A4B, part);
    case Ink::Kind::Warning: return errorColour(palette);
    case Ink::Kind::Found: return 0xE58FC6;
    case Ink::Kind::Paper: return palette.color(QPalette::Base);
    case Ink::Kind::Neutral: break;
    }
    return 0xD4D4D4;
}

} // namespace

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor seriesColour(size_t index)
{
    return seriesColour(index, Qt::white);
}

QColor seriesColour(size_t index, const QColor& paper)
{
    std::array<QRgb, 6> colours{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9};
    if (paper.lightnessF() < 0.5F)
        std::swap(colours.front(), colours.back());
    return colours[index % colours.size()];
}

QColor mixColour(size_t kind)
{
    // Memory is blue, arithmetic is warm or green, and what says little is grey.
    constexpr std::array<QRgb, 10> colours{0x0072B2, 0xCC79A7, 0x56B4E9, 0xD55E00, 0x009E73,
                                           0xE69F00, 0xE5D84A, 0x8C8C8C, 0xC8C8C8, 0x882255};
    return colours[kind % colours.size()];
}

QColor colourOf(const Ink& ink, const QPalette& palette)
{
    QColor colour = solidColourOf(ink, palette);
    colour.setAlphaF(ink.faint ? 0.45F : 1);
    return colour;
}

QColor blended(const QColor& from, const QColor& to, double part)
{
    const auto between = [&](float a, float b) { return std::lerp(a, b, static_cast<float>(part)); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QColor dimColour(const QPalette& palette)
{
    return blended(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.45);
}

QColor errorColour(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xFF8A70) : QColor(0xB3261E);
}

QPalette paperPalette()
{
    QPalette palette(Qt::white, Qt::white);
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    return palette;
}

} // namespace pclens
