#include <nlohmann/json.hpp>

#include "bench/analysis/annotator.hpp"
#include "movegen/support/text.hpp"
#include "protocol/web/api/game_record.hpp"
#include "protocol/web/api/snapshot.hpp"

namespace riposte::web {
namespace {

Json annotation_json(const pgn::Annotation& annotation) {
    Json json = Json::object();
    if (!annotation.comment.empty()) json["comment"] = annotation.comment;
    if (!annotation.glyphs.empty()) json["glyphs"] = annotation.glyphs;
    if (annotation.clock) json["clock"] = annotation.clock->count();
    return json;
}

const pgn::Annotation& annotation_at(const pgn::Annotations& annotations, std::size_t count) {
    static const pgn::Annotation none;
    return count < annotations.size() ? annotations[count] : none;
}

/// See `empty_main_line_tag`. The tag is ignored if the main line was edited elsewhere.
bool has_empty_main_line(const pgn::Record& record) {
    const pgn::Annotation& carrier = annotation_at(record.annotations, 1);
    return pgn::find_tag(record.tags, empty_main_line_tag) == "1" && record.game.ply_count() == 1 &&
           !carrier.variations.empty() && annotation_json(carrier).empty();
}

/// Flattens a record into a list of nodes. Each node's id is its index.
class NodeLister {
public:
    explicit NodeLister(const pgn::Record& record) : game_(record.game.after_plies(0)) {
        Json& root = nodes.emplace_back(annotation_json(annotation_at(record.annotations, 0)));
        root.update({{"id", 0}, {"parent", -1}, {"token", ""}});
        if (!has_empty_main_line(record)) {
            last = add_line(0, record.game.actions(), record.annotations, true);
            return;
        }
        for (const pgn::Variation& line : record.annotations[1].variations) {
            add_line(0, line.actions, line.annotations, false);
        }
    }

    Json nodes = Json::array();
    std::size_t last = 0;

private:
    /// Adds all but the first `skipped` actions, and returns the last node. Leaves `game_`
    /// unchanged.
    std::size_t add_line(std::size_t parent, const std::vector<Action>& actions,
                         const pgn::Annotations& annotations, bool is_main,
                         std::size_t skipped = 0) {
        for (std::size_t count = skipped + 1; count <= actions.size(); ++count) {
            const Action action = actions[count - 1];
            const pgn::Annotation& annotation = annotation_at(annotations, count);
            const std::size_t id = add_node(parent, action, annotation);
            if (const Json lead = annotation_json(annotation_at(annotations, skipped));
                count == skipped + 1 && !is_main && !lead.empty()) {
                nodes[id]["lead"] = lead;
            }
            for (const pgn::Variation& other : annotation.variations) {
                if (is_main && count == actions.size() && is_continuation(other, action)) {
                    add_line(id, other.actions, other.annotations, false, 1);
                    continue;
                }
                game_.undo();
                add_line(parent, other.actions, other.annotations, false);
                game_.play(action);
            }
            parent = id;
        }
        for (std::size_t left = actions.size() - skipped; left > 0; --left) game_.undo();
        return parent;
    }

    std::size_t add_node(std::size_t parent, Action action, const pgn::Annotation& annotation) {
        const std::size_t id = nodes.size();
        Json& node = nodes.emplace_back(annotation_json(annotation));
        node.update({{"id", id}, {"parent", parent}, {"token", game_.token(action)}});
        if (const auto verdict = verdict_in(annotation, game_)) {
            node["verdict"] = {{"grade", verdict->grade}, {"better", game_.token(verdict->better)}};
        }
        node["ply"] = play_for_ply(game_, action);
        return id;
    }

    /// Whether it repeats the game's last action only to continue after it.
    static bool is_continuation(const pgn::Variation& variation, Action last_action) {
        const pgn::Annotation& repeated = annotation_at(variation.annotations, 1);
        return variation.actions.size() > 1 && variation.actions.front() == last_action &&
               annotation_at(variation.annotations, 0) == pgn::Annotation{} &&
               repeated.glyphs.empty() && !repeated.clock && repeated.variations.empty();
    }

    Game game_;
};

}  // namespace

Json record_json(const pgn::Record& record) {
    const std::string reason = pgn::find_tag(record.tags, "Termination").value_or("");
    const Outcome outcome =
        has_empty_main_line(record) ? record.game.after_plies(0).outcome() : record.game.outcome();
    const bool follows_from_rules = outcome.result == record.result && reason.empty();
    const Json ending =
        follows_from_rules || record.is_cut_short ? Json() : ending_json(record.result, reason);
    NodeLister tree(record);
    Json json = {{"start", start_json(record.game)},
                 {"last", tree.last},
                 {"names", {{"white", "?"}, {"black", "?"}}},
                 {"tags", Json::array()},
                 {"ending", ending}};
    json["nodes"] = std::move(tree.nodes);
    for (const pgn::Tag& tag : record.tags) {
        if (tag.is_named(empty_main_line_tag)) continue;
        if (tag.is_named("White") || tag.is_named("Black")) {
            json["names"][lowercase(tag.name)] = tag.value;
        } else if (ending.is_null() || !tag.is_named("Termination")) {
            // With an ending, Termination is its reason, so that a take-back removes both.
            json["tags"].push_back(Json::array({tag.name, tag.value}));
        }
    }
    return json;
}

}  // namespace riposte::web
