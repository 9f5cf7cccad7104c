#include "app/window/download_offer.h"

#include "app/window/document.h"
#include "app/window/preferences.h"
#include "core/symbols/downloader.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

namespace pclens {
namespace {

struct Downloads {
    Q_DECLARE_TR_FUNCTIONS(Downloads)
};

} // namespace

OfferBar* downloadOffer(const Controller& controller, Document& document)
{
    auto* bar = new OfferBar("downloadOffer");
    bar->setText(Downloads::tr("Some binaries or their debug information are not on this machine. Ask %1 for them? "
                               "That sends their build ids.")
                     .arg(shown(qgetenv("DEBUGINFOD_URLS").simplified().toStdString())));
    const auto answer = [bar, &document](const QString& word) {
        Preferences preferences = Preferences::stored();
        preferences.debuginfod = word;
        preferences.store();
        bar->hide();
        document.usePreferences(word == "yes");
    };
    bar->addButton("download", Downloads::tr("Do&wnload from Now On"), [answer] { answer("yes"); });
    bar->addButton("neverDownload", Downloads::tr("Never"), [answer] { answer("no"); });
    bar->hide();
    QObject::connect(&document, &Document::stateChanged, bar, [bar, &controller, &document] {
        bar->setVisible(controller.dataset() && document.readsBinaries() && !document.awaitsDetails() &&
                        !controller.readOptions().symbols.debuginfod && Preferences::stored().debuginfod.isEmpty() &&
                        symbols::downloadsCouldHelp(controller.dataset()));
    });
    return bar;
}

} // namespace pclens
