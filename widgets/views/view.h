#pragma once

#include "widgets/common/background_job.h"
#include "widgets/common/controller.h"
#include "widgets/common/picture.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace pclens {

class DiagnosticList;

/// A panel that follows the controller: a row of controls, then its content or the reason that there is none, then the
/// caveats of what it shows. While it is hidden it does no work.
class View : public QWidget {
    Q_OBJECT

public:
    /// What File ▸ Export can make of it. A view with a picture copies that; otherwise it copies its rows.
    [[nodiscard]] virtual std::optional<Picture> picture() const { return std::nullopt; }
    [[nodiscard]] virtual bool hasCsv() const { return false; }
    [[nodiscard]] virtual std::string csv() const { return {}; }
    /// Further documents that it can be written as. `make` is called on the UI thread, and may throw Error.
    struct Export {
        QString filter; ///< Like "Markdown (*.md)".
        std::function<std::string()> make;
    };
    [[nodiscard]] virtual std::vector<Export> exports() const { return {}; }
    virtual void copy() const;
    [[nodiscard]] virtual bool canSearch() const { return false; }
    /// For a view with modes of its own: shows the one called `name`, and returns whether there is one.
    virtual bool showMode(const QString& /*name*/) { return false; }
    [[nodiscard]] QBoxLayout& controls() const { return *controls_; }
    /// It takes the room that it gets. Otherwise each layout of the tabs would wrap the text of every hidden view.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

signals:
    /// What it can export may have changed.
    void contentChanged();

protected:
    /// `name` is its object name and starts its keys in the session. `interests` combines Analysis::Change values.
    View(Controller& controller, const QString& name, unsigned interests = Controller::NewFigures);

    /// Called when something of interest has changed and the view can be seen.
    virtual void refresh() = 0;
    /// Called when the selection has changed, unless that is an interest.
    virtual void showSelection() {}
    void invalidate();

    /// Runs `work(snapshot, progress)` off the UI thread and hands `done` a shared pointer to the result. An Error
    /// takes the place of the content.
    template <class Work, class Done>
    void compute(Work work, Done done)
    {
        job_.start([work = std::move(work),
                    snapshot = controller_.snapshot()](Progress& progress) { return work(snapshot, progress); },
                   [this, done = std::move(done)](const auto& result) {
                       showNotice({});
                       done(result);
                       emit contentChanged();
                   },
                   [this](const QString& cause) { showNotice(cause); });
    }

    [[nodiscard]] Controller& controller() const { return controller_; }
    void setContent(QWidget* content);
    /// Shows `text` in place of the content, or the content again if it is empty.
    void showNotice(const QString& text);
    [[nodiscard]] bool showsContent() const;
    /// Why there are no rows, if there are none.
    void explainIfEmpty(const Table& table);
    /// Says how to record call stacks if the profile has none, and returns whether it did.
    bool explainIfNoStacks();
    void setCaveats(const Diagnostics& caveats);

    /// Adds a labelled choice that is kept in the session under `key`. Each item is a text and its stored word.
    QComboBox* addChoice(const QString& label, const std::string& key,
                         const std::vector<std::pair<QString, QString>>& items);
    /// Hides the keys among a choice's items that are rare, and that the input lacks.
    void hideRareKeys(QComboBox* choice) const;
    [[nodiscard]] std::string settingKey(const std::string& key) const;
    [[nodiscard]] static std::string wordOf(const QComboBox* choice);

    void showEvent(QShowEvent* event) override;

private:
    void follow(unsigned what);

    Controller& controller_;
    unsigned interests_;
    QBoxLayout* controls_;
    QStackedWidget* pages_;
    QLabel* notice_;
    DiagnosticList* caveats_;
    BackgroundJob job_;
    bool stale_ = true;
};

} // namespace pclens
