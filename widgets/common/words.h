#pragma once

// Text from core/ and from profiles, made fit for the window. A profile's text must never be taken for markup.

#include "core/model/diagnostics.h"
#include "core/query/figure.h"

#include <QString>

class QLabel;

namespace pclens {

/// With control characters and invalid UTF-8 spelled out.
[[nodiscard]] QString shown(std::string_view text);
/// The same, escaped for rich text.
[[nodiscard]] QString escaped(std::string_view text);
/// For menus and buttons, where "&" marks a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

/// One that names a flag is followed by the menu entry that does the same.
[[nodiscard]] QString translated(const Message& message);
/// The message and the remedy.
[[nodiscard]] QString translated(const Diagnostic& diagnostic);

/// A number from core/, with the locale's decimal sign.
[[nodiscard]] QString number(const std::string& text);
[[nodiscard]] QString number(uint64_t count);

/// Like "Function".
[[nodiscard]] QString titleOf(Key key);
/// Like "3 functions".
[[nodiscard]] QString counted(Key key, size_t count);
/// A sentence on what a period check's result means.
[[nodiscard]] QString explanationOf(const PeriodCheck& check);
/// Like "250 µs" or "1 … 1.2 M".
[[nodiscard]] QString periodText(const PeriodCheck& check, const std::string& unit);

/// A tooltip that shows `text` literally, wrapped.
[[nodiscard]] QString plainTip(const QString& text);
/// Rich text on a figure: its value, share, interval and samples.
[[nodiscard]] QString figureTip(const std::string& metric, const Figure& figure);
/// Rich text on what a metric is.
[[nodiscard]] QString metricTip(const Profile& profile, const Metric& metric);

/// A label that shows its text literally, wraps it and lets it be selected.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QLabel* headingLabel(const QString& text);

} // namespace pclens
