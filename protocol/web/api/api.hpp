// Internal: answers the page's requests. The HTTP server and the WebAssembly build both call it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/web/api/engine_pool.hpp"

namespace riposte::web {

using Parameters = std::multimap<std::string, std::string>;

/// Stateless as to games: each request carries its own. Thread-safe.
class Api {
public:
    explicit Api(const Options& options = {})
        : catalog_(options.catalog), networks_(options.networks), engines_(options) {}

    static bool has_route(std::string_view route);

    /// Returns one line of JSON. For a bad request that is {"error": cause}.
    std::string answer(std::string_view route, std::string_view body,
                       const Parameters& parameters = {}, const ProgressCallback& on_progress = {});

private:
    VariantCatalog catalog_;
    NetworkChoice networks_;
    EnginePool engines_;
};

}  // namespace riposte::web
