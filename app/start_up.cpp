#include "app/start_up.h"

#include <QApplication>
#include <QIcon>
#include <QLocale>
#include <QTranslator>

#include <array>
#include <clocale>

namespace pclens {

void prepareApplication()
{
    // Qt has just taken on the user's locale for the C library too, whose number parsing core/ relies on.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("pclens");
    QApplication::setApplicationName("pclens");
    QApplication::setApplicationVersion(PCLENS_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/pclens.svg"));

    // English is a translation too, for its plurals. One that is installed later takes precedence.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QApplication::instance());
        if (translator->load(locale, "pclens", "_", ":/i18n"))
            QApplication::installTranslator(translator);
    }
}

std::unique_ptr<QApplication> startApplication()
{
    // Qt gets no arguments: they are all pclens's own.
    static int count = 1;
    static std::string name = "pclens";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    auto application = std::make_unique<QApplication>(count, arguments.data());
    prepareApplication();
    return application;
}

} // namespace pclens
