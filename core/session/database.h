#pragma once

// A thin owner of SQLite's handles. Failures throw Error with SQLite's own words; the caller adds the file's name.

#include "core/model/ids.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace pclens::session {

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    Statement(sqlite3* database, const std::string& sql);

    /// Runs it to the end with these parameters.
    template <class... Values>
    void run(const Values&... values)
    {
        start(values...);
        while (next()) {
        }
    }

    /// Sets the parameters, which must stay alive while it runs, and goes back to before the first row.
    template <class... Values>
    void start(const Values&... values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
    }

    /// Moves to the next row, if there is one.
    bool next();

    [[nodiscard]] int64_t integer(int column, int64_t ifNull = 0) const;
    [[nodiscard]] int32_t smallInteger(int column) const { return static_cast<int32_t>(integer(column, -1)); }
    [[nodiscard]] double real(int column) const;
    /// Text or a blob; valid until the next row.
    [[nodiscard]] std::string_view bytes(int column) const;
    [[nodiscard]] std::string text(int column) const { return std::string(bytes(column)); }

    template <class AnyId>
    [[nodiscard]] AnyId id(int column) const
    {
        return AnyId(static_cast<size_t>(integer(column, -1)));
    }

private:
    void reset();
    void check(int status) const;
    void bind(int index, std::optional<int64_t> value);
    void bind(int index, double value);
    void bind(int index, std::string_view value);
    void bind(int index, Blob value);

    template <std::integral Integer>
    void bind(int index, Integer value)
    {
        bind(index, std::optional(static_cast<int64_t>(value)));
    }

    template <class Tag>
    void bind(int index, Id<Tag> value)
    {
        bind(index, value ? std::optional<int64_t>(value.index()) : std::nullopt);
    }

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database {
public:
    /// Opens an empty file for writing, without a journal: an unfinished file is thrown away anyway.
    [[nodiscard]] static Database create(const std::string& path);
    [[nodiscard]] static Database inMemory() { return create(":memory:"); }
    /// Reads from `image`, which must outlive it. Views and triggers in it do not run.
    [[nodiscard]] static Database view(std::string& image);

    /// The bytes that its file would have.
    [[nodiscard]] std::string image() const;

    void execute(const std::string& sql);
    [[nodiscard]] Statement prepare(const std::string& sql) { return {database_.get(), sql}; }

private:
    explicit Database(const std::string& path);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

} // namespace pclens::session
