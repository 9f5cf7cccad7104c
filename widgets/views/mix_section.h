#pragma once

#include "core/analysis/summary.h"
#include "widgets/common/controller.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace pclens {

class MixBar;

struct MixFindings {
    Mix mix{};
    std::optional<Mix> corrected{}; ///< What it would be without its skid, if it has any.
};

[[nodiscard]] MixFindings findMix(const Snapshot& now, const Metric& metric, const PcFilter& subset,
                                  Progress& progress);

/// An instruction mix under its heading, with what skid does to it. A click on a piece filters to it.
class MixSection : public QWidget {
    Q_OBJECT

public:
    explicit MixSection(Controller& controller);

    void setFindings(const MixFindings& findings);

private:
    QLabel* heading_;
    QCheckBox* skid_;
    MixBar* bar_;
    QLabel* warning_;
};

} // namespace pclens
