#pragma once

#include "core/present/threads/wait_sheet.h"
#include "widgets/views/view.h"

namespace pclens {

class SheetView;

/// The table of who waits for whom. Picking a row selects the line that waits.
class WaitsView : public View {
    Q_OBJECT

public:
    explicit WaitsView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent(); }
    [[nodiscard]] std::string csv() const override;
    void copy() const override;
    [[nodiscard]] bool canSearch() const override { return true; }

private:
    void refresh() override;
    void select(Site site);

    SheetView* sheet_;
    std::shared_ptr<const WaitTable> table_;
};

} // namespace pclens
