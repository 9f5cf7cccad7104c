#pragma once

#include "widgets/views/view.h"

namespace pclens {

class SheetView;
struct SharedLines;

/// The cache lines of memory samples, and under them who reads and writes each offset of the current one.
class SharingView : public View {
    Q_OBJECT

public:
    explicit SharingView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent() && lines_; }
    [[nodiscard]] std::string csv() const override;

protected:
    void refresh() override;
    void showSelection() override;

private:
    [[nodiscard]] Selection selectionFor(size_t line) const;
    void showLine(size_t line);

    SheetView* list_;
    QLabel* heading_;
    SheetView* uses_;
    std::shared_ptr<const SharedLines> lines_;
    size_t current_ = 0;
};

} // namespace pclens
