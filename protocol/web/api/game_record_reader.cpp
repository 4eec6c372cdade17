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

/// The nodes of a GameRecord, addressed by their index in its list. The root has index 0.
class NodeTree {
public:
    explicit NodeTree(const Json& nodes) : nodes_(nodes) {
        // A game that is played on the board may grow longer than a loaded one may be.
        check_length(nodes.size(), max_game_length);
        if (!nodes.is_array() || nodes.empty()) throw InputError("a game needs a root");
        for (const Json& node : nodes) {
            if (!indexes_.emplace(node.at("id").get<int>(), indexes_.size()).second) {
                throw InputError("two moves of the game have one id");
            }
        }
        children.resize(nodes.size());
        for (std::size_t index = 1; index < nodes.size(); ++index) {
            children[index_of(nodes[index].at("parent"))].push_back(index);
        }
    }

    const Json& operator[](std::size_t index) const { return nodes_[index]; }

    std::size_t index_of(const Json& id) const {
        const auto found = indexes_.find(id.get<int>());
        if (found == indexes_.end()) throw InputError("the game refers to a move that it lacks");
        return found->second;
    }

    Action action_at(std::size_t index, const Game& game) const {
        return game.parse(nodes_[index].at("token").get<std::string>());
    }

    /// Without the root.
    std::vector<std::size_t> path_to(std::size_t index) const {
        std::vector<std::size_t> path;
        for (; index != 0; index = index_of(nodes_[index].at("parent"))) {
            path.push_back(index);
            check_length(path.size());
        }
        return {path.rbegin(), path.rend()};
    }

    /// The node, its first child, and so on.
    std::vector<std::size_t> line_from(std::size_t index) const {
        std::vector<std::size_t> line = {index};
        while (!children[line.back()].empty()) line.push_back(children[line.back()].front());
        return line;
    }

    std::vector<std::vector<std::size_t>> children;

private:
    const Json& nodes_;
    std::map<int, std::size_t> indexes_;
};

void read_annotation(pgn::Annotation& annotation, const Json& json) {
    if (json.contains("clock") && !annotation.clock) {
        annotation.clock = std::chrono::milliseconds(json.at("clock").get<std::uint64_t>());
    }
    annotation.add_comment(json.value("comment", ""));
    for (const Json& glyph : json.value("glyphs", Json::array())) {
        annotation.glyphs.push_back(glyph.get<std::uint8_t>());
    }
}

/// Leaves `game` unchanged. The caller adds the siblings of a variation's first node.
pgn::Variation read_line(const NodeTree& tree, const std::vector<std::size_t>& line, Game& game,
                         int depth) {
    if (depth > pgn::Scanner::max_variation_depth) {
        throw InputError(fmt::format("variations nest more than {} deep, which PGN cannot hold",
                                     pgn::Scanner::max_variation_depth));
    }
    pgn::Variation variation{{}, pgn::Annotations(1)};
    for (const std::size_t index : line) {
        const Json& node = tree[index];
        read_annotation(variation.annotations.back(), node.value("lead", Json::object()));
        pgn::Annotation& annotation = variation.annotations.emplace_back();
        read_annotation(annotation, node);
        for (const std::size_t other : tree.children[tree.index_of(node.at("parent"))]) {
            if (other == index || (depth > 0 && variation.actions.empty())) continue;
            annotation.variations.push_back(
                read_line(tree, tree.line_from(other), game, depth + 1));
        }
        const Action action = variation.actions.emplace_back(tree.action_at(index, game));
        if (action.type() == ActionType::sealed) {
            throw InputError("a record cannot hold a choice that is still sealed");
        }
        game.play(action);
    }
    for (std::size_t left = line.size(); left > 0; --left) game.undo();
    return variation;
}

/// The lines that continue after the end of the game, as a variation that repeats its last action.
/// `game` is the position before that action.
pgn::Variation read_continuation(const NodeTree& tree, std::size_t last, Game& game) {
    pgn::Variation continuation = read_line(tree, tree.line_from(last), game, 1);
    // The main line has the repeated action's annotation. Only the next node's lead belongs here.
    continuation.annotations[0] = continuation.annotations[1] = {};
    read_annotation(continuation.annotations[1],
                    tree[tree.children[last].front()].value("lead", Json::object()));
    return continuation;
}

/// For a game with no actions but with variations. See `empty_main_line_tag`.
void add_root_variations(const NodeTree& tree, pgn::Record& record) {
    pgn::Annotation carrier;
    for (const std::size_t child : tree.children[0]) {
        carrier.variations.push_back(read_line(tree, tree.line_from(child), record.game, 1));
    }
    record.game.play(carrier.variations.front().actions.front());
    record.annotations.push_back(std::move(carrier));
    record.tags.push_back({std::string(empty_main_line_tag), "1"});
}

/// Fills in the actions, the annotations and the result that the rules give.
void read_tree(const Json& json, pgn::Record& record) {
    const NodeTree tree(json.at("nodes"));
    Game& game = record.game;
    const std::size_t last = tree.index_of(json.at("last"));
    pgn::Variation main = read_line(tree, tree.path_to(last), game, 0);
    record.annotations = std::move(main.annotations);
    pgn::Annotation opening;
    read_annotation(opening, tree[0]);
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

pgn::Record read_record(const Json& json, const VariantCatalog& catalog) {
    pgn::Record record{read_start(json.at("start"), catalog)};
    record.tags = {{"White", json.at("names").at("white").get<std::string>()},
                   {"Black", json.at("names").at("black").get<std::string>()}};
    for (const Json& tag : json.at("tags")) {
        record.tags.push_back({tag.at(0).get<std::string>(), tag.at(1).get<std::string>()});
    }
    read_tree(json, record);
    if (const Json& ending = json.at("ending"); !ending.is_null()) {
        const auto reason = ending.at("reason").get<std::string>();
        record.result =
            pgn::to_result(ending.at("result").get<std::string>()).value_or(record.result);
        if (!reason.empty()) set_tag(record.tags, "Termination", reason);
    }
    return record;
}

Json plies_json(const Json& json, const VariantCatalog& catalog) {
    const NodeTree tree(json.at("nodes"));
    Game game = read_start(json.at("start"), catalog);
    Json plies(tree.children.size(), nullptr);
    // Throws if the main line does not lead back to the root.
    tree.path_to(tree.index_of(json.at("last")));
    // Depth-first. Each entry is a node and the number of actions before it.
    std::vector<std::pair<std::size_t, std::size_t>> unvisited = {{0, 0}};
    while (!unvisited.empty()) {
        const auto [index, before] = unvisited.back();
        unvisited.pop_back();
        while (game.ply_count() > before) game.undo();
        if (index != 0) plies[index] = play_for_ply(game, tree.action_at(index, game));
        for (const std::size_t child : tree.children[index]) {
            unvisited.emplace_back(child, game.ply_count());
        }
    }
    if (std::count(plies.begin(), plies.end(), nullptr) > 1) {
        throw InputError("some moves of the game do not follow from its start");
    }
    return {{"plies", plies}};
}

}  // namespace riposte::web
