#pragma once

#include "core/analysis/findings/finding.h"
#include "widgets/common/background_job.h"

#include <QWidget>

namespace pclens {

class Controller;

/// The findings for the controller's filters, each with a button that shows its evidence. It works them out apart from
/// its view, so that the view's figures need not wait for them.
class FindingList : public QWidget {
    Q_OBJECT

public:
    enum class Style : uint8_t {
        Whole,
        Brief, ///< Only the evidence and the advice of one function's findings, and nothing if it has none.
    };

    FindingList(Controller& controller, Style style);

    /// Does nothing unless the data or the filters have changed.
    void refresh();
    /// For Style::Brief.
    void setFunction(const std::string& name);

signals:
    void found(const std::shared_ptr<const Explanation>& explanation);

private:
    void showFindings();
    void addFinding(const Finding& finding, int row);

    Controller& controller_;
    Style style_;
    std::string function_;
    std::shared_ptr<const Explanation> explanation_;
    BackgroundJob job_;
    bool stale_ = true;
};

} // namespace pclens
