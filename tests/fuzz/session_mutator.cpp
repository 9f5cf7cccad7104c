#include "tests/fuzz/session_mutator.h"

#include "core/session/packing.h"
#include "core/session/session.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <random>

namespace pclens::fuzz {
namespace {

std::string blobLiteral(std::string_view bytes)
{
    return "x'" + hexadecimal(bytes) + "'";
}

using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;
using Prepared = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

Connection connectionTo(std::string_view image)
{
    sqlite3* opened = nullptr;
    sqlite3_open(":memory:", &opened);
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(image.size()));
    image.copy(reinterpret_cast<char*>(copy), image.size());
    sqlite3_deserialize(opened, "main", copy, std::ssize(image), std::ssize(image),
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    sqlite3_exec(opened, "PRAGMA journal_mode = OFF", nullptr, nullptr, nullptr);
    return {opened, sqlite3_close};
}

std::string_view imageOf(sqlite3* database)
{
    sqlite3_int64 size = 0;
    const unsigned char* bytes = sqlite3_serialize(database, "main", &size, SQLITE_SERIALIZE_NOCOPY);
    return bytes ? std::string_view(reinterpret_cast<const char*>(bytes), static_cast<size_t>(size)) : "";
}

std::string bytesIn(sqlite3_stmt* row, int column)
{
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row, column));
    return {bytes, bytes + sqlite3_column_bytes(row, column)};
}

/// Statements may fail, since an image may be damaged and a change may break a constraint. Then nothing happens.
class Editor {
public:
    Editor(sqlite3* database, unsigned seed, const ByteMutator& mutate)
        : database_(database), random_(seed), mutate_(mutate)
    {
    }

    void edit()
    {
        const std::string table =
            random_() % 3 == 0 ? "packed_column" : anyOf(run("SELECT name FROM sqlite_master WHERE type = 'table'"));
        const std::string key = table == "run" || table == "setting" ? "key" : "rowid";
        const Prepared select = prepare(fmt::format("SELECT *, quote({}) FROM {}", key, table));
        sqlite3_stmt* row = select.get();
        const int columns = sqlite3_column_count(row) - 1;
        size_t rows = 0;
        while (columns > 0 && sqlite3_step(row) == SQLITE_ROW)
            ++rows;
        if (rows == 0 || random_() % 16 == 0) {
            std::string values = std::to_string(rows);
            for (int i = 1; i < columns; ++i)
                values += ", " + std::to_string(random_() % 2);
            run("INSERT INTO " + table + " VALUES (" + values + ")");
            return;
        }
        sqlite3_reset(row);
        for (size_t left = 1 + random_() % rows; left > 0; --left)
            sqlite3_step(row);
        const std::string where = " WHERE " + key + " = " + bytesIn(row, columns);
        const bool takesData = table == "packed_column" && random_() % 8 != 0;
        const int column = takesData ? columns - 1 : static_cast<int>(random_() % static_cast<size_t>(columns));
        const int type = sqlite3_column_type(row, column);
        const std::string value = bytesIn(row, column);
        sqlite3_reset(row);
        run(random_() % 16 == 0 ? "DELETE FROM " + table + where
                                : fmt::format("UPDATE {} SET {} = {}{}", table, sqlite3_column_name(row, column),
                                              changed(type, value), where));
    }

private:
    Prepared prepare(const std::string& sql)
    {
        sqlite3_stmt* prepared = nullptr;
        sqlite3_prepare_v2(database_, sql.c_str(), -1, &prepared, nullptr);
        return {prepared, sqlite3_finalize};
    }

    /// The first column of each row.
    std::vector<std::string> run(const std::string& sql)
    {
        const Prepared owner = prepare(sql);
        sqlite3_stmt* prepared = owner.get();
        std::vector<std::string> values;
        while (prepared && sqlite3_step(prepared) == SQLITE_ROW)
            values.push_back(bytesIn(prepared, 0));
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
    std::string changed(int type, const std::string& value)
    {
        if (type == SQLITE_TEXT)
            return "CAST(" + blobLiteral(mutate_(value)) + " AS TEXT)";
        if (type != SQLITE_BLOB)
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

    sqlite3* database_;
    std::mt19937_64 random_;
    const ByteMutator& mutate_;
};

} // namespace

std::string_view mutateSession(std::string_view image, unsigned seed, const ByteMutator& mutate)
{
    // libFuzzer mostly goes on from the latest result, and parsing the schema takes longer than an edit.
    static Connection latest(nullptr, sqlite3_close);
    Connection database = latest && image == imageOf(latest.get()) ? std::move(latest) : connectionTo(image);
    Editor(database.get(), seed, mutate).edit();
    latest = std::move(database);
    return imageOf(latest.get());
}

} // namespace pclens::fuzz
