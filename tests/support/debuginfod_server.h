#pragma once

#include "core/support/file_descriptor.h"

#include <atomic>
#include <functional>
#include <string>
#include <thread>

namespace pclens::test {

/// Answers HTTP requests on 127.0.0.1, and names itself in DEBUGINFOD_URLS while it lives.
class DebuginfodServer {
public:
    /// `answer` gets the last part of the path, and gives the whole response, or "" to reset the connection.
    explicit DebuginfodServer(std::function<std::string(const std::string&)> answer);
    ~DebuginfodServer();

    [[nodiscard]] int requests() const { return requests_; }

private:
    void serve();

    std::function<std::string(const std::string&)> answer_;
    FileDescriptor socket_;
    std::atomic<int> requests_ = 0;
    std::thread thread_;
};

[[nodiscard]] std::string httpResponse(const std::string& status, const std::string& body = "");

} // namespace pclens::test
