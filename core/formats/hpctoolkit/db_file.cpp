#include "core/formats/hpctoolkit/db_file.h"

namespace pclens::hpctoolkit {

bool holds(const InputFile& file, uint64_t start, uint64_t count, uint64_t stride)
{
    return start <= file.size() && count <= (file.size() - start) / stride;
}

Region::Region(const InputFile& file, uint64_t start, uint64_t size)
    : name_(file.name()), start_(start), textAllowance_(8 * size + (uint64_t{1} << 20U))
{
    if (!holds(file, start, size))
        throw outside(start);
    bytes_ = file.read(start, size);
}

std::string_view Region::stringAt(uint64_t offset) const
{
    const auto start = at<uint64_t>(offset);
    if (start == 0)
        return {};
    require(start, 1);
    const std::string_view rest = std::string_view(bytes_).substr(start - start_);
    const size_t length = rest.find('\0');
    if (length == std::string_view::npos)
        throw outside(start);
    if (length > textAllowance_)
        throw damage(start, PCLENS_TEXT("is damaged: its names overlap, as at byte %1"));
    textAllowance_ -= length;
    return rest.substr(0, length);
}

Array Region::array(Array array, uint64_t needed) const
{
    if (array.count == 0)
        return array;
    if (array.stride < needed)
        throw damage(array.start, PCLENS_TEXT("is damaged: the structures at byte %1 are too small"));
    if (array.count > bytes_.size() / array.stride)
        throw outside(array.start);
    require(array.start, array.count * array.stride);
    return array;
}

Error Region::damage(uint64_t offset, std::string_view cause) const
{
    return Error(Message{std::string(cause), {std::to_string(offset)}, name_});
}

Error Region::outside(uint64_t offset) const
{
    return damage(
        offset, PCLENS_TEXT("is damaged or cut short: what should be at byte %1 lies outside the file or its section"));
}

void checkHeader(const InputFile& file, std::string_view kind)
{
    const std::string header = file.read(0, 16);
    if (header.size() < 16 || !header.starts_with(magic) || header.substr(magic.size(), 4) != kind)
        throw kind == "meta" ? Error(PCLENS_TEXT("%1: is only a part of an HPCToolkit database. Open the folder that "
                                                 "hpcprof wrote, or its meta.db."),
                                     {file.name()})
                             : Error(PCLENS_TEXT("%1: is not the profile.db of an HPCToolkit database"), {file.name()});
    if (const auto version = static_cast<unsigned char>(header[14]); version != 4)
        throw Error(PCLENS_TEXT("%1: is of HPCToolkit's format %2, and pclens reads format 4"),
                    {file.name(), std::to_string(version)});
}

} // namespace pclens::hpctoolkit
