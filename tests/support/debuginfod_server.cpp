#include "tests/support/debuginfod_server.h"

#include <QByteArrayList>

#include <netinet/in.h>
#include <sys/socket.h>

namespace pclens::test {

DebuginfodServer::DebuginfodServer(std::function<std::string(const std::string&)> answer)
    : answer_(std::move(answer)), socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_.get(), general, size) != 0 || listen(socket_.get(), 4) != 0 ||
        getsockname(socket_.get(), general, &size) != 0)
        throw std::runtime_error("cannot listen on 127.0.0.1");
    qputenv("no_proxy", "*");
    qputenv("DEBUGINFOD_URLS", "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port)));
    thread_ = std::thread([this] { serve(); });
}

DebuginfodServer::~DebuginfodServer()
{
    shutdown(socket_.get(), SHUT_RDWR);
    thread_.join();
    qunsetenv("DEBUGINFOD_URLS");
}

void DebuginfodServer::serve()
{
    while (const FileDescriptor client{accept(socket_.get(), nullptr, nullptr)}) {
        QByteArray request;
        for (char byte = 0; !request.endsWith("\r\n\r\n") && recv(client.get(), &byte, 1, 0) == 1;)
            request += byte;
        ++requests_;
        const std::string response = answer_(request.split(' ').value(1).split('/').last().toStdString());
        if (const linger reset{1, 0}; response.empty())
            setsockopt(client.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
        send(client.get(), response.data(), response.size(), MSG_NOSIGNAL);
    }
}

std::string httpResponse(const std::string& status, const std::string& body)
{
    return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) +
           "\r\n\r\n" + body;
}

} // namespace pclens::test
