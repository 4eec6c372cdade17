// Internal: serves the page and its requests over HTTP, to this machine's own browser alone.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "engine/options.hpp"

namespace riposte::web {

/// The browser stores a game under its address, so the same port should serve each time.
inline constexpr int usual_port = 8642;
inline constexpr std::size_t max_request_megabytes = 16;

class Server {
public:
    /// Listens on loopback: at `port`, at any free one for 0, and with none at `usual_port` if that
    /// is free. Throws an InputError if it cannot.
    explicit Server(std::optional<int> port, const Options& options = {});
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    int port() const;
    std::string address() const;

    /// Serves until `stop`.
    void run();
    /// From another thread, once `run` has answered a request.
    void stop();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace riposte::web
