#include "tests/fuzz/session_mutator.h"

#include "core/session/packing.h"
#include "core/session/session.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <random>

namespace pclens::fuzz {
namespace {

std::string blobLiteral(std::string_view bytes)
{
    std::string literal = "x'";
    for (const char byte : bytes)
        literal += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return literal + "'";
}

/// Statements may fail, since an image may be damaged and a change may break a constraint. Then nothing happens.
class Editor {
public:
    Editor(const std::string& image, unsigned seed, const ByteMutator& mutate) : random_(seed), mutate_(mutate)
    {
        sqlite3* opened = nullptr;
        sqlite3_open(":memory:", &opened);
        database_.reset(opened);
        auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(image.size()));
        image.copy(reinterpret_cast<char*>(copy), image.size());
        sqlite3_deserialize(opened, "main", copy, std::ssize(image), std::ssize(image),
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    }

    void edit()
    {
        const std::string table =
            random_() % 3 == 0 ? "packed_column" : anyOf(run("SELECT name FROM sqlite_master WHERE type = 'table'"));
        const std::vector<std::string> columns = run("SELECT name FROM pragma_table_info('" + table + "')");
        const size_t rows = run("SELECT 1 FROM " + table).size();
        const std::string where = fmt::format(" WHERE {0} = (SELECT {0} FROM {1} LIMIT 1 OFFSET {2})",
                                              table == "run" || table == "setting" ? "key" : "rowid", table,
                                              random_() % std::max<size_t>(rows, 1));
        if (rows == 0 || random_() % 16 == 0) {
            std::string values = std::to_string(rows);
            for (size_t i = 1; i < columns.size(); ++i)
                values += ", " + std::to_string(random_() % 2);
            run("INSERT INTO " + table + " VALUES (" + values + ")");
        } else if (random_() % 16 == 0) {
            run("DELETE FROM " + table + where);
        } else {
            const std::string column = table == "packed_column" && random_() % 8 != 0 ? "data" : anyOf(columns);
            const std::string type = anyOf(run(fmt::format("SELECT typeof({}) FROM {}{}", column, table, where)));
            const std::string value = anyOf(run(fmt::format("SELECT {} FROM {}{}", column, table, where)));
            run(fmt::format("UPDATE {} SET {} = {}{}", table, column, changed(type, value), where));
        }
    }

    [[nodiscard]] std::string image() const
    {
        sqlite3_int64 size = 0;
        const unsigned char* bytes = sqlite3_serialize(database_.get(), "main", &size, SQLITE_SERIALIZE_NOCOPY);
        return bytes ? std::string(reinterpret_cast<const char*>(bytes), static_cast<size_t>(size)) : "";
    }

private:
    /// The first column of each row.
    std::vector<std::string> run(const std::string& sql)
    {
        sqlite3_stmt* prepared = nullptr;
        sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &prepared, nullptr);
        const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
        std::vector<std::string> values;
        while (prepared && sqlite3_step(prepared) == SQLITE_ROW) {
            const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared, 0));
            values.emplace_back(bytes, bytes + sqlite3_column_bytes(prepared, 0));
        }
        return values;
    }

    std::string anyOf(const std::vector<std::string>& choices)
    {
        return choices.empty() ? "" : choices[random_() % choices.size()];
    }

    std::string number()
    {
        return anyOf({"NULL", "-1", "-2", "1e999", "-1e999", "1e300", "0.5", std::to_string(random_() % 8),
                      std::to_string(random_() % 8), std::to_string(static_cast<int64_t>(random_() >> random_() % 64)),
                      std::to_string(static_cast<int64_t>((uint64_t{1} << random_() % 64) - random_() % 2))});
    }

    /// A packed column with one value changed, which few changes of its bytes would give.
    std::string repacked(std::string_view piece)
    {
        std::vector<uint64_t> values = session::unpack(piece);
        if (!values.empty()) {
            uint64_t& value = values[random_() % values.size()];
            value = random_() % 2 == 0 ? value ^ uint64_t{1} << random_() % 64 : random_() % 8 - 2;
        }
        return session::pack(values, false);
    }

    /// As an SQL literal.
    std::string changed(const std::string& type, const std::string& value)
    {
        if (type == "text")
            return "CAST(" + blobLiteral(mutate_(value)) + " AS TEXT)";
        if (type != "blob")
            return number();
        if (isSession(value))
            return blobLiteral(mutateSession(value, static_cast<unsigned>(random_()), mutate_));
        try {
            return blobLiteral(random_() % 2 == 0 ? repacked(value)
                                                  : session::compress(mutate_(session::decompress(value, 1U << 16U))));
        } catch (const Error&) {
            return blobLiteral(mutate_(value));
        }
    }

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
    std::mt19937_64 random_;
    const ByteMutator& mutate_;
};

} // namespace

std::string mutateSession(const std::string& image, unsigned seed, const ByteMutator& mutate)
{
    Editor editor(image, seed, mutate);
    editor.edit();
    return editor.image();
}

} // namespace pclens::fuzz
