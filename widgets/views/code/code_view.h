#pragma once

#include "core/present/listing.h"
#include "widgets/views/view.h"

class QCheckBox;
class QMenu;
class QPushButton;
class QSplitter;

namespace pclens {

class FindingList;
class ListingWidget;

/// The selected function's source beside its assembly, or while none is selected that of the hottest line.
class CodeView : public View {
    Q_OBJECT

public:
    explicit CodeView(Controller& controller);

    void copy() const override;

protected:
    void refresh() override;
    void showSelection() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addNavigation();
    void listHotFunctions();
    void orientPanes();
    [[nodiscard]] ListingWidget& activePane() const;
    void connectPane(ListingWidget* pane);
    void link(const ListingLine& line);
    void present(const std::shared_ptr<const Listing>& listing, size_t metric);
    void explain();
    void goToSelection();
    void locate();

    QLabel* title_;
    QComboBox* arrangement_ = nullptr;
    QCheckBox* skid_;
    QSplitter* splitter_;
    ListingWidget* source_;
    ListingWidget* assembly_;
    QLabel* problem_;
    QPushButton* locate_;
    FindingList* findings_;
    QMenu* functionsMenu_;
    std::shared_ptr<const Table> functions_;
    std::shared_ptr<const Listing> listing_;
    std::string function_; ///< The filter of the function that is shown, or being worked on.
    bool picking_ = false;
};

} // namespace pclens
