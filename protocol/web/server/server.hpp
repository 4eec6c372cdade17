// Internal: the HTTP server of `riposte play`. It accepts only local requests.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "engine/options.hpp"

namespace riposte::web {

/// Browsers keep stored games separately for each port, so the port should be the same each time.
inline constexpr int default_port = 8642;
inline constexpr std::size_t max_request_megabytes = 16;

class Server {
public:
    /// Listens on 127.0.0.1. Port 0 means any free port. No port means `default_port`, or any free
    /// port if that is taken. Throws an InputError if it cannot listen.
    explicit Server(std::optional<int> port, const Options& options = {});
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    int port() const;
    std::string address() const;

    /// Serves until `stop`.
    void run();
    /// Call it from another thread, after `run` has answered a request.
    void stop();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace riposte::web
