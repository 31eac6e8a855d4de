#pragma once

#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <map>

namespace hashmark {

/// An HTTP server on this thread that serves `files`, and misbehaves to order.
class LoopbackServer {
public:
    LoopbackServer() {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
        });
    }

    [[nodiscard]] std::string url() const { return "http://127.0.0.1:" + std::to_string(m_server.serverPort()); }

    static std::string reply(int status, const std::string& body = "", const std::string& headers = "") {
        return "HTTP/1.1 " + std::to_string(status) +
               " Status\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) + "\r\n" + headers +
               "\r\n" + body;
    }

    /// Bodies by path. Anything else is not found.
    std::map<std::string, std::string> files;
    /// Whole replies that a path gives before it behaves. An empty one stalls.
    std::map<std::string, std::deque<std::string>> mischief;
    std::vector<std::string> requests;
    std::vector<std::string> served;

private:
    void answer(QTcpSocket& socket) {
        if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n")) {
            return;
        }
        const QByteArray request = socket.readAll();
        const std::string& path = requests.emplace_back(request.split(' ')[1].toStdString());
        std::string text = reply(404);
        if (std::deque<std::string>& script = mischief[path]; !script.empty()) {
            text = script.front();
            script.pop_front();
        } else if (const auto file = files.find(path); file != files.end()) {
            const std::string etag = '"' + std::to_string(std::hash<std::string>()(file->second)) + '"';
            const bool isCurrent = request.contains(etag.c_str());
            text = isCurrent ? reply(304) : reply(200, file->second, "ETag: " + etag + "\r\n");
            if (!isCurrent && !path.ends_with(".json")) {
                served.push_back(path);
            }
        }
        if (!text.empty()) {
            socket.write(QByteArray::fromStdString(text));
            socket.disconnectFromHost();
        }
    }

    QTcpServer m_server;
};

} // namespace hashmark
