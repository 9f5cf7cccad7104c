#include "core/present/graph_layout.h"

#include "core/support/bundle.h"
#include "core/support/file_descriptor.h"
#include "core/support/message.h"

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <sstream>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

namespace pclens {
namespace {

constexpr double linesPerInch = 4;

[[noreturn]] void fail(int cause)
{
    if (cause == ENOENT)
        throw Error(PCLENS_TEXT("A call graph needs the program dot. Install the package graphviz."));
    throw Error(PCLENS_TEXT("The program dot could not be run: %t1"), {systemErrorText(cause)});
}

/// What dot prints for `input`; "" if it fails.
std::string runDot(const std::string& input, Progress& progress)
{
    // From a file, so that neither side can wait for the other to read.
    const FileDescriptor source(memfd_create("graph", MFD_CLOEXEC));
    std::array<int, 2> ends{};
    if (!source || pwrite(source.get(), input.data(), input.size(), 0) != std::ssize(input) ||
        pipe2(ends.data(), O_CLOEXEC) != 0)
        fail(errno);
    const FileDescriptor result(ends[0]);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, source.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::string program = bundled("run-dot");
    if (program.empty())
        program = "dot";
    std::string format = "-Tplain";
    const std::array<char*, 3> arguments{program.data(), format.data(), nullptr};
    pid_t child = 0;
    const int cause = posix_spawnp(&child, program.c_str(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    if (cause != 0)
        fail(cause);

    std::string output;
    std::array<char, 4096> buffer{};
    for (pollfd ready{result.get(), POLLIN, 0}; !progress.cancelled();) {
        if (poll(&ready, 1, 20) <= 0)
            continue;
        const ssize_t count = read(result.get(), buffer.data(), buffer.size());
        if (count <= 0)
            break;
        output.append(buffer.data(), static_cast<size_t>(count));
    }
    if (progress.cancelled())
        kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    progress.throwIfCancelled();
    return output;
}

/// An arrow's label is its number, which also reserves the room for a figure.
std::string dotTextOf(const GraphLayout& graph)
{
    std::string text = "digraph { nodesep=0.15; ranksep=0.12; nslimit=20; node [shape=box fixedsize=true label=\"\"];"
                       "edge [arrowhead=none fontname=Courier fontsize=12];\n";
    for (size_t index = 0; const GraphLayout::Box& box : graph.boxes)
        text += fmt::format("{} [width={:.3f} height={:.3f}];\n", index++, box.size.x / linesPerInch,
                            box.size.y / linesPerInch);
    for (size_t index = 0; const GraphLayout::Arrow& arrow : graph.arrows)
        text += fmt::format("{} -> {} [weight={} label={:08}];\n", arrow.from, arrow.to, arrow.weight, index++);
    return text + "}\n";
}

} // namespace

GraphLayout laidOut(GraphLayout graph, Progress& progress)
{
    std::istringstream words(runDot(dotTextOf(graph), progress));
    words.imbue(std::locale::classic());
    const auto readPoint = [&] {
        PlotPoint inches;
        words >> inches.x >> inches.y;
        return PlotPoint{inches.x * linesPerInch, graph.size.y - inches.y * linesPerInch};
    };
    size_t placed = 0;
    for (std::string kind, rest; words >> kind; std::getline(words, rest)) {
        size_t index = 0;
        if (kind == "graph" && words >> index >> graph.size.x >> graph.size.y) {
            graph.size = {graph.size.x * linesPerInch, graph.size.y * linesPerInch};
        } else if (kind == "node" && words >> index && index < graph.boxes.size()) {
            graph.boxes[index].centre = readPoint();
            ++placed;
        } else if (size_t count = 0; kind == "edge" && words >> index >> index >> count && count % 3 == 1) {
            std::vector<PlotPoint> curve;
            while (words && curve.size() < count)
                curve.push_back(readPoint());
            if (words >> index && index < graph.arrows.size()) {
                graph.arrows[index].curve = std::move(curve);
                graph.arrows[index].label = readPoint();
                ++placed;
            }
        } else if (kind == "stop" && placed == graph.boxes.size() + graph.arrows.size()) {
            return graph;
        }
    }
    throw Error(PCLENS_TEXT("The program dot could not lay the call graph out."));
}

} // namespace pclens
