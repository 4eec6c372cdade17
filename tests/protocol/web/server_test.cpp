#include "protocol/web/server/server.hpp"

#include <httplib.h>

#include <thread>

#include "movegen/support/error.hpp"
#include "protocol/web/api/engine_pool.hpp"
#include "tests/support/catch.hpp"

namespace riposte::web {
namespace {

class RunningServer {
public:
    RunningServer() {
        client.set_read_timeout(60);
        client.set_write_timeout(60);
        // Once it has answered, it can be stopped.
        client.Get("/");
    }

    ~RunningServer() {
        server.stop();
        thread_.join();
    }

    int post_status(const httplib::Headers& headers, const std::string& body = "1. e4 *") {
        const auto result = client.Post("/api/load", headers, body, "text/plain");
        return result ? result->status : 0;
    }

    Server server{0};
    httplib::Client client{"127.0.0.1", server.port()};
    const std::string port = std::to_string(server.port());

private:
    std::thread thread_{[this] { server.run(); }};
};

TEST_CASE_METHOD(RunningServer, "The page is served from inside the binary") {
    const auto page = client.Get("/");
    REQUIRE(page);
    CHECK(page->body.starts_with("<!doctype html>"));
    CHECK(page->get_header_value("Content-Security-Policy").starts_with("default-src 'self'"));
    CHECK(client.Get("/main.js")->get_header_value("Content-Type").starts_with("text/javascript"));
    CHECK(client.Get("/../server.cpp")->status == 404);
}

TEST_CASE_METHOD(RunningServer, "A foreign Host or Origin is refused") {
    CHECK(post_status({}) == 200);
    CHECK(post_status({{"Origin", "http://127.0.0.1:" + port}}) == 200);
    CHECK(post_status({{"Host", "localhost:9000"}, {"Origin", "http://localhost:9000"}}) == 200);
    for (const char* origin : {"http://other.invalid", "null", "http://127.0.0.1:1"}) {
        CHECK(post_status({{"Origin", origin}}) == 403);
    }
    for (const std::string name : {"other.invalid", "localhost.other.invalid"}) {
        const std::string host = name + ":" + port;
        CHECK(post_status({{"Host", host}, {"Origin", "http://" + host}}) == 403);
        CHECK(client.Get("/", httplib::Headers{{"Host", host}})->status == 403);
    }
}

TEST_CASE_METHOD(RunningServer, "An oversized request is refused, whole or in chunks") {
    const std::string excess((max_request_megabytes << 20) + 1, ' ');
    CHECK(post_status({}, excess) == 413);
    const auto send_chunks = [&](std::size_t, httplib::DataSink& sink) {
        sink.write(excess.data(), excess.size());
        sink.done();
        return true;
    };
    const auto chunked = client.Post("/api/load", send_chunks, "text/plain");
    REQUIRE(chunked);
    CHECK(chunked->status == 413);
    CHECK(post_status({}) == 200);
}

TEST_CASE_METHOD(RunningServer, "A search ends when its tab is closed") {
    // If these went on, they would leave no engine for the ones after them.
    for (std::size_t tab = 0; tab < 2 * EnginePool::max_searches; ++tab) {
        httplib::Request request;
        request.method = "POST";
        request.path = "/api/analyse";
        request.body = R"({"game": {"variant": "chess", "fen": null, "tokens": []}, "lines": 1,
            "milliseconds": 10000, "client": ")" +
                       std::to_string(tab) + "\"}";
        std::string first_line;
        request.content_receiver = [&](const char* data, std::size_t size, auto, auto) {
            first_line.assign(data, size);
            return false;
        };
        client.send(request);
        REQUIRE(first_line == "\n");
    }
}

TEST_CASE_METHOD(RunningServer, "A port that is taken is an error") {
    CHECK_THROWS_AS(Server(server.port()), InputError);
}

}  // namespace
}  // namespace riposte::web
