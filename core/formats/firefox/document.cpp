#include "core/formats/firefox/document.h"

#include "core/formats/json/json_stream.h"

#include <utility>

namespace pclens::firefox {
namespace {

void describe(JsonPath& path, Tables& tables)
{
    path["stackTable"]["frame"].into(tables.stackFrame);
    path["stackTable"]["prefix"].into(tables.stackPrefix);
    path["stackTable"]["prefixOffset"].into(tables.stackPrefixOffset);
    path["frameTable"]["func"].into(tables.frameFunction);
    path["frameTable"]["address"].into(tables.frameAddress);
    path["frameTable"]["inlineDepth"].into(tables.frameInlineDepth);
    path["frameTable"]["line"].into(tables.frameLine);
    path["frameTable"]["lib"].into(tables.frameLibrary);
    path["funcTable"]["name"].into(tables.functionName);
    path["funcTable"]["isJS"].into(tables.functionIsScript);
    path["funcTable"]["resource"].into(tables.functionResource);
    path["funcTable"]["fileName"].into(tables.functionFile);
    path["funcTable"]["source"].into(tables.functionSource);
    path["funcTable"]["lineNumber"].into(tables.functionLine);
    path["funcTable"]["columnNumber"].into(tables.functionColumn);
    path["resourceTable"]["lib"].into(tables.resourceLibrary);
    path["sources"]["filename"].into(tables.sourceFile);
    path["stringArray"].into(tables.strings);
}

void describe(JsonPath& path, RawThread& thread)
{
    path["name"].into(thread.name);
    path["processName"].into(thread.processName);
    path["pid"].into(thread.pid);
    path["tid"].into(thread.tid);
    describe(path, thread.tables);
    JsonPath& samples = path["samples"];
    samples["weightType"].into(thread.weightType);
    samples["stack"].into(thread.stacks);
    samples["time"].into(thread.times);
    samples["timeDeltas"].into(thread.timeDeltas);
    samples["weight"].into(thread.weights);
    samples["threadCPUDelta"].into(thread.cpuDeltas);
}

} // namespace

Document readDocument(const InputFile& file, Progress& progress)
{
    Document document;
    JsonPath root;
    root["meta"]["preprocessedProfileVersion"].into(document.version);
    root["meta"]["product"].into(document.product);
    root["meta"]["sampleUnits"]["threadCPUDelta"].into(document.cpuUnit);
    describe(root["shared"], document.shared);

    Library library;
    JsonPath& libraries = root["libs"].items();
    libraries["name"].into(library.name);
    libraries["path"].into(library.path);
    libraries["codeId"].into(library.codeId);
    libraries.onNull = libraries.onEnd = [&] { document.libraries.push_back(std::exchange(library, {})); };

    RawThread thread;
    size_t threadCount = 0;
    JsonPath& threads = root["threads"].items();
    describe(threads, thread);
    threads.onEnd = [&] {
        // A few bytes of text must not take a thread's worth of memory.
        if (!thread.stacks.empty()) {
            thread.index = threadCount;
            document.threads.push_back(std::move(thread));
        }
        thread = {};
        ++threadCount;
    };

    readJson(file, root, progress);
    return document;
}

} // namespace pclens::firefox
