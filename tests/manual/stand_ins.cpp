#include "tests/manual/stand_ins.h"

#include "core/session/open.h"
#include "tests/core/call_graph_formats/database.h"
#include "tests/support/workshop.h"

#include <fmt/core.h>

#include <filesystem>

namespace pclens::test {
namespace {

constexpr const char* examples = PCLENS_SOURCE_DIR "/resources/examples/";
constexpr int rowCount = 40;

/// Each sample of the clock becomes a wait for a lock, which the first sample's stack released.
void addWaits(Profile& profile)
{
    Event event = profile.events[EventId(0)];
    event.name = event.genericName = event.encoding = "off-cpu";
    event.computed = event.lasts = true;
    event.sampled = event.hasSkid = false;
    profile.columnValues["wait"] = {{}, {.name = "lock"}};
    profile.columnValues["waker"] = {{}, {.stack = event.samples.stack[0], .thread = event.samples.thread[0]}};
    for (size_t i = 0; i < event.samples.size(); ++i) {
        event.samples.columns["wait"].add(1);
        event.samples.columns["waker"].add(1);
    }
    profile.events.add(std::move(event));
}

std::string withHardwareEvents(const Dataset& run, bool alsoWaits = false)
{
    Profile profile = *run.profile;
    for (const char* name : {"cycles", "instructions", "L1-dcache-load-misses", "page-faults"}) {
        Event event = run.profile->events[EventId(0)];
        event.name = event.genericName = event.encoding = name;
        event.unit.clear();
        profile.events.add(std::move(event));
    }
    if (alsoWaits)
        addWaits(profile);
    const Workshop shop;
    Progress progress;
    saveSession({{std::make_shared<const Profile>(std::move(profile)), run.code}}, shop.path("run"), progress);
    return shop.read("run");
}

std::string callgrindRun()
{
    const Workshop shop;
    std::filesystem::copy(examples + std::string("ratios.pclens"), shop.path("run"));
    return shop.read("run");
}

/// As from perf stat -A -I 1000 -x,
std::string counts()
{
    std::string text;
    for (int row = 0; row < rowCount; ++row) {
        for (const auto& [event, count] : {std::pair("instructions", 9000), {"cycles", 6000}, {"branch-misses", 30}})
            text += fmt::format("{}.000000000,CPU{},{},,{},1000000000,100.00,,\n", 1 + row / 2, row % 2, count + row,
                                event);
    }
    return text;
}

std::string topDownCounts()
{
    std::string text;
    for (const auto& [event, count] : {std::pair("cycles", 1000),
                                       {"ex_ret_ops", 2400},
                                       {"de_src_op_disp.all", 3000},
                                       {"de_no_dispatch_per_slot.no_ops_from_frontend", 600},
                                       {"de_no_dispatch_per_slot.backend_stalls", 2400},
                                       {"ex_no_retire.not_complete", 400},
                                       {"ex_no_retire.load_not_complete", 300}})
        text += fmt::format("{},,{},1000000000,100.00,,\n", count, event);
    return text;
}

std::string table()
{
    std::string text = "time,bytes\n";
    for (int row = 0; row < rowCount; ++row)
        text += fmt::format("{}.5,{}\n", 10 + row % 7, 4096 * (1 + row % 3));
    return text;
}

std::string oneDnnLog(const char* kernel, int milliseconds)
{
    std::string text;
    for (int row = 0; row < rowCount; ++row) {
        if (row % 10 == 0)
            text += fmt::format("epoch {}\n", 1 + row / 10);
        text += fmt::format("onednn_verbose,exec,cpu,convolution,jit:{},forward_training,src_f32::blocked:abcd:f0,,"
                            "alg:convolution_direct,mb1_ic3oc8_ih9oh7kh3,{}.{}\n",
                            kernel, milliseconds, 1 + row % 3);
    }
    return text;
}

std::string hyperfineResults()
{
    return R"({"results": [{"command": "./program", "mean": 1.02, "times": [1.01, 1.03, 1.02, 1.0, 1.04]}]})";
}

Database twoRanks()
{
    using enum Database::Construct;
    Database db{.metrics = {"CPUTIME (sec)"}};
    const size_t top = db.add({0, Database::Relation::Call, Function, "main"});
    const size_t solve = db.add({top, Database::Relation::Call, Function, "solve"});
    const size_t loop = db.add({solve, Database::Relation::Enclosed, Loop, "", 120});
    const size_t line = db.add({loop, Database::Relation::Enclosed, Line, "", 121});
    for (const uint32_t rank : {0U, 1U})
        db.threads.push_back({{{Database::Kind::Rank, rank}, {Database::Kind::Thread, 0}}, {{{line, 0}, 2.0 + rank}}});
    return db;
}

} // namespace

std::map<std::string, std::string> standIns()
{
    Progress progress;
    const Input comparison(examples + std::string("comparison.pclens"), {}, progress);
    const std::vector<LabelledRun>& runs = comparison.runs();
    const std::string before = withHardwareEvents(runs.front().dataset);
    const std::string after = withHardwareEvents(runs.back().dataset);
    const Database database = twoRanks();
    return {{"perf.data", withHardwareEvents(runs.back().dataset, true)},
            {"old.data", before},
            {"new.data", after},
            {"1.data", before},
            {"2.data", withHardwareEvents(runs.at(1).dataset)},
            {"3.data", withHardwareEvents(runs.at(runs.size() - 2).dataset)},
            {"4.data", after},
            {"rank10.data", after},
            {"rank11.data", after},
            {"callgrind.out.1234", callgrindRun()},
            {"hpctoolkit-app-database/meta.db", database.meta()},
            {"hpctoolkit-app-database/profile.db", database.profiles()},
            {"counts.csv", counts()},
            {"topdown.csv", topDownCounts()},
            {"times.csv", table()},
            {"a.log", oneDnnLog("avx2", 1)},
            {"b.log", oneDnnLog("sse41", 2)},
            {"a.json", hyperfineResults()},
            {"b.json", hyperfineResults()}};
}

} // namespace pclens::test
