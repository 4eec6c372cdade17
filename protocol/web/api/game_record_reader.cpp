#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/records/pgn/scanner.hpp"
#include "movegen/support/error.hpp"
#include "protocol/web/api/game_record.hpp"
#include "protocol/web/api/snapshot.hpp"

namespace riposte::web {
namespace {

/// The nodes of a score by their places in its list, of which the first is the root's.
class NodeTree {
public:
    explicit NodeTree(const Json& nodes) : nodes_(nodes) {
        // A game may grow on the board beyond what a file may bring.
        check_length(nodes.size(), max_game_length);
        if (!nodes.is_array() || nodes.empty()) throw InputError("a game needs a root");
        for (const Json& node : nodes) {
            if (!places_.emplace(node.at("id").get<int>(), places_.size()).second) {
                throw InputError("two moves of the game have one id");
            }
        }
        children.resize(nodes.size());
        for (std::size_t place = 1; place < nodes.size(); ++place) {
            children[place_of(nodes[place].at("parent"))].push_back(place);
        }
    }

    const Json& operator[](std::size_t place) const { return nodes_[place]; }

    std::size_t place_of(const Json& id) const {
        const auto found = places_.find(id.get<int>());
        if (found == places_.end()) throw InputError("the game refers to a move that it lacks");
        return found->second;
    }

    Action action_at(std::size_t place, const Game& game) const {
        return game.parse(nodes_[place].at("token").get<std::string>());
    }

    /// Without the root.
    std::vector<std::size_t> path_to(std::size_t place) const {
        std::vector<std::size_t> path;
        for (; place != 0; place = place_of(nodes_[place].at("parent"))) {
            path.push_back(place);
            check_length(path.size());
        }
        return {path.rbegin(), path.rend()};
    }

    /// The node, its first child, and so on.
    std::vector<std::size_t> line_from(std::size_t place) const {
        std::vector<std::size_t> line = {place};
        while (!children[line.back()].empty()) line.push_back(children[line.back()].front());
        return line;
    }

    std::vector<std::vector<std::size_t>> children;

private:
    const Json& nodes_;
    std::map<int, std::size_t> places_;
};

void add_remarks(pgn::Annotation& annotation, const Json& remarks) {
    if (remarks.contains("clock") && !annotation.clock) {
        annotation.clock = std::chrono::milliseconds(remarks.at("clock").get<std::uint64_t>());
    }
    annotation.add_comment(remarks.value("comment", ""));
    for (const Json& glyph : remarks.value("glyphs", Json::array())) {
        annotation.glyphs.push_back(glyph.get<std::uint8_t>());
    }
}

/// Leaves the game as it was. The siblings of a variation's first node are its caller's to add.
pgn::Variation read_nodes(const NodeTree& tree, const std::vector<std::size_t>& line, Game& game,
                          int depth) {
    if (depth > pgn::Scanner::max_variation_depth) {
        throw InputError(fmt::format("variations nest more than {} deep, which PGN cannot hold",
                                     pgn::Scanner::max_variation_depth));
    }
    pgn::Variation read{{}, pgn::Annotations(1)};
    for (const std::size_t place : line) {
        const Json& node = tree[place];
        add_remarks(read.annotations.back(), node.value("lead", Json::object()));
        pgn::Annotation& annotation = read.annotations.emplace_back();
        add_remarks(annotation, node);
        for (const std::size_t other : tree.children[tree.place_of(node.at("parent"))]) {
            if (other == place || (depth > 0 && read.actions.empty())) continue;
            annotation.variations.push_back(
                read_nodes(tree, tree.line_from(other), game, depth + 1));
        }
        const Action action = read.actions.emplace_back(tree.action_at(place, game));
        if (action.type() == ActionType::sealed) {
            throw InputError("a record cannot hold a choice that is still sealed");
        }
        game.play(action);
    }
    for (std::size_t left = line.size(); left > 0; --left) game.undo();
    return read;
}

/// The lines that continue after the end of the game, as a variation that repeats its last action.
/// `game` is the position before that action.
pgn::Variation read_continuation(const NodeTree& tree, std::size_t last, Game& game) {
    pgn::Variation continuation = read_nodes(tree, tree.line_from(last), game, 1);
    // The main line has the repeated action's annotation. Only the next node's lead belongs here.
    continuation.annotations[0] = continuation.annotations[1] = {};
    add_remarks(continuation.annotations[1],
                tree[tree.children[last].front()].value("lead", Json::object()));
    return continuation;
}

/// For a game with no actions but with variations. See `empty_main_line_tag`.
void add_root_variations(const NodeTree& tree, pgn::Record& record) {
    pgn::Annotation carrier;
    for (const std::size_t child : tree.children[0]) {
        carrier.variations.push_back(read_nodes(tree, tree.line_from(child), record.game, 1));
    }
    record.game.play(carrier.variations.front().actions.front());
    record.annotations.push_back(std::move(carrier));
    record.tags.push_back({std::string(empty_main_line_tag), "1"});
}

/// Fills in the actions, the annotations and the result that the rules give.
void read_tree(const Json& score, pgn::Record& record) {
    const NodeTree tree(score.at("nodes"));
    Game& game = record.game;
    const std::size_t last = tree.place_of(score.at("last"));
    pgn::Variation main = read_nodes(tree, tree.path_to(last), game, 0);
    record.annotations = std::move(main.annotations);
    pgn::Annotation opening;
    add_remarks(opening, tree[0]);
    opening.add_comment(record.annotations.front().comment);
    record.annotations.front() = std::move(opening);
    for (const Action action : main.actions) game.play(action);
    record.result = game.outcome().result;
    if (tree.children[last].empty()) return;

    if (last == 0) {
        add_root_variations(tree, record);
    } else {
        game.undo();
        record.annotations.back().variations.push_back(read_continuation(tree, last, game));
        game.play(main.actions.back());
    }
}

}  // namespace

pgn::Record read_score(const Json& score, const VariantCatalog& catalog) {
    pgn::Record record{read_start(score.at("start"), catalog)};
    record.tags = {{"White", score.at("names").at("white").get<std::string>()},
                   {"Black", score.at("names").at("black").get<std::string>()}};
    for (const Json& tag : score.at("tags")) {
        record.tags.push_back({tag.at(0).get<std::string>(), tag.at(1).get<std::string>()});
    }
    read_tree(score, record);
    if (const Json& ending = score.at("ending"); !ending.is_null()) {
        const auto reason = ending.at("reason").get<std::string>();
        record.result =
            pgn::to_result(ending.at("result").get<std::string>()).value_or(record.result);
        if (!reason.empty()) set_tag(record.tags, "Termination", reason);
    }
    return record;
}

Json plies_json(const Json& score, const VariantCatalog& catalog) {
    const NodeTree tree(score.at("nodes"));
    Game game = read_start(score.at("start"), catalog);
    Json plies(tree.children.size(), nullptr);
    tree.path_to(tree.place_of(score.at("last")));
    // Each entry is a node, and the count of actions before it.
    std::vector<std::pair<std::size_t, std::size_t>> unvisited = {{0, 0}};
    while (!unvisited.empty()) {
        const auto [place, before] = unvisited.back();
        unvisited.pop_back();
        while (game.ply_count() > before) game.undo();
        if (place != 0) plies[place] = play_for_ply(game, tree.action_at(place, game));
        for (const std::size_t child : tree.children[place]) {
            unvisited.emplace_back(child, game.ply_count());
        }
    }
    if (std::count(plies.begin(), plies.end(), nullptr) > 1) {
        throw InputError("some moves of the game do not follow from its start");
    }
    return {{"plies", plies}};
}

}  // namespace riposte::web
