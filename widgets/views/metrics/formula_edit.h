#pragma once

#include "core/metrics/completion.h"
#include "widgets/common/controller.h"

#include <QLineEdit>

class QStringListModel;

namespace pclens {

/// A field for a formula or a filter that completes events, classes and names, and underlines a mistake.
class FormulaEdit : public QLineEdit {
    Q_OBJECT

public:
    FormulaEdit(const Controller& controller, Grammar grammar, QWidget* parent = nullptr);

    /// `column` counts from 1; 0 clears the mark.
    void markMistake(size_t column);
    [[nodiscard]] static QString describe(const SyntaxError& error);

    /// The text before the cursor.
    [[nodiscard]] std::string lead() const;

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void offerCompletions(bool asked);
    void accept(const QString& candidate);

    const Controller& controller_;
    Grammar grammar_;
    QStringListModel* candidates_;
    QCompleter* completer_;
    int wordStart_ = 0;
    int mistake_ = 0;
};

} // namespace pclens
