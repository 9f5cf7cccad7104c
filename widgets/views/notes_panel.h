#pragma once

#include "widgets/common/controller.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace pclens {

/// The bookmarks and notes. A click goes to what one is about.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(Controller& controller, QWidget* parent = nullptr);

private:
    void rebuild();
    void updateButtons();
    void visit();
    /// What a new note would be on: the selection, or else the filtered time range.
    [[nodiscard]] Selection present() const;
    [[nodiscard]] Selection current() const;

    Controller& controller_;
    QListWidget* list_;
    QLabel* hint_;
    QWidget* add_ = nullptr;
    QWidget* edit_ = nullptr;
    QWidget* remove_ = nullptr;
};

} // namespace pclens
