#include "tests/core/formats/perf_parallel.h"

#include "core/formats/perf/perf_reader.h"

#include <QScopeGuard>

#include <sstream>

namespace pclens::test {
namespace {

std::string textOf(const Profile& profile)
{
    std::ostringstream text;
    text.precision(17);
    const auto line = [&](const auto&... values) { ((text << values << ' '), ...) << '\n'; };
    for (const Event& event : profile.events) {
        line(event.name, event.group, event.hasSkid, event.minPeriod, event.maxPeriod);
        for (size_t index = 0; index < event.samples.size(); ++index) {
            const Sample sample = event.samples[index];
            line(sample.weight, sample.stack.index(), sample.time, sample.thread.index(), sample.cpu);
        }
    }
    for (const Module& module : profile.modules)
        line(module.name, module.path, module.pid);
    for (const Pc& pc : profile.pcs)
        line(pc.address, pc.module.index(), pc.kernel, pc.returnAddress);
    for (const Stack& stack : profile.stacks)
        line(stack.parent.index(), stack.pc.index());
    for (const Process& process : profile.processes)
        line(process.pid, process.name);
    for (const Thread& thread : profile.threads)
        line(thread.tid, thread.name, thread.process.index());
    for (const Loss& loss : profile.losses)
        line(loss.time, loss.count, loss.thread.index(), loss.cpu);
    for (const Diagnostic& diagnostic : profile.diagnostics.all())
        line(diagnostic.text(), diagnostic.share.value_or(-1));
    return text.str();
}

} // namespace

Profile readInEveryWay(const std::string& path, const std::vector<size_t>& blockSizes, const SymbolOptions& options)
{
    Progress progress;
    const InputFile file(path, progress);
    Profile profile = perf::read(file, options, progress);
    const std::string expected = textOf(profile);

    const auto restore = qScopeGuard([before = qgetenv("PCLENS_THREADS")] { qputenv("PCLENS_THREADS", before); });
    for (const char* threads : {"1", "2", "7"}) {
        qputenv("PCLENS_THREADS", threads);
        for (const size_t blockSize : blockSizes) {
            if (textOf(perf::read(file, options, progress, blockSize)) != expected)
                throw std::logic_error(std::string("another profile with ") + threads + " threads and blocks of " +
                                       std::to_string(blockSize));
        }
    }
    return profile;
}

} // namespace pclens::test
