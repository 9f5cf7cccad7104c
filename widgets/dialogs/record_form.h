#pragma once

#include "core/model/profile.h"
#include "core/record/perf_command.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace pclens {

/// The fields that say what to record.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    RecordForm();

    void setPlan(Plan plan);
    /// Fills in the command, the events and the stacks with which `profile` was recorded, if it tells.
    void takeOver(const Profile& profile);
    /// Throws Error if a field makes no sense. Its paths do not depend on the current folder.
    [[nodiscard]] RecordRequest request() const;
    /// Where the program runs.
    [[nodiscard]] QString folder() const;
    /// Keeps the command and the folder for the next time.
    void remember() const;

signals:
    void planRequested();

private:
    enum Target : uint8_t { Launch, Attach, System };

    void addRow(const QString& title, QWidget* field);
    void showRow(QWidget* field, bool visible);
    void addTargetRows();
    void addMethodRows();
    void showRelevantRows();
    void listProcesses();
    [[nodiscard]] QWidget* withBrowser(QLineEdit* field, const QString& title);

    QGridLayout* grid_; ///< Qt 6.4's QFormLayout can leave a row that was hidden without any height.
    QComboBox* target_;
    QLineEdit* command_;
    QLineEdit* folder_;
    QComboBox* process_;
    QSpinBox* seconds_;
    QComboBox* mode_;
    QLabel* events_;
    QComboBox* stacks_;
    QSpinBox* frequency_;
    QCheckBox* offCpu_;
    QSpinBox* interval_;
    QCheckBox* perCpu_;
    QLineEdit* output_;
    Plan plan_;
};

} // namespace pclens
