// Internal: a test client that sends requests to the Api as the page does.
#pragma once

#include <nlohmann/json.hpp>

#include "movegen/support/text.hpp"
#include "protocol/web/api/api.hpp"
#include "tests/support/catch.hpp"

namespace riposte::web {

using Json = nlohmann::json;

inline Json game_of(std::string_view variant, std::string_view tokens, const Json& fen = nullptr) {
    return {{"variant", variant}, {"fen", fen}, {"tokens", split_words(tokens)}};
}

inline bool fails_with(const Json& answer, std::string_view words) {
    UNSCOPED_INFO(answer.dump().substr(0, 500));
    return answer.value("error", "").find(words) != std::string::npos;
}

class Client {
public:
    explicit Client(const Options& options = {}) : api_(options) {}

    Json send(std::string_view route, std::string_view body, const Parameters& parameters = {},
              const ProgressCallback& on_progress = {}) {
        return Json::parse(api_.answer(route, body, parameters, on_progress));
    }

    Json ask(std::string_view route, const Json& game, const Json& more = Json::object(),
             const ProgressCallback& on_progress = {}) {
        Json request = {{"game", game}, {"client", "test"}, {"rating", 800}};
        request.update(more);
        return send(route, request.dump(), {}, on_progress);
    }

    Json snapshot(const Json& game) { return ask("snapshot", game); }

    Json action(const Json& game, std::string_view token) {
        const Json position = snapshot(game).at("position");
        for (const Json& each : position.at("actions")) {
            if (each["token"] == token) return each;
        }
        return nullptr;
    }

    Json save(const Json& record) { return ask("save", nullptr, {{"record", record}}); }

private:
    Api api_;
};

}  // namespace riposte::web
