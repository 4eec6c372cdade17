// Internal: the page's requests and their answers, with no HTTP in sight.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/web/api/engine_pool.hpp"

namespace riposte::web {

using Parameters = std::multimap<std::string, std::string>;

/// Keeps no game: each request carries its own. Any thread may call it.
class Api {
public:
    explicit Api(const Options& options = {})
        : catalog_(options.catalog), networks_(options.networks), engines_(options) {}

    static bool has_route(std::string_view route);

    /// One line of JSON, which is {"error": cause} for a bad request.
    std::string answer(std::string_view route, std::string_view body,
                       const Parameters& parameters = {}, const Pulse& pulse = {});

private:
    VariantCatalog catalog_;
    NetworkChoice networks_;
    EnginePool engines_;
};

}  // namespace riposte::web
