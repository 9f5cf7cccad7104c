#include "app/start_up.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <array>
#include <clocale>

namespace pclens {
namespace {

/// One that is installed later takes precedence.
bool installTranslation(const QString& path)
{
    auto* translator = new QTranslator(QApplication::instance());
    return translator->load(path) && QApplication::installTranslator(translator);
}

std::unique_ptr<QApplication> makeApplication()
{
    // Qt gets no arguments: they are all pclens's own.
    static int count = 1;
    static std::string name = "pclens";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    auto application = std::make_unique<QApplication>(count, arguments.data());
    prepareApplication();
    return application;
}

} // namespace

void prepareApplication()
{
    // Qt has just taken on the user's locale for the C library too, whose number parsing core/ relies on.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("pclens");
    QApplication::setApplicationName("pclens");
    QApplication::setApplicationVersion(PCLENS_VERSION);
    QApplication::setDesktopFileName("pclens");
    QApplication::setWindowIcon(QIcon(":/icons/pclens.svg"));
    // English is a translation too, for its plurals.
    useLanguage("en");
}

QString chooseLanguage(const QString& setting, const QStringList& preferred)
{
    if (setting == "en" || setting == "de" || setting == "zh_CN")
        return setting;
    for (const QString& name : preferred) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English)
            break;
        if (locale.language() == QLocale::German)
            return "de";
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return "zh_CN";
    }
    return "en";
}

bool useLanguage(const QString& language)
{
    // Qt's own buttons and dialogs. Where its translations are not installed, they stay English.
    if (language != "en")
        installTranslation(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm");
    return installTranslation(":/i18n/pclens_" + language + ".qm");
}

std::unique_ptr<QApplication> startApplication()
{
    std::unique_ptr<QApplication> application = makeApplication();
    const QString language = chooseLanguage(QSettings().value("language").toString(), QLocale::system().uiLanguages());
    if (language != "en")
        useLanguage(language);
    return application;
}

std::unique_ptr<QApplication> startForPictures()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    std::unique_ptr<QApplication> application = makeApplication();
    std::setlocale(LC_MESSAGES, "C");
    QLocale::setDefault(QLocale::c());
    return application;
}

} // namespace pclens
