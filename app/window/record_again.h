#pragma once

#include "app/window/document.h"
#include "widgets/common/offer_bar.h"

namespace pclens {

/// Records the open profile's command again, and sets the new runs against the ones before. Its bar gives the verdict,
/// and offers more repeats where they could settle it.
class RecordAgain : public OfferBar {
    Q_OBJECT

public:
    RecordAgain(Controller& controller, Document& document);

    [[nodiscard]] bool canStart() const;
    /// It makes as many runs as the open profile's label has.
    void start();

signals:
    void comparisonRequested();

private:
    void record(size_t count, bool areRepeats);
    void read(const QStringList& paths);
    void showAfter(const std::vector<LabelledRun>& before, std::vector<LabelledRun> after);
    void keepSources();
    void showVerdict();

    Controller& controller_;
    Document& document_;
    QMetaObject::Connection recorded_;
    bool areRepeats_ = false; ///< What is being recorded is more of the open profile's build.
    std::string ownBaseline_; ///< The label that it made the baseline last, which the next one replaces.
    /// The open profile's source files from before they were edited, by which lines are followed.
    SourceTexts sources_;
    BackgroundJob keeping_;
    BackgroundJob judging_;
};

} // namespace pclens
