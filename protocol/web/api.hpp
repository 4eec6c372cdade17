// Internal: the page's requests and their answers, with no HTTP in sight.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/web/opponent.hpp"

namespace riposte::web {

using Parameters = std::multimap<std::string, std::string>;

/// Keeps no game: each request carries its own. Any thread may call it.
class Api {
public:
    explicit Api(const Options& options = {})
        : opponent_(options), analyst_(options), adviser_(options) {}

    /// JSON, which is {"error": cause} for a bad request. Nothing if there is no such route.
    std::optional<std::string> answer(std::string_view route, std::string_view body,
                                      const Parameters& parameters = {});

private:
    // An engine each, so that none cuts another short.
    Opponent opponent_;
    SharedEngine analyst_;
    SharedEngine adviser_;
};

}  // namespace riposte::web
