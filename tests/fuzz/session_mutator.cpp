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

Connection connectionTo(const std::string& image)
{
    sqlite3* opened = nullptr;
    sqlite3_open(":memory:", &opened);
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(image.size()));
    image.copy(reinterpret_cast<char*>(copy), image.size());
    sqlite3_deserialize(opened, "main", copy, std::ssize(image), std::ssize(image),
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    return {opened, sqlite3_close};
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
        const std::vector<std::string> columns = columnsOf(table);
        const std::string key = table == "run" || table == "setting" ? "key" : "rowid";
        const std::vector<std::string> keys = run("SELECT quote(" + key + ") FROM " + table);
        const size_t rows = keys.size();
        const std::string where = " WHERE " + key + " = " + anyOf(keys);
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
        const unsigned char* bytes = sqlite3_serialize(database_, "main", &size, SQLITE_SERIALIZE_NOCOPY);
        return bytes ? std::string(reinterpret_cast<const char*>(bytes), static_cast<size_t>(size)) : "";
    }

private:
    Prepared prepare(const std::string& sql)
    {
        sqlite3_stmt* prepared = nullptr;
        sqlite3_prepare_v2(database_, sql.c_str(), -1, &prepared, nullptr);
        return {prepared, sqlite3_finalize};
    }

    std::vector<std::string> columnsOf(const std::string& table)
    {
        const Prepared all = prepare("SELECT * FROM " + table);
        std::vector<std::string> names(static_cast<size_t>(sqlite3_column_count(all.get())));
        for (int column = 0; std::string& name : names)
            name = sqlite3_column_name(all.get(), column++);
        return names;
    }

    /// The first column of each row.
    std::vector<std::string> run(const std::string& sql)
    {
        const Prepared owner = prepare(sql);
        sqlite3_stmt* prepared = owner.get();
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

    sqlite3* database_;
    std::mt19937_64 random_;
    const ByteMutator& mutate_;
};

} // namespace

std::string mutateSession(const std::string& image, unsigned seed, const ByteMutator& mutate)
{
    // libFuzzer mostly goes on from the latest result, and parsing the schema takes longer than an edit.
    static std::string latestImage;
    static Connection latest(nullptr, sqlite3_close);
    Connection database = latest && image == latestImage ? std::move(latest) : connectionTo(image);
    Editor editor(database.get(), seed, mutate);
    editor.edit();
    latest = std::move(database);
    return latestImage = editor.image();
}

} // namespace pclens::fuzz
