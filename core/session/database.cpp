#include "core/session/database.h"

#include "core/support/message.h"

#include <sqlite3.h>

#include <algorithm>
#include <cerrno>
#include <climits>

namespace pclens::session {
namespace {

void check(sqlite3* database, int status)
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    // "disk I/O error" says less than the system does.
    const int number = sqlite3_system_errno(database) != 0 ? sqlite3_system_errno(database) : errno;
    throw Error("%t1", {status == SQLITE_IOERR && number != 0 ? systemErrorText(number) : sqlite3_errmsg(database)});
}

const char* neverNull(std::string_view bytes)
{
    return bytes.empty() ? "" : std::to_address(bytes.begin());
}

} // namespace

Statement::Statement(sqlite3* database, const std::string& sql) : statement_(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* prepared = nullptr;
    session::check(database, sqlite3_prepare_v2(database, sql.c_str(), -1, &prepared, nullptr));
    statement_.reset(prepared);
}

bool Statement::next()
{
    const int status = sqlite3_step(statement_.get());
    check(status);
    return status == SQLITE_ROW;
}

int64_t Statement::integer(int column, int64_t ifNull) const
{
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL
               ? ifNull
               : sqlite3_column_int64(statement_.get(), column);
}

double Statement::real(int column) const
{
    return sqlite3_column_double(statement_.get(), column);
}

std::string_view Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {data, static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::reset()
{
    sqlite3_reset(statement_.get());
}

void Statement::check(int status) const
{
    session::check(sqlite3_db_handle(statement_.get()), status);
}

void Statement::bind(int index, std::optional<int64_t> value)
{
    check(value ? sqlite3_bind_int64(statement_.get(), index, *value) : sqlite3_bind_null(statement_.get(), index));
}

void Statement::bind(int index, double value)
{
    check(sqlite3_bind_double(statement_.get(), index, value));
}

void Statement::bind(int index, std::string_view value)
{
    check(sqlite3_bind_text64(statement_.get(), index, neverNull(value), value.size(), nullptr, SQLITE_UTF8));
}

void Statement::bind(int index, Blob value)
{
    check(sqlite3_bind_blob64(statement_.get(), index, neverNull(value.bytes), value.bytes.size(), nullptr));
}

Database::Database(const std::string& path) : database_(nullptr, sqlite3_close_v2)
{
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    database_.reset(opened);
    check(opened, status);
}

Database Database::create(const std::string& path)
{
    Database database(path);
    database.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA page_size = 1024");
    return database;
}

Database Database::view(std::string& image)
{
    Database database(":memory:");
    sqlite3* handle = database.database_.get();
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        check(handle, sqlite3_db_config(handle, feature, 0, nullptr));
    const auto size = static_cast<sqlite3_int64>(image.size());
    // A computed column could make a value of any length.
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, static_cast<int>(std::min<size_t>(image.size(), INT_MAX)));
    check(handle, sqlite3_deserialize(handle, "main", reinterpret_cast<unsigned char*>(image.data()), size, size,
                                      SQLITE_DESERIALIZE_READONLY));
    database.execute("PRAGMA cell_size_check = ON");
    return database;
}

std::string Database::image() const
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(sqlite3_serialize(database_.get(), "main", &size, 0),
                                                                sqlite3_free);
    if (!bytes)
        throw std::bad_alloc();
    return {reinterpret_cast<const char*>(bytes.get()), static_cast<size_t>(size)};
}

void Database::execute(const std::string& sql)
{
    check(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

} // namespace pclens::session
