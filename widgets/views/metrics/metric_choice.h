#pragma once

#include "widgets/common/controller.h"

#include <QComboBox>

namespace pclens {

/// Picks one metric for a view from the events, the user's metrics and the built-in ones on offer. Until the user picks
/// one, the view's own default applies.
class MetricChoice : public QComboBox {
    Q_OBJECT

public:
    enum Kinds : uint8_t { Any, Additive };

    /// The pick is kept in the session under `settingKey`.
    MetricChoice(Controller& controller, std::string settingKey, Kinds kinds);

    /// Lists the metrics afresh, then shows and returns the picked one, or else `fallback`.
    [[nodiscard]] Metric resolve(const Metric& fallback);

    /// The same where there need be none; `nothing` is what that choice is called.
    [[nodiscard]] std::optional<Metric> resolve(const QString& nothing);

private:
    std::optional<Metric> fill();

    Controller& controller_;
    std::string settingKey_;
    Kinds kinds_;
};

} // namespace pclens
