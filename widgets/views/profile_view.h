#pragma once

#include "widgets/views/table_page.h"

class QCheckBox;

namespace pclens {

/// Self or inclusive cost by one key, or self cost as a tree from modules down to instructions.
class ProfileView : public TablePage {
    Q_OBJECT

public:
    explicit ProfileView(Controller& controller);

protected:
    void refresh() override;

private:
    QComboBox* grouping_;
    QCheckBox* inlines_;
    QCheckBox* inclusive_;
};

} // namespace pclens
