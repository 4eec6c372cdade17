#include "protocol/web/server/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include "engine/os/host.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/thread.hpp"
#include "protocol/web/api/api.hpp"
#include "protocol/web/server/page.hpp"

namespace riposte::web {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t max_request_bytes = max_request_megabytes << 20;
/// Each running search and each slow client occupies one thread.
constexpr std::size_t connection_threads = 64;

/// The Origin check stops cross-site requests, and the Host check stops DNS rebinding. Any port is
/// accepted, so that the server works through a tunnel.
bool is_from_own_page(const httplib::Request& request) {
    const std::string host = lowercase(request.get_header_value("Host"));
    const std::size_t colon = host.find(':');
    const std::string name = host.substr(0, colon);
    if (name != loopback && name != "localhost") return false;
    if (colon != std::string::npos && !to_integer(host.substr(colon + 1))) return false;
    return !request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host;
}

void refuse(httplib::Response& response, int status, const std::string& cause) {
    response.status = status;
    response.set_content(cause, "text/plain; charset=utf-8");
}

void refuse_foreign_request(httplib::Response& response) {
    refuse(response, 403, "only a page from this server may use it");
}

const char* media_type(std::string_view name) {
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".svg")) return "image/svg+xml";
    return name.ends_with(".html") ? "text/html; charset=utf-8" : "text/plain; charset=utf-8";
}

void serve_file(const httplib::Request& request, httplib::Response& response) {
    if (!is_from_own_page(request)) return refuse_foreign_request(response);
    const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
    const auto content = page_file(name);
    if (!content) return refuse(response, 404, "no such file");
    // A content provider avoids httplib's slow compression of plain bodies.
    response.set_content_provider(
        content->size(), media_type(name),
        [text = *content](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            const std::string_view part = text.substr(std::min(offset, text.size()), length);
            return !part.empty() && sink.write(part.data(), part.size());
        });
}

/// Streams progress lines and then the answer. A failed write shows that the client has left.
void stream_answer(Api& api, const httplib::Request& request, std::string body,
                   httplib::Response& response) {
    // httplib copies the provider, and the body may be large.
    const auto shared = std::make_shared<std::string>(std::move(body));
    const Parameters params(request.params.begin(), request.params.end());
    const auto provide = [&api, shared, route = request.matches[1].str(), params](
                             std::size_t, httplib::DataSink& sink) {
        const auto write_line = [&sink](std::string_view line) {
            return (line.empty() || sink.write(line.data(), line.size())) && sink.write("\n", 1);
        };
        std::string answer;
        // httplib's threads have the default stack, too small on musl for deeply nested variations.
        run_on_large_stack([&] { answer = api.answer(route, *shared, params, write_line); });
        if (!write_line(answer)) return false;
        sink.done();
        return true;
    };
    response.set_chunked_content_provider("application/x-ndjson", provide);
}

void serve_api(Api& api, const httplib::Request& request, httplib::Response& response,
               const httplib::ContentReader& read) {
    if (request.is_multipart_form_data()) return refuse(response, 415, "forms are not accepted");
    // httplib's size limit misses chunked and compressed bodies, so the bytes are counted here. The
    // excess is read and discarded, because a client that is cut off never sees the error.
    std::string body;
    const auto announced = to_integer(request.get_header_value("Content-Length")).value_or(0);
    body.reserve(std::min(static_cast<std::size_t>(announced), max_request_bytes));
    std::size_t size = 0;
    const bool is_complete = read([&](const char* data, std::size_t count) {
        size += count;
        if (size <= max_request_bytes) body.append(data, count);
        return true;
    });
    if (!is_from_own_page(request)) return refuse_foreign_request(response);
    if (size > max_request_bytes || response.status == 413) {
        return refuse(response, 413, fmt::format("that is more than {} MB", max_request_megabytes));
    }
    if (!is_complete) return refuse(response, 400, "the request is incomplete");
    if (!Api::has_route(request.matches[1].str())) return refuse(response, 404, "no such route");
    stream_answer(api, request, std::move(body), response);
}

void set_up(httplib::Server& http, Api& api) {
    http.new_task_queue = [] { return new httplib::ThreadPool(connection_threads); };
    http.set_tcp_nodelay(true);
    // No keep-alive: an idle connection would occupy a thread, and the unread body of a refused
    // request could be parsed as the next request.
    http.set_keep_alive_max_count(1);
    http.set_payload_max_length(max_request_bytes);
    http.set_default_headers({
        {"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-cache"},
    });
    http.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        using Routing = httplib::Server::HandlerResponse;
        const bool is_api = request.method == "POST" && request.path.starts_with("/api/");
        // httplib matches routes with std::regex, and a long path would overflow its stack.
        if (is_api && request.path.size() < 32) return Routing::Unhandled;
        if (request.method == "GET" && request.path.starts_with('/')) {
            serve_file(request, response);
        } else {
            refuse(response, 405, "no such route");
        }
        return Routing::Handled;
    });
    http.Post("/api/(.*)", [&api](const httplib::Request& request, httplib::Response& response,
                                  const httplib::ContentReader& read) {
        serve_api(api, request, response, read);
    });
}

}  // namespace

struct Server::Parts {
    Parts(int wanted_port, const Options& options) : api(options) {
        set_up(http, api);
        // By default httplib sets SO_REUSEPORT, which would let a second server share the port.
        http.set_socket_options(
            [this](socket_t socket) { os::set_exclusive_port(listening_socket = socket); });
        if (wanted_port == 0) {
            port = http.bind_to_any_port(loopback);
        } else if (http.bind_to_port(loopback, wanted_port)) {
            port = wanted_port;
        }
        // httplib's backlog is five connections, and a browser opens six at once.
        if (port >= 0) listen(listening_socket, SOMAXCONN);
    }

    Api api;
    httplib::Server http;
    socket_t listening_socket = INVALID_SOCKET;
    /// Negative if binding failed.
    int port = -1;
};

Server::Server(std::optional<int> port, const Options& options)
    : parts_(std::make_unique<Parts>(port.value_or(default_port), options)) {
    if (parts_->port < 0 && !port) parts_ = std::make_unique<Parts>(0, options);
    if (parts_->port < 0) {
        throw InputError(fmt::format("cannot listen on port {}: it is in use or not allowed",
                                     port.value_or(default_port)));
    }
}

Server::~Server() = default;

int Server::port() const { return parts_->port; }

std::string Server::address() const { return fmt::format("http://{}:{}/", loopback, port()); }

void Server::run() { parts_->http.listen_after_bind(); }

void Server::stop() { parts_->http.stop(); }

}  // namespace riposte::web
