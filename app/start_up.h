#pragma once

#include <QStringList>

#include <memory>

class QApplication;

namespace pclens {

/// Gives the running application its name and icon, and lets it speak English.
void prepareApplication();

/// "en", "de" or "zh_CN": `setting` if it is one of them, or else the first of `preferred` that pclens speaks.
[[nodiscard]] QString chooseLanguage(const QString& setting, const QStringList& preferred);

/// Lets the running application speak a language from chooseLanguage(). Returns whether its texts were found.
bool useLanguage(const QString& language);

/// Makes the application for the window, in the user's language and with the numbers of the system's locale.
[[nodiscard]] std::unique_ptr<QApplication> startApplication();

/// Makes the application for a subcommand that draws. It needs no display, and its words and numbers are the same
/// for every user, like all else that the command line writes.
[[nodiscard]] std::unique_ptr<QApplication> startForPictures();

} // namespace pclens
