#pragma once

// Dialogs that return at once and call back, so that no event loop runs inside another.

#include <QSize>
#include <QStringList>

#include <functional>

class QWidget;

namespace pclens {

struct Picture;

using PathChosen = std::function<void(const QString& path)>;

void askFilesToOpen(QWidget* parent, const QString& title, const std::function<void(const QStringList& paths)>& chosen);

/// Each of `filters` is like "PNG image (*.png)", and gives its suffix to a name without one.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                   const PathChosen& chosen);

/// Shows a preview. The `filter` names the format, as askFileToSave() takes it.
void askPictureFormat(QWidget* parent, const Picture& picture,
                      const std::function<void(QSize size, const QString& filter)>& chosen);

/// `cause` is shown literally.
void showFailure(QWidget* parent, const QString& what, const QString& cause);

} // namespace pclens
