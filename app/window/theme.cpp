#include "app/window/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

#include <array>

namespace pclens {
namespace {

struct Shade {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

constexpr std::array shades{
    Shade{QPalette::Window, 0xEFEFEF, 0x2B2D30},      Shade{QPalette::WindowText, 0x000000, 0xE4E6E8},
    Shade{QPalette::Base, 0xFFFFFF, 0x1E1F22},        Shade{QPalette::AlternateBase, 0xF7F7F7, 0x26282B},
    Shade{QPalette::Text, 0x000000, 0xE4E6E8},        Shade{QPalette::PlaceholderText, 0x767676, 0x93979C},
    Shade{QPalette::Button, 0xEFEFEF, 0x36393D},      Shade{QPalette::ButtonText, 0x000000, 0xE4E6E8},
    Shade{QPalette::ToolTipBase, 0xFFFFDC, 0x45422F}, Shade{QPalette::ToolTipText, 0x000000, 0xF0F0E8},
    Shade{QPalette::Highlight, 0x2A7AB0, 0x2F6CA8},   Shade{QPalette::HighlightedText, 0xFFFFFF, 0xFFFFFF},
    Shade{QPalette::Link, 0x0B5CAD, 0x6CB4FF},        Shade{QPalette::LinkVisited, 0x7A3E9D, 0xC79BF2},
    Shade{QPalette::Light, 0xFFFFFF, 0x4A4E53},       Shade{QPalette::Midlight, 0xCACACA, 0x3F4247},
    Shade{QPalette::Mid, 0xB8B8B8, 0x55595E},         Shade{QPalette::Dark, 0x9F9F9F, 0x17181A},
    Shade{QPalette::Shadow, 0x767676, 0x0C0C0D},      Shade{QPalette::BrightText, 0xFFFFFF, 0xFFFFFF},
};

QPalette paletteOf(bool dark)
{
    QPalette palette;
    for (const Shade& shade : shades)
        palette.setColor(shade.role, dark ? shade.dark : shade.light);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, dark ? 0x7C8085 : 0x9A9A9A);
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    if (dark) // or Fusion embosses disabled text
        palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

/// Fusion outlines a check box in a darker shade of the window, which in the dark cannot be seen.
class DarkFusion : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) ||
            option->state.testFlags(State_HasFocus | State_KeyboardFocusChange))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const qreal radius = element == PE_IndicatorCheckBox ? 0 : outline.width() / 2;
        painter->drawRoundedRect(outline, radius, radius);
        painter->restore();
    }
};

} // namespace

void applyTheme(const QString& theme)
{
    static const QString desktopStyle = QApplication::style()->name();
    static const QPalette desktopTips = QToolTip::palette();
    const bool own = theme == "light" || theme == "dark";
    // A desktop's style may paint in its own colours, whatever the palette says.
    if (theme == "dark")
        QApplication::setStyle(new DarkFusion);
    else
        QApplication::setStyle(own ? "fusion" : desktopStyle);
    // A palette with no colour set gives the choice back to the desktop.
    const QPalette palette = own ? paletteOf(theme == "dark") : QPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(own ? palette : desktopTips);
}

} // namespace pclens
