#pragma once

#include "widgets/views/table_page.h"

class QCheckBox;

namespace pclens {

/// Self cost, as a tree from modules down to instructions or flat by one key.
class ProfileView : public TablePage {
    Q_OBJECT

public:
    explicit ProfileView(Controller& controller);

protected:
    void refresh() override;

private:
    QComboBox* grouping_;
    QCheckBox* inlines_;
    QLabel* cost_;
};

} // namespace pclens
