#include <fmt/format.h>

#include <algorithm>

#include "engine/records/pgn/pgn.hpp"
#include "engine/records/variant_detection.hpp"
#include "engine/records/xboard/saved_plies.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

int depth_change(const Token& token) {
    return token.type == TokenType::open ? 1 : token.type == TokenType::close ? -1 : 0;
}

template <class Predicate>
bool any_action(const GameText& text, Predicate holds) {
    return std::any_of(text.tokens.begin(), text.tokens.end(), [&](const Token& token) {
        return token.type == TokenType::action && holds(token.text);
    });
}

bool names_gate(std::string_view action) {
    const bool is_token_with_letter =
        action.size() == 5 && to_square(action.substr(0, 2)) && is_lower(action[4]);
    return is_token_with_letter || action.find('/') != std::string_view::npos;
}

/// Whether a move starts with a letter that no piece has, like the German "Sf3" or Russian "Кf3".
bool has_foreign_letter(const GameText& text, const Variant& variant) {
    return any_action(text, [&](std::string_view action) {
        const char first = action.front();
        if (action.find_first_of("12345678") == std::string_view::npos) return false;
        return (first & 0x80) != 0 ||
               (is_upper(first) && first != 'O' && !variant.find_kind(first));
    });
}

/// Whether XBoard saved the game while Riposte was the referee, so that its plies are GUI moves.
bool is_saved_by_xboard(const GameText& text, const Start& start) {
    if (!start.fen || !has_ten_rows(*start.fen)) return false;
    return start.variant->traits().has_extra_actions ||
           (any_action(text, xboard::is_fixup_text) && !any_action(text, names_gate));
}

std::vector<std::string_view> main_line_of(const GameText& text) {
    std::vector<std::string_view> actions;
    int depth = 0;
    for (const Token& token : text.tokens) {
        depth += depth_change(token);
        if (depth == 0 && token.type == TokenType::action) actions.emplace_back(token.text);
    }
    return actions;
}

/// What a Musketeer record reveals about the CheckForfeitsGate rule.
struct GateEvidence {
    /// The first king move out of check that leaves a gate and does not name the musketeer.
    const Token* ambiguous_move = nullptr;
    bool omits_other_gates = false;
};

/// Builds the tree of one game under one set of rules.
class TreeReader {
public:
    TreeReader(const GameText& text, const Start& start)
        : text_(text), start_(start), record_{start_position(), {}, text.result} {
        record_.notes = start.notes;
        record_.notes.insert(record_.notes.end(), text.notes.begin(), text.notes.end());
        for (const std::string& assumption : game().assumptions()) note(text.line, assumption);
        if (!is_saved_by_xboard(text, start)) return;
        gui_log_.emplace(xboard::log_from_gui_fen(game(), *start.fen));
        saved_plies_ = main_line_of(text);
    }

    Record read_tree() {
        record_.annotations.reserve(text_.tokens.size() + 1);
        record_.annotations.emplace_back().add_comment(start_.operations);
        read_line(record_.annotations, nullptr);
        record_.tags = text_.tags;
        std::erase_if(record_.tags, [](const Tag& tag) { return is_derived_tag(tag.name); });
        check_termination();
        return std::move(record_);
    }

    Record read_opening(std::optional<int> plies) {
        while (next_token_ < text_.tokens.size() && (plies != 0 || game().phase() != Phase::move)) {
            const Token& token = take();
            if (token.type == TokenType::open) skip_line();
            if (token.type != TokenType::action) continue;
            const bool is_move = game().phase() == Phase::move;
            const std::size_t before = game().ply_count();
            if (!play_in_main_line(token)) break;
            if (plies && is_move && game().ply_count() > before) --*plies;
        }
        return std::move(record_);
    }

    const GateEvidence& evidence() const { return evidence_; }

private:
    Game& game() { return record_.game; }

    Game start_position() const {
        try {
            return start_.game();
        } catch (const InputError& error) {
            fail_at(text_.line, error.what());
        }
    }

    void note(std::size_t line, std::string_view text) {
        record_.notes.push_back(at_line(line, text));
    }

    const Token& take() {
        const Token& token = text_.tokens[next_token_++];
        if (token.type == TokenType::fault) fail_at(token.line, token.text);
        return token;
    }

    /// Skips the rest of the current line of play, and returns it as text.
    std::string skip_line() {
        std::string text;
        for (int depth = 0; next_token_ < text_.tokens.size();) {
            const Token& token = take();
            depth += depth_change(token);
            if (depth < 0) break;
            text += token.type == TokenType::open    ? " ("
                    : token.type == TokenType::close ? " )"
                    : token.type == TokenType::glyph ? fmt::format(" ${}", token.glyph)
                                                     : ' ' + token.text;
        }
        return text;
    }

    /// Reads the main line if `variation` is null. Otherwise also appends the actions to
    /// `variation`.
    void read_line(Annotations& annotations, std::vector<Action>* variation) {
        while (next_token_ < text_.tokens.size()) {
            const Token& token = take();
            if (token.type == TokenType::close) return;
            if (token.type == TokenType::glyph) {
                annotations.back().glyphs.push_back(token.glyph);
            } else if (token.type == TokenType::comment) {
                if (!xboard::is_saved_diagram(token.text))
                    annotations.back().add_comment(token.text);
            } else if (token.type == TokenType::open) {
                read_variation(token, annotations);
            } else if (const std::size_t before = game().ply_count();
                       variation == nullptr ? play_in_main_line(token)
                                            : play_in_variation(token, *variation)) {
                if (game().ply_count() > before) annotations.emplace_back();
            } else {
                return annotations.back().add_comment(token.text + skip_line());
            }
        }
    }

    void read_variation(const Token& bracket, Annotations& annotations) {
        Annotation& replaced = annotations.back();
        if (annotations.size() == 1 || gui_log_) {
            note(bracket.line, "a variation that cannot be followed is kept as a comment");
            return replaced.add_comment(skip_line());
        }
        const Action action = game().last_action();
        game().undo();
        Variation variation{{}, Annotations(1)};
        read_line(variation.annotations, &variation.actions);
        for (std::size_t left = variation.actions.size(); left > 0; --left) game().undo();
        game().play(action);
        if (variation.actions.empty()) {
            replaced.add_comment(variation.annotations.front().full_comment());
        } else {
            replaced.variations.push_back(std::move(variation));
        }
    }

    /// Returns no action for a null move, which the rules cannot represent.
    Action action_of(const Token& token) {
        if (is_null_move(token.text)) {
            if (game().phase() == Phase::king_turn) return game().parse("0000");
            note(token.line, fmt::format("the line ends at the null move {}", quote(token.text)));
            return Action{};
        }
        const Action action = game().parse_san(start_.piece_letters.translate_move(token.text));
        if (action.type() == ActionType::sealed) {
            throw InputError(
                fmt::format("{} hides a choice that a record must show", quote(token.text)));
        }
        return action;
    }

    /// These two return false if the line ends here.
    bool play_in_variation(const Token& token, std::vector<Action>& variation) {
        try {
            const Action action = action_of(token);
            if (!action) return false;
            game().play(variation.emplace_back(action));
            return true;
        } catch (const InputError& error) {
            note(token.line, fmt::format("a variation ends early, since {}", error.what()));
            return false;
        }
    }

    bool play_in_main_line(const Token& token) {
        try {
            if (gui_log_ &&
                follow_saved_ply(*gui_log_,
                                 std::span(saved_plies_).subspan(gui_log_->ply_count()))) {
                const Game& shown = gui_log_->game();
                if (shown.ply_count() > game().ply_count()) game().play(shown.last_action());
                return true;
            }
            if (gui_log_ && (gui_log_->has_pending_fixups() || !is_null_move(token.text))) {
                throw InputError(fmt::format(
                    "{} is not a move that Riposte could have sent to XBoard", quote(token.text)));
            }
            const Action action = action_of(token);
            if (!action) return false;
            collect_gate_evidence(token, action);
            game().play(action);
            return true;
        } catch (const InputError& error) {
            const bool may_be_cut_short =
                !text_.has_termination && next_token_ == text_.tokens.size() && !text_.tags.empty();
            const bool has_foreign_moves = start_.piece_letters.changes().empty() &&
                                           has_foreign_letter(text_, game().variant());
            const char* const hint = has_foreign_moves
                                         ? "; the piece letters may be those of another "
                                           "language, and PGN needs K, Q, R, B and N"
                                     : may_be_cut_short ? "; the game may be cut short"
                                                        : "";
            fail_at(token.line, fmt::format("{}{}", error.what(), hint));
        }
    }

    void collect_gate_evidence(const Token& token, Action action) {
        if (game().variant().reserves == 0 || names_gate(token.text)) return;
        const ActionView effect = game().describe(action);
        if (effect.entering == no_piece || !game().variant().traits().has_gate_rows) return;
        if (!game().could_forfeit_gate(action)) {
            evidence_.omits_other_gates = true;
        } else if (evidence_.ambiguous_move == nullptr) {
            evidence_.ambiguous_move = &token;
        }
    }

    void check_termination() {
        const std::size_t line = text_.tokens.empty() ? text_.line : text_.tokens.back().line;
        Result& result = record_.result;
        if (game().legal_actions().empty()) {
            const Outcome outcome = game().outcome();
            if (result == Result::open && !text_.has_termination) result = outcome.result;
            if (result == Result::open || result == outcome.result) return;
            note(line,
                 fmt::format("the result {} stands, though the game ends {} by {}",
                             result_text(result), result_text(outcome.result), outcome.reason));
        } else if (!text_.has_termination && result != Result::open) {
            record_.is_cut_short = true;
            record_.annotations.back().add_comment("The record is cut short here.");
            note(line, fmt::format("the game is cut short: its Result tag says {}, but no result "
                                   "follows the moves",
                                   result_text(result)));
        }
    }

    const GameText& text_;
    const Start& start_;
    Record record_;
    std::size_t next_token_ = 0;
    std::optional<xboard::GuiMoveLog> gui_log_;
    std::vector<std::string_view> saved_plies_;
    GateEvidence evidence_;
};

/// The result of reading a game with one set of rule options.
struct Reading {
    Reading(const GameText& text, const Start& start) {
        TreeReader reader(text, start);
        try {
            record = reader.read_tree();
        } catch (const InputError& failure) {
            error = failure.what();
        }
        evidence = reader.evidence();
    }

    std::optional<Record> record;
    std::string error;
    GateEvidence evidence;
};

}  // namespace

Record replay(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged) {
    Start start = read_start(text, catalog, untagged);
    Reading reading(text, start);
    const Token* const ambiguous_move = reading.evidence.ambiguous_move;
    if (ambiguous_move != nullptr && !find_tag(text.tags, "CheckForfeitsGate")) {
        // If a record names every other gate, leaving this one out is deliberate.
        const bool is_deliberate =
            !reading.evidence.omits_other_gates && any_action(text, names_gate);
        start.variant = with_rule(start.variant, &Variant::check_forfeits_gate, true);
        Reading forfeiting(text, start);
        const bool forfeits = forfeiting.record && (is_deliberate || !reading.record);
        if (forfeits) reading = std::move(forfeiting);
        if (reading.record) {
            reading.record->notes.push_back(at_line(
                ambiguous_move->line,
                fmt::format("{} leaves check and names no musketeer, which is taken to {}; a "
                            "CheckForfeitsGate tag would settle it",
                            quote(ambiguous_move->text), forfeits ? "be lost" : "enter")));
        }
    }
    if (!reading.record) throw InputError(reading.error);
    return std::move(*reading.record);
}

Record replay_opening(const GameText& text, const Start& start, std::optional<int> plies) {
    return TreeReader(text, start).read_opening(plies);
}

std::vector<Record> read(std::string_view text, const VariantCatalog& catalog,
                         const VariantPtr& untagged) {
    std::vector<Record> records;
    Scanner scanner(text);
    while (const auto game = scanner.next()) records.push_back(replay(*game, catalog, untagged));
    return records;
}

}  // namespace riposte::pgn
