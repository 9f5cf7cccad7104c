#include "tests/core/properties/random_files.h"

#include "tests/core/call_graph_formats/database.h"
#include "tests/core/formats/perf_writer.h"

#include <QMap>
#include <fmt/core.h>
#include <protozero/pbf_writer.hpp>

#include <array>
#include <random>
#include <ranges>

namespace pclens::test {
namespace {

constexpr uint64_t loadAddress = 0x400000;
constexpr unsigned functionCount = 12;

struct Draw {
    std::vector<unsigned> stack{}; ///< Functions from the outermost, which is 0. The others may recur.
    unsigned thread = 0;
    unsigned cpu = 0;
    unsigned line = 0;
    uint64_t microseconds = 0;
    std::array<uint64_t, 2> weights{};
};

using Draws = std::vector<Draw>;

Draws drawsFrom(unsigned seed, size_t size)
{
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
    Draws draws;
    uint64_t time = 1'000'000;
    while (draws.size() < size) {
        time += 1 + below(5000);
        Draw draw{{0}, below(5), below(4), 1 + below(9), time, {1 + below(9999), 1 + below(99)}};
        for (unsigned depth = below(7); depth > 0; --depth)
            draw.stack.push_back(1 + below(functionCount - 1));
        draws.push_back(draw);
    }
    return draws;
}

double sumOf(const Draws& draws, size_t weight)
{
    double sum = 0;
    for (const Draw& draw : draws)
        sum += static_cast<double>(draw.weights.at(weight));
    return sum;
}

/// Linkers put the code of a small program in its second page.
uint64_t addressOf(unsigned function, unsigned line = 0)
{
    return loadAddress + 0x1080 + uint64_t{function} * 0x30 + line;
}

/// In 64ths, which a double holds exactly.
double fraction(uint64_t weight)
{
    return static_cast<double>(weight) / 64;
}

RandomFile perfData(const Workshop& shop, const Draws& draws)
{
    PerfWriter writer({}, {{.name = "cycles"}, {.name = "instructions", .config = 1}});
    for (const uint32_t pid : {10U, 11U}) {
        writer.comm(1, {pid}, fmt::format("program{}", pid), true);
        writer.map({.time = 2, .path = shop.path("pages"), .start = loadAddress, .length = 0x2000, .task = {pid}});
    }
    for (const Draw& draw : draws) {
        PerfSample sample{draw.microseconds * 1000, addressOf(draw.stack.back(), draw.line)};
        sample.task = {10 + draw.thread % 2, 10 + draw.thread};
        sample.chain = {PERF_CONTEXT_USER, sample.ip};
        for (const unsigned function : draw.stack | std::views::reverse | std::views::drop(1))
            sample.chain.push_back(addressOf(function));
        for (; sample.event < 2; ++sample.event) {
            sample.period = draw.weights.at(sample.event);
            writer.sample(sample);
        }
    }
    return {shop.write("in", writer.bytes()), {{"cycles", sumOf(draws, 0)}, {"instructions", sumOf(draws, 1)}}};
}

RandomFile perfScript(const Workshop& shop, const Draws& draws)
{
    std::string text;
    for (const Draw& draw : draws) {
        for (size_t event = 0; event < 2; ++event) {
            text +=
                fmt::format("pool {} {}/{} [{:03}] {}.{:06}: {} {}: \n", draw.thread, 10 + draw.thread % 2,
                            10 + draw.thread, draw.cpu, draw.microseconds / 1'000'000, draw.microseconds % 1'000'000,
                            draw.weights.at(event), event == 0 ? "cycles" : "faults");
            for (const unsigned function : draw.stack | std::views::reverse)
                text += fmt::format("\t{:16x} f{}+0x{:x} (/nowhere/lib{}.so)\n", addressOf(function, draw.line),
                                    function, draw.line, function % 3);
            text += '\n';
        }
    }
    return {shop.write("in", text), {{"cycles", sumOf(draws, 0)}, {"faults", sumOf(draws, 1)}}};
}

RandomFile folded(const Workshop& shop, const Draws& draws)
{
    std::string text;
    for (const Draw& draw : draws) {
        for (const unsigned function : draw.stack)
            text += fmt::format("{}f{}", function == 0 ? "" : ";", function);
        text += fmt::format(" {}\n", fraction(draw.weights[0]));
    }
    return {shop.write("in", text), {{"samples", sumOf(draws, 0) / 64}}};
}

/// The field numbers are those of profile.proto.
RandomFile pprof(const Workshop& shop, const Draws& draws)
{
    using Fields = std::initializer_list<std::pair<uint32_t, uint64_t>>;
    const auto add = [](protozero::pbf_writer& to, Fields fields) {
        for (const auto& [field, value] : fields)
            to.add_uint64(field, value);
    };
    const auto addMessage = [&](protozero::pbf_writer& parent, uint32_t field, Fields fields) {
        protozero::pbf_writer message(parent, field);
        add(message, fields);
    };
    std::vector<std::string> strings{"", "cpu", "nanoseconds", "space", "bytes", "request", "a.go"};
    const uint64_t firstName = strings.size();
    std::string bytes;
    protozero::pbf_writer profile(bytes);
    addMessage(profile, 1, {{1, 1}, {2, 2}});
    addMessage(profile, 1, {{1, 3}, {2, 4}});
    for (const Draw& draw : draws) {
        std::vector<uint64_t> locations;
        for (const unsigned function : draw.stack | std::views::reverse)
            locations.push_back(function + 1);
        protozero::pbf_writer sample(profile, 2);
        sample.add_packed_uint64(1, locations.begin(), locations.end());
        sample.add_packed_uint64(2, draw.weights.begin(), draw.weights.end());
        if (draw.thread > 0)
            addMessage(sample, 3, {{1, 5}, {2, firstName + draw.thread}});
    }
    for (unsigned id = 1; id <= functionCount; ++id) {
        strings.push_back(fmt::format("f{}", id - 1));
        addMessage(profile, 5, {{1, id}, {2, strings.size() - 1}, {4, 6}});
        protozero::pbf_writer location(profile, 4);
        add(location, {{1, id}, {3, addressOf(id)}});
        addMessage(location, 4, {{1, id}, {2, id * 10}});
        if (id % 3 == 0) // inlined into another
            addMessage(location, 4, {{1, id - 1}, {2, id}});
    }
    for (const std::string& text : strings)
        profile.add_string(6, text);
    return {shop.write("in", bytes), {{"cpu", sumOf(draws, 0)}, {"space", sumOf(draws, 1)}}};
}

RandomFile gperftools(const Workshop& shop, const Draws& draws)
{
    std::vector<uint64_t> words{0, 3, 0, 2500, 0};
    for (const Draw& draw : draws) {
        words.insert(words.end(), {draw.weights[1], draw.stack.size()});
        for (const unsigned function : draw.stack | std::views::reverse)
            words.push_back(addressOf(function, draw.line));
    }
    words.insert(words.end(), {0, 1, 0});
    const std::string bytes(reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint64_t));
    return {shop.write("in", bytes + fmt::format("00400000-00402000 r-xp 00000000 00:00 1 {}\n", shop.path("pages"))),
            {{"samples", sumOf(draws, 1)}, {"cpu", sumOf(draws, 1) * 2.5e6}}};
}

RandomFile valgrind(const Workshop& shop, const Draws& draws, bool withCalls)
{
    std::string text = withCalls ? "# callgrind format\n" : "desc: I1 cache: 32768 B\ncmd: ./a\n";
    text += "events: Ir Dr\nfl=a.c\n";
    for (const Draw& draw : draws) {
        const std::string cost = fmt::format("{} {} {}\n", draw.line, draw.weights[0], draw.weights[1]);
        for (size_t i = 1; withCalls && i < draw.stack.size(); ++i)
            text += fmt::format("fn=f{}\ncfn=f{}\ncalls=1 1\n{}", draw.stack[i - 1], draw.stack[i], cost);
        text += fmt::format("fn=f{}\n{}", draw.stack.back(), cost);
    }
    text += fmt::format("{}: {:.0f} {:.0f}\n", withCalls ? "totals" : "summary", sumOf(draws, 0), sumOf(draws, 1));
    return {shop.write("in", text), {{"Ir", sumOf(draws, 0)}, {"Dr", sumOf(draws, 1)}}};
}

RandomFile hpctoolkit(const Workshop& shop, const Draws& draws)
{
    using enum Database::Kind;
    Database database{.metrics = {"first", "second"}};
    for (uint32_t thread = 0; thread < 5; ++thread)
        database.threads.push_back({{{Rank, thread % 2}, {Thread, thread}}, {}});
    std::map<std::pair<size_t, unsigned>, size_t> lines;
    for (const Draw& draw : draws) {
        size_t context = 0;
        for (const unsigned function : draw.stack) {
            size_t& line = lines[{context, function}];
            if (line == 0) {
                const bool isInlined = function % 4 == 1;
                context = database.add({context, isInlined ? Database::Relation::InlinedCall : Database::Relation::Call,
                                        Database::Construct::Function, fmt::format("f{}", function)});
                line = database.add({.parent = context, .place = draw.line});
            }
            context = line;
        }
        for (size_t metric = 0; metric < 2; ++metric)
            database.threads[draw.thread].costs[{context, metric}] += fraction(draw.weights.at(metric));
    }
    shop.write("database/meta.db", database.meta());
    shop.write("database/profile.db", database.profiles());
    return {shop.path("database"), {{"first", sumOf(draws, 0) / 64}, {"second", sumOf(draws, 1) / 64}}};
}

RandomFile perfStat(const Workshop& shop, const Draws& draws)
{
    std::string text;
    for (size_t i = 0; i < draws.size(); ++i) {
        const std::string place = fmt::format("{:16.9f};CPU{}", fraction(i / 4 + 1), i % 4);
        text += fmt::format("{0};{1};;cycles;15625000;100.00;;\n{0};{2:.2f};msec;task-clock;15625000;100.00;;\n", place,
                            draws[i].weights[0], 16 * fraction(draws[i].weights[1]));
    }
    return {shop.write("in", text), {{"cycles", sumOf(draws, 0)}, {"task-clock", sumOf(draws, 1) / 4}}};
}

RandomFile oneDnn(const Workshop& shop, const Draws& draws)
{
    std::string text;
    for (const Draw& draw : draws)
        text += fmt::format("dnnl_verbose,exec,cpu,{},simple,undef,,,,{}x2,{}\n", draw.cpu == 0 ? "sum" : "reorder",
                            draw.line, fraction(draw.weights[0]));
    return {shop.write("in", text), {{"time", sumOf(draws, 0) / 64}}};
}

RandomFile googleBenchmark(const Workshop& shop, const Draws& draws)
{
    std::string list;
    for (const Draw& draw : draws)
        list += fmt::format(R"({}{{"name": "f{}", "real_time": {}, "cpu_time": {}, "time_unit": "ns"}})",
                            list.empty() ? "" : ",\n", draw.stack.back(), fraction(draw.weights[0]), draw.weights[1]);
    return {shop.write("in", R"({"context": {"num_cpus": 4}, "benchmarks": [)" + list + "]}"),
            {{"real_time", sumOf(draws, 0) / 64}, {"cpu_time", sumOf(draws, 1)}}};
}

RandomFile hyperfine(const Workshop& shop, const Draws& draws)
{
    std::map<unsigned, std::string> times;
    for (const Draw& draw : draws)
        times[draw.thread] += fmt::format("{}{}", times[draw.thread].empty() ? "" : ",", fraction(draw.weights[0]));
    std::string list;
    for (const auto& [command, values] : times)
        list += fmt::format(R"({}{{"command": "f{}", "mean": 1, "times": [{}]}})", list.empty() ? "" : ",", command,
                            values);
    return {shop.write("in", R"({"results": [)" + list + "]}"), {{"time", sumOf(draws, 0) / 64}}};
}

RandomFile table(const Workshop& shop, const Draws& draws)
{
    std::string text = "name,latency,size\n";
    for (const Draw& draw : draws)
        text += fmt::format("f{},{},{}\n", draw.stack.back(), fraction(draw.weights[0]), draw.weights[1]);
    return {shop.write("in", text), {{"latency", sumOf(draws, 0) / 64}, {"size", sumOf(draws, 1)}}};
}

using Writer = RandomFile (*)(const Workshop&, const Draws&);

const QMap<QString, Writer>& writers()
{
    static const QMap<QString, Writer> all{
        {"perf.data", perfData},
        {"perf script", perfScript},
        {"folded", folded},
        {"pprof", pprof},
        {"gperftools", gperftools},
        {"Callgrind", [](const Workshop& shop, const Draws& draws) { return valgrind(shop, draws, true); }},
        {"Cachegrind", [](const Workshop& shop, const Draws& draws) { return valgrind(shop, draws, false); }},
        {"HPCToolkit", hpctoolkit},
        {"perf stat", perfStat},
        {"oneDNN", oneDnn},
        {"Google Benchmark", googleBenchmark},
        {"hyperfine", hyperfine},
        {"table", table}};
    return all;
}

} // namespace

QStringList randomFormats()
{
    return writers().keys();
}

RandomFile randomFile(const Workshop& shop, const QString& format, unsigned seed, size_t size)
{
    return writers().value(format)(shop, drawsFrom(seed, size));
}

bool makeCommaLocale(const Workshop& shop)
{
    // Latin-1 takes a fraction of the time of UTF-8 to compile.
    return shop.attempt({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"}).status == 0;
}

} // namespace pclens::test
