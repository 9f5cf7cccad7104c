#pragma once

#include "core/present/arrangement.h"

#include <QAbstractItemModel>

namespace pclens {

/// What the cells of figures show.
enum class Display : uint8_t { ValueAndShare, Value, Share, Samples };

/// The shown rows of a Sheet as a Qt model. A heading has its group, if any, on a line above its title.
class SheetModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role : uint16_t {
        AsideRole = Qt::UserRole, ///< Text beside a figure: its share, or a ratio's error.
        BarRole,                  ///< From 0 to 1.
        DimRole,
        RemarkRole, ///< Dim text after a name.
        CodeRole,   ///< A ColouredText.
        LevelRole,  ///< For the first cell of a row in a tree. The top rows have 1.
    };

    /// Adds what a sheet cannot know, such as an icon, by changing the `answer` for a role. It is called on the UI
    /// thread, with no row for a heading.
    using Amendment = std::function<void(std::optional<size_t> row, size_t column, int role, QVariant& answer)>;

    /// A sheet, and how it is to look.
    struct Content {
        std::shared_ptr<const Sheet> sheet = std::make_shared<const Sheet>();
        Amendment amend{};
        Display display = Display::ValueAndShare;
        /// The column that the sheet's own order follows, from the largest down.
        std::optional<size_t> sortedBy{};
    };

    using QAbstractItemModel::QAbstractItemModel;

    void setContent(Content content, std::shared_ptr<const Arrangement> arrangement);
    [[nodiscard]] const Sheet& sheet() const { return *content_.sheet; }
    [[nodiscard]] const Arrangement& arrangement() const { return *arrangement_; }
    /// A model that keeps the rows of this moment, without the amendment.
    [[nodiscard]] std::shared_ptr<const SheetModel> snapshot() const;

    /// The sheet's row, or for an invalid index the arrangement's root.
    [[nodiscard]] size_t rowOf(const QModelIndex& index) const;
    /// Invalid if the row is not shown.
    [[nodiscard]] QModelIndex indexOf(size_t row, int column = 0) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] const SheetCell& cellAt(size_t row, size_t column) const;
    [[nodiscard]] QVariant firstCellData(size_t row, int role, QVariant answer) const;

    Content content_;
    std::shared_ptr<const Arrangement> arrangement_ = std::make_shared<const Arrangement>();
    /// A cell is asked for several roles in a row, and an interval takes some work.
    mutable std::optional<std::pair<size_t, size_t>> latestPlace_;
    mutable SheetCell latest_;
};

/// Plain `text` to go after a tooltip's rich text; "" for none.
[[nodiscard]] QString paragraphOf(const QString& text);

/// What a cell of `column` answers for one of SheetModel's roles, or Qt's.
[[nodiscard]] QVariant cellData(const SheetCell& cell, const SheetColumn& column, Display display, int role);

} // namespace pclens
