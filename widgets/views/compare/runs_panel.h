#pragma once

#include "widgets/common/background_job.h"
#include "widgets/common/controller.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace pclens {

/// The runs in some files, and why others could not be read.
struct ReadRuns {
    std::vector<LabelledRun> runs{}; ///< Those without a label still need one.
    std::vector<Message> failures{};
};

/// Each file is a run with `label`. Without one, a session gives its own runs.
[[nodiscard]] ReadRuns readRuns(const QStringList& paths, const std::string& label, const ReadOptions& options,
                                Progress& progress);
/// A label after the file's name that none of `runs` has, since equal labels would make them repeats.
[[nodiscard]] std::string freshLabel(const Dataset& dataset, const std::vector<LabelledRun>& runs);
/// Each label once, in the order of the runs. The first is the baseline's.
[[nodiscard]] std::vector<std::string> labelsOf(const std::vector<LabelledRun>& runs);

/// Adds, removes, relabels and reorders the controller's runs. While there are none it offers the open profile.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(Controller& controller);

    /// Reads the files off the UI thread. Without a `label` each is called by its name, and a session gives its runs.
    /// Of the first two runs, the older file is the baseline.
    void addFiles(const QStringList& paths, const std::string& label = {});
    [[nodiscard]] bool showsFailure() const;

signals:
    /// Its progress and its failures are only seen if the panel is.
    void readingStarted();

private:
    [[nodiscard]] std::vector<LabelledRun> listed() const;
    [[nodiscard]] int current() const;
    void commit(std::vector<LabelledRun> runs, int selected);
    void askFiles(const std::string& label);
    void askWork();
    /// A number holds for all runs of its label.
    void setWorkOfCurrent(const QString& text);
    void showFailure(const QString& cause);
    void moveBy(int step);
    void showRuns();
    void showState();

    Controller& controller_;
    QTreeWidget* list_;
    QLabel* failure_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> buttons_; ///< Each with when it can be used.
    BackgroundJob reading_;
    bool offersOpenProfile_ = true;
};

} // namespace pclens
