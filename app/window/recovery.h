#pragma once

#include "app/window/drafts.h"
#include "widgets/common/background_job.h"
#include "widgets/common/offer_bar.h"

#include <QThreadPool>

namespace pclens {

class Controller;
class Document;

/// Keeps a copy of the window's unsaved work on disk, and is the bar that offers back what a crash has left.
class Recovery : public OfferBar {
    Q_OBJECT

public:
    Recovery(Controller& controller, Document& document);
    ~Recovery() override;

    /// Restores, and is visible only while there is work on offer.
    [[nodiscard]] QAction* command() const { return command_; }

private:
    void backUp();
    void offerNext();
    void restore();
    void takeWork();
    void takeWork(const std::vector<LabelledRun>& runs);

    Controller& controller_;
    Document& document_;
    QAction* command_;
    std::shared_ptr<DraftFile> own_ = std::make_shared<DraftFile>();
    std::optional<Draft> written_;
    std::vector<LabelledRun> writtenRuns_;
    BackgroundJob reading_;
    std::vector<std::shared_ptr<DraftFile>> abandoned_ = DraftFile::abandoned(); ///< The first is on offer.
    Draft offered_;
    QThreadPool writer_; ///< One thread, so that writes and removals keep their order.
};

} // namespace pclens
