#include "app/start_up.h"

#include "core/support/bundle.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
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

/// The tarball's own, or else `usual`.
QString bundledOr(const char* name, const QString& usual = {})
{
    const std::string path = bundled(name);
    return path.empty() ? usual : QFile::decodeName(path.c_str());
}

/// The system's settings are for another release of Fontconfig, if there are any. It reads the variable once, and the
/// programs that pclens starts must not get it.
void loadFontsWith(const std::string& settings)
{
    constexpr const char* variable = "FONTCONFIG_FILE";
    if (settings.empty() || qEnvironmentVariableIsSet(variable))
        return;
    qputenv(variable, settings.c_str());
    std::ignore = QFontDatabase::families();
    qunsetenv(variable);
}

/// Qt warns that there is no runtime folder, as in a batch job, and that the tarball has no OpenGL for Wayland. pclens
/// needs neither.
void hushNeedlessWarnings()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.contains("XDG_RUNTIME_DIR not set") && !text.contains("client buffer integration"))
                usual(type, context, text);
        });
}

std::unique_ptr<QApplication> makeApplication()
{
    hushNeedlessWarnings();
    // Qt gets none of the user's arguments: they are all pclens's own.
    static std::array<std::string, 3> words{"pclens", "-platform", "xcb"};
    static std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    static int count = 1;
    if (const QString plugins = bundledOr("plugins"); !plugins.isEmpty()) {
        QApplication::setLibraryPaths({plugins});
        // Without OpenGL Qt draws no title bar on Wayland, and neither does GNOME. Xwayland's windows get one.
        if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("DISPLAY"))
            count = 3;
    }
    auto application = std::make_unique<QApplication>(count, arguments.data());
    loadFontsWith(bundled("fonts/fonts.conf"));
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
        installTranslation(bundledOr("translations", QLibraryInfo::path(QLibraryInfo::TranslationsPath)) + "/qtbase_" +
                           language + ".qm");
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
