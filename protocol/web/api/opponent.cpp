#include "protocol/web/api/opponent.hpp"

#include "movegen/support/error.hpp"

namespace riposte::web {
namespace {

/// A search with a rating usually ends by itself much sooner.
constexpr Milliseconds max_move_time{3000};

/// The action as the other side may see it.
std::string public_token(Game game, Action action) {
    game.play(action);
    return game.tokens_for_actor().back();
}

Action choose(EngineLease& lease, SearchRequest search_request) {
    search_request.varies_opening = true;
    search_request.limits.move_time = max_move_time;
    return lease.search(std::move(search_request)).decision.action;
}

}  // namespace

std::vector<Action> sealed_actions(const Game& game) {
    std::vector<Action> sealed;
    if (game.has_sealed_choice()) return sealed;
    Game trial = game;
    for (const Action action : game.legal_actions()) {
        trial.play(action);
        if (trial.has_sealed_choice()) sealed.push_back(action);
        trial.undo();
    }
    return sealed;
}

std::string decide(EngineLease& lease, SearchRequest search_request) {
    const Game game = search_request.game;
    if (game.outcome().is_over()) throw InputError("the game is over");
    const std::vector<Action> sealed = sealed_actions(game);
    if (sealed.size() == game.legal_actions().size()) return public_token(game, sealed.front());
    const Action action = choose(lease, std::move(search_request));
    // An answer is public. It cannot be played here, because the choice before it is unknown.
    return game.has_sealed_choice() ? game.token(action) : public_token(game, action);
}

std::string reveal(EngineLease& lease, SearchRequest search_request, std::string_view answer) {
    Game& game = search_request.game;
    if (!game.has_sealed_choice()) throw InputError("there is no sealed choice to reveal");
    if (game.parse(answer).type() == ActionType::sealed) {
        throw InputError("the answer to a sealed choice cannot be sealed too");
    }
    game.undo();
    search_request.limits.candidates = sealed_actions(game);
    return game.token(choose(lease, search_request));
}

}  // namespace riposte::web
