#pragma once

// What the readers of bpftrace and of bcc's tools share. Both print a sum for each stack, the innermost frame first.

#include "core/formats/folded/weights.h"
#include "core/formats/frame_names.h"
#include "core/formats/parse_errors.h"
#include "core/formats/read_options.h"
#include "core/formats/stack_tree.h"
#include "core/formats/text_cache.h"
#include "core/support/input_file.h"

namespace pclens::bpf {

/// The sums that make one event.
struct Sums {
    Event event{"samples"};
    folded::Weights weights{};

    void add(int64_t value, StackId stack, ThreadId thread);
};

/// Time off the CPU, which is measured and not sampled.
[[nodiscard]] Event offCpuEvent();

/// Collects the frames of one stack after another, and makes the dataset.
class PrintedStacks {
public:
    PrintedStacks(const InputFile& file, const char* format) { builder_.profile().info = {file.name(), format}; }

    /// Like "read+24", "0x7f12" or "7f12 read+24 (/lib/libc.so.6)".
    void addFrame(std::string_view text);
    /// Ends the kernel's stack or the program's, which may come in either order.
    void endPart();
    [[nodiscard]] bool hasFrames() const { return !part_.empty() || !kernel_.empty() || !user_.empty(); }
    /// Whether the innermost frame is where a thread leaves its CPU.
    [[nodiscard]] bool endsInScheduler();
    /// The stack of the frames so far, which are then forgotten.
    StackId take();
    ThreadId thread(std::string_view name, int32_t id = -1);

    [[nodiscard]] Diagnostics& diagnostics() { return builder_.profile().diagnostics; }

    ParseErrors skipped;

    /// Throws Error if there are no sums.
    [[nodiscard]] Dataset finish(std::vector<Sums> all, const ReadOptions& options, bool lastLineIsCut) &&;

private:
    /// What one distinct line says.
    struct Line {
        std::string name{};
        std::string module{};
        bool isKernel = false; ///< Then so are the frames before it.
        PcId kernelPc{};
        PcId userPc{};
    };

    PcId pcOf(Line& line, bool isKernel);

    DatasetBuilder builder_;
    FrameNames names_{builder_};
    StackTree tree_{builder_.profile()};
    TextCache<size_t> indices_;
    std::vector<Line> lines_;
    std::vector<size_t> part_;
    std::vector<size_t> kernel_;
    std::vector<size_t> user_;
    std::map<std::pair<std::string, int32_t>, ThreadId> threads_;
};

} // namespace pclens::bpf
