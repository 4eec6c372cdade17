#include "protocol/node/exports.hpp"

#include <exception>
#include <utility>
#include <vector>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/library/json.hpp"
#include "protocol/library/records.hpp"

namespace riposte::library {
namespace {

Arguments pending;
std::string result;

/// The games in recent use. game_cache.js decides which game is in which slot.
Game& game_in(std::size_t slot) {
    static std::vector<Game> games;
    if (slot >= games.size()) games.resize(slot + 1, placeholder_game());
    return games[slot];
}

/// Reads all games at once, because JavaScript could not free a reader that it drops.
std::string read_all_games(const std::string& text) {
    PgnReader reader(text);
    std::vector<std::string> games;
    for (std::string game; (game = reader.next()) != "null";) games.push_back(game);
    return json::array(games);
}

}  // namespace

Status respond(const std::function<std::string(const std::string&, const Arguments&)>& function) {
    Arguments arguments = std::exchange(pending, {});
    try {
        const std::string name = std::move(arguments.at(arguments.size() - 1));
        arguments.pop_back();
        result = function(name, arguments);
        return Status::done;
    } catch (const InputError& error) {
        result = error.what();
        return Status::input_error;
    } catch (const std::exception& error) {
        result = error.what();
        return Status::failure;
    }
}

extern "C" {

/// Returns the buffer for the next argument. The call's name comes last. If there is no memory, it
/// returns null and drops the earlier arguments.
char* riposte_argument(std::size_t size) {
    try {
        return pending.emplace_back(size, '\0').data();
    } catch (const std::exception&) {
        pending.clear();
        return nullptr;
    }
}

const char* riposte_result() { return result.data(); }
std::size_t riposte_result_size() { return result.size(); }

Status riposte_call() {
    return respond([](const std::string& name, const Arguments& arguments) {
        return name == "read_pgn" ? read_all_games(arguments.at(0)) : call(name, arguments);
    });
}

Status riposte_call_game(std::size_t slot) {
    return respond([slot](const std::string& name, const Arguments& arguments) {
        if (name != "copy") return call(game_in(slot), name, arguments);
        Game copy = game_in(to_integer(arguments.at(0)).value());
        game_in(slot) = std::move(copy);
        return std::string();
    });
}

}  // extern "C"

}  // namespace riposte::library
