#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace pclens {

class Controller;
class Document;

/// The number of samples and of warnings, and the progress of reading or saving with its Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Controller& controller, Document& document, QWidget* parent = nullptr);

signals:
    void warningsClicked();

private:
    void describeProfile();
    void showProgress();

    const Controller& controller_;
    const Document& document_;
    QToolButton* warnings_;
    QLabel* stage_;
    QProgressBar* bar_;
    QToolButton* cancel_;
    QTimer ticker_;
};

} // namespace pclens
