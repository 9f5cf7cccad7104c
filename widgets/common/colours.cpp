#include "widgets/common/colours.h"

#include <array>
#include <cmath>

namespace pclens {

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
