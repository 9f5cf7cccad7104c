#pragma once

#include "core/pmu/event_list.h"
#include "core/record/plan.h"
#include "widgets/common/background_job.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace pclens {

class DiagnosticList;

/// PMUs, events and unit masks. They are listed when it is first shown.
class EventPicker : public QWidget {
    Q_OBJECT

public:
    EventPicker();

    void setCpu(const pmu::Cpu& cpu);
    /// A count for each ticked event.
    [[nodiscard]] std::vector<Ratio> chosen() const;

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum EventColumn : uint8_t { Name, Status, Description, Encoding, FullName };

    void load();
    void fill(const std::vector<pmu::ListedPmu>& pmus);
    void filter();

    const pmu::Cpu* cpu_ = nullptr;
    bool loaded_ = false;
    QTreeWidget* tree_;
    QLineEdit* search_;
    QCheckBox* onlyOpening_;
    QLabel* details_;
    DiagnosticList* problems_;
    BackgroundJob job_;
};

} // namespace pclens
