#pragma once

#include "app/window/drafts.h"

#include <QFrame>
#include <QThreadPool>

class QLabel;

namespace pclens {

class Controller;
class Document;

/// Keeps a copy of the window's unsaved work on disk, and is the bar that offers back what a crash has left.
class Recovery : public QFrame {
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

    Controller& controller_;
    Document& document_;
    QLabel* text_;
    QAction* command_;
    std::shared_ptr<DraftFile> own_ = std::make_shared<DraftFile>();
    std::optional<Draft> written_;
    std::vector<std::shared_ptr<DraftFile>> abandoned_ = DraftFile::abandoned(); ///< The first is on offer.
    Draft offered_;
    QThreadPool writer_; ///< One thread, so that writes and removals keep their order.
};

} // namespace pclens
