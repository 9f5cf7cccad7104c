#include "tests/core/call_graph_formats/database.h"

#include <bit>

namespace pclens::test {
namespace {

struct Field {
    uint64_t value = 0;
    size_t size = 8;
};

/// What is pointed at is written first, and the header's pointers are filled in last.
class Writer {
public:
    Writer(const std::string& kind, size_t sections) : bytes_("HPCTOOLKIT" + kind + "\4")
    {
        bytes_.resize(16 + 16 * sections);
    }

    uint64_t add(std::initializer_list<Field> fields)
    {
        const uint64_t start = end();
        for (const Field& field : fields) {
            bytes_.resize(end() + field.size);
            set(end() - field.size, field);
        }
        return start;
    }

    uint64_t text(const std::string& text)
    {
        bytes_ += text + '\0';
        return end() - text.size() - 1;
    }

    /// The section runs from `start` to the present end.
    void section(size_t index, uint64_t start)
    {
        set(16 + 16 * index, {end() - start});
        set(24 + 16 * index, {start});
    }

    void set(uint64_t offset, Field field)
    {
        for (size_t i = 0; i < field.size; ++i)
            bytes_[offset + i] = static_cast<char>(field.value >> (8 * i));
    }

    [[nodiscard]] uint64_t end() const { return bytes_.size(); }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
};

void addMetrics(Writer& out, const std::vector<std::string>& metrics)
{
    const uint64_t point = out.add({{out.text("point")}, {1}});
    const uint64_t execution = out.add({{out.text("execution")}, {2}});
    std::vector<std::pair<uint64_t, uint64_t>> parts;
    for (uint64_t i = 0; i < metrics.size(); ++i) {
        const uint64_t name = out.text(metrics[i]);
        parts.emplace_back(name, out.add({{point}, {2 * i}, {execution}, {2 * i + 1}}));
    }
    // Longer than in version 4.0, as a later minor version may make it.
    const uint64_t list = out.end();
    for (const auto& [name, scopes] : parts)
        out.add({{name}, {scopes}, {0}, {2}, {0}});
    out.section(2, out.add({{list}, {metrics.size(), 4}, {40, 1}, {16, 1}, {24, 2}, {0}, {0}}));
}

} // namespace

std::string Database::meta() const
{
    Writer out("meta", 8);
    out.section(0, out.add({{out.text("app")}, {0}}));
    const uint64_t kinds =
        out.add({{out.text("NODE")}, {out.text("RANK")}, {out.text("THREAD")}, {out.text("GPUSTREAM")}});
    out.section(1, out.add({{kinds}, {4}}));
    addMetrics(out, metrics);

    const uint64_t binary = out.add({{0}, {out.text(module)}});
    const uint64_t file = out.add({{0}, {out.text("/src/a.c")}});
    std::vector<uint64_t> functions;
    std::vector<std::vector<size_t>> children(contexts.size());
    for (size_t i = 0; i < contexts.size(); ++i) {
        functions.push_back(out.add({{out.text(contexts[i].name)}, {binary}, {0}, {file}, {1}}));
        if (i > 0)
            children[contexts[i].parent].push_back(i);
    }
    std::vector<uint64_t> starts(contexts.size());
    std::vector<uint64_t> sizes(contexts.size());
    for (size_t parent = contexts.size(); parent-- > 0;) {
        starts[parent] = out.end();
        for (const size_t i : children[parent]) {
            const Context& it = contexts[i];
            const bool isFunction = it.construct == Construct::Function;
            const bool isPoint = it.construct == Construct::Instruction;
            const uint64_t flags = isPoint ? 4 : 2;
            out.add({{sizes[i]}, {starts[i]}, {i + 1, 4}, {isFunction ? 1 : flags, 1}});
            out.add({{static_cast<uint64_t>(it.relation), 1}, {static_cast<uint64_t>(it.construct), 1}, {2, 1}, {0}});
            const uint64_t owner = isPoint ? binary : file;
            out.add({{isFunction ? functions[i] : owner}, {it.place}});
        }
        sizes[parent] = out.end() - starts[parent];
    }
    const uint64_t entry = out.add({{sizes[0]}, {starts[0]}, {1, 4}, {1, 4}, {out.text("main thread")}});
    out.section(3, out.add({{entry}, {1, 2}, {32, 1}}));
    return out.bytes() + "_meta.db";
}

std::string Database::profiles() const
{
    Writer out("prof", 2);
    const uint64_t list = out.end();
    constexpr uint64_t stride = 48;
    out.add({{0}, {0}, {0}, {0}});
    for (size_t i = 0; i < threads.size() + 1; ++i)
        out.add({{0}, {0}, {0}, {0}, {0}, {0}});
    const uint64_t first = list + 32;
    out.set(list, {first});
    out.set(list + 8, {(threads.size() + 1) | stride << 32U});
    out.set(first + 0x28, {1});
    out.section(0, list);

    const uint64_t tuples = out.end();
    for (size_t i = 0; i < threads.size(); ++i) {
        out.set(first + (i + 1) * stride + 0x20, {out.add({{threads[i].identifiers.size()}})});
        for (const auto& [kind, id] : threads[i].identifiers)
            out.add({{static_cast<uint64_t>(kind), 4}, {id, 4}, {id}});
    }
    out.section(1, tuples);

    for (size_t i = 0; i < threads.size(); ++i) {
        std::map<uint64_t, std::map<uint64_t, double>> values; // By the numbers of the context and of the metric.
        for (const auto& [key, cost] : threads[i].costs) {
            const auto [context, metric] = key;
            // As measured, the cost is that of an instruction which the tree leaves out.
            values[1'000'000 + context][2 * metric] = values[1'000'000 + context][2 * metric + 1] = cost;
            for (size_t above = context; above != 0; above = contexts[above].parent)
                values[above + 1][2 * metric + 1] += cost;
            values[1][2 * metric + 1] += cost;
            values[0][2 * metric + 1] += cost;
        }
        const uint64_t info = first + (i + 1) * stride;
        out.set(info + 8, {out.end()});
        for (const auto& [context, costs] : values) {
            for (const auto& [metric, cost] : costs)
                out.add({{metric, 2}, {std::bit_cast<uint64_t>(cost)}});
        }
        out.set(info + 0x18, {out.end()});
        uint64_t count = 0;
        for (const auto& [context, costs] : values) {
            out.add({{context, 4}, {count}});
            count += costs.size();
        }
        out.set(info, {count});
        out.set(info + 0x10, {values.size()});
    }
    return out.bytes() + "_prof.db";
}

} // namespace pclens::test
