#pragma once

#include <QWidget>

namespace pclens {

class Document;

/// What the window shows until something is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(Document& document, QWidget* parent = nullptr);
};

} // namespace pclens
