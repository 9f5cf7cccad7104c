#pragma once

// Dialogs that return at once and call back, so that no event loop runs inside another.

#include <QSize>
#include <QStringList>

#include <functional>

class QWidget;

namespace pclens {

using PathChosen = std::function<void(const QString& path)>;

void askFilesToOpen(QWidget* parent, const QString& title, const std::function<void(const QStringList& paths)>& chosen);

/// Each of `filters` is like "PNG image (*.png)", and gives its suffix to a name without one.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                   const PathChosen& chosen);

void askPictureSize(QWidget* parent, int leastHeight, const std::function<void(QSize)>& chosen);

/// `cause` is shown literally.
void showFailure(QWidget* parent, const QString& what, const QString& cause);

} // namespace pclens
