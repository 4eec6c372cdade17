#include "protocol/xboard/fixups/refereed_board.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/xboard/fixups/picture.hpp"
#include "protocol/xboard/fixups/strokes.hpp"
#include "protocol/xboard/glyphs.hpp"
#include "protocol/xboard/phases.hpp"

namespace riposte::xboard {
namespace {

constexpr char move_mark = 'Y';
constexpr char capture_mark = 'R';
/// XBoard goes on to ask for a further square.
constexpr char further_leg_mark = 'C';

constexpr std::string_view wrong_settings =
    "tellusererror XBoard is not following Riposte's moves. Start it with -xlegal "
    "-showTargetSquares true -highlightDragging true, then begin a new game.";

}  // namespace

RefereedBoard::RefereedBoard(Game game)
    : game_(std::move(game)), history_{Frame{picture_of(game_), game_.ply_count()}} {}

Lines RefereedBoard::introduce() { return {setup_line("lion")}; }

// Under the parent variant "lion", XBoard relays passes and lets a person make one.
std::string RefereedBoard::setup_line(std::string_view parent) const {
    return fmt::format("setup ({}) 8x10+0_{} {}", piece_table(game_.variant()), parent,
                       picture_fen(game_));
}

bool RefereedBoard::is_setting_up() const { return is_setup(game_.phase()); }

Lines RefereedBoard::set_position(std::string_view fen) {
    const auto fields = split_words(fen);
    auto shown = fields.size() < 2 ? std::nullopt : Canvas::from_rows(fields[0]);
    if (shown) {
        shown->side_to_move = fields[1] == "b" ? black : white;
        if (fields.size() == 6 && rewind_to(*shown, to_integer(fields[5]))) return {};
    }

    Game game = game_from_picture(game_.variant_ptr(), fen);
    if (is_setup(game.phase())) throw InputError("the musketeers or the armies are missing");
    *this = RefereedBoard(std::move(game));
    first_ply_ = game_.actor() == black ? 1 : 0;
    if (shown) history_.front().canvas = *shown;
    // If XBoard loaded this as it started, our first `setup` is about to overwrite it.
    must_replace_position_ = game_.actor() == white;
    return catch_up();
}

// XBoard sends a position in place of a pass made in analysis, and to take back any pass.
bool RefereedBoard::rewind_to(const Canvas& shown, std::optional<std::int64_t> move_number) {
    if (!move_number || *move_number < 1 || *move_number > ply_count() + 2) return false;
    const int ply = 2 * static_cast<int>(*move_number - 1) + shown.side_to_move - first_ply_;
    if (ply == ply_count() + 1) return shown.cells == canvas().cells && receive(Stroke{});
    if (ply < 0 || ply >= ply_count() || shown.cells != history_[ply].canvas.cells) return false;
    while (ply_count() > ply) undo();
    return true;
}

std::vector<RefereedBoard::Lead> RefereedBoard::leads() const {
    std::vector<Lead> all;
    if (is_setting_up()) return all;
    const auto& promoting = history_.back().promoting;
    for (const Action action : game_.legal_actions()) {
        for (const Stroke& stroke : leads_of(game_, action, canvas())) {
            if (!promoting) {
                all.push_back({stroke, action});
            } else if (stroke.from == promoting->from && stroke.to == promoting->to) {
                // XBoard may drop the letter when it relays this, so a number names the piece too.
                all.push_back({signal(canvas(), stroke.to, static_cast<int>(all.size())), action});
                all.back().stroke.promotion = stroke.promotion;
            }
        }
    }
    return all;
}

Stroke RefereedBoard::lead_for(Action action) const {
    for (const Lead& lead : leads()) {
        if (lead.action == action) return lead.stroke;
    }
    throw InputError(fmt::format("{} cannot be played now", game_.token(action)));
}

std::string RefereedBoard::move_text(Action action) const { return lead_for(action).text(); }

Action RefereedBoard::find_action(std::string_view move) const {
    const auto heard = parse_stroke(move);
    for (const Lead& lead : leads()) {
        if (heard && lead.stroke.is_relayed_as(*heard)) return lead.action;
    }
    return Action{};
}

bool RefereedBoard::receive(std::string_view move) {
    const auto heard = parse_stroke(move);
    return heard && receive(*heard);
}

bool RefereedBoard::receive(const Stroke& heard) {
    if (is_behind() && history_.back().owed.front().is_relayed_as(heard)) {
        draw_owed();
        return true;
    }
    if (heard.is_pass() && is_duel(game_.phase())) {
        draw(heard);
        return true;
    }
    for (const Lead& lead : leads()) {
        Stroke unpromoted = lead.stroke;
        unpromoted.promotion = 0;
        if (lead.stroke.is_relayed_as(heard)) {
            play(lead);
            return true;
        }
        if (unpromoted.is_relayed_as(heard)) {
            draw(unpromoted);
            history_.back().promoting = unpromoted;
            history_.back().owed = {Stroke{}};
            return true;
        }
    }
    return false;
}

Lines RefereedBoard::announce(Action action) {
    if (is_setting_up()) {
        game_.play(action);
        // Armies are shown only once both are picked.
        must_replace_position_ = game_.phase() != Phase::army;
        history_ = {Frame{picture_of(game_), game_.ply_count()}};
        history_.front().canvas.side_to_move = white;
        return catch_up();
    }
    Lines lines = hand_to(game_.actor());
    const Stroke stroke = lead_for(action);
    play({stroke, action});
    lines.push_back("move " + stroke.text());
    for (std::string& line : catch_up()) lines.push_back(std::move(line));
    return lines;
}

Lines RefereedBoard::catch_up() {
    // XBoard takes a second position only together with a change of the parent variant.
    if (std::exchange(must_replace_position_, false)) {
        history_.front().canvas.cells = picture_of(game_).cells;
        return {setup_line("fairy"), setup_line("lion")};
    }
    Lines lines;
    while (is_behind()) {
        lines.push_back("move " + history_.back().owed.front().text());
        draw_owed();
    }
    return lines;
}

Lines RefereedBoard::hand_to(Color color) {
    if (!is_duel(game_.phase()) || side_to_move() == color) return {};
    draw(Stroke{});
    return {"move " + Stroke{}.text()};
}

void RefereedBoard::draw(const Stroke& stroke) {
    Frame next = history_.back();
    next.canvas.apply(stroke);
    history_.push_back(std::move(next));
}

void RefereedBoard::draw_owed() {
    draw(Stroke(history_.back().owed.front()));
    history_.back().owed.erase(history_.back().owed.begin());
}

void RefereedBoard::play(const Lead& lead) {
    game_.play(lead.action);
    draw(lead.stroke);
    Frame& frame = history_.back();
    frame.actions_played = game_.ply_count();
    frame.promoting.reset();

    // The board waits for the end of a duel.
    Canvas wanted = is_duel(game_.phase()) ? frame.canvas : picture_of(game_);
    wanted.side_to_move = game_.actor();
    frame.owed = fixups(frame.canvas, wanted);
    if (game_.legal_actions().empty() && is_behind() && frame.owed.back().is_pass()) {
        frame.owed.pop_back();
    }
}

void RefereedBoard::undo() {
    history_.pop_back();
    while (game_.ply_count() > history_.back().actions_played) game_.undo();
}

std::vector<Action> RefereedBoard::dialog_choices() const {
    if (is_setting_up() || is_duel(game_.phase())) return game_.legal_actions();
    std::vector<Action> promotions;
    if (history_.back().promoting) {
        for (const Lead& lead : leads()) promotions.push_back(lead.action);
    }
    return promotions;
}

Lines RefereedBoard::lift(std::string_view square, bool may_move) {
    const auto cell = to_cell(square);
    if (!cell) throw InputError("not a square");
    const bool is_second_leg = marks_ && marks_->cells[*cell] == further_leg_mark;
    if (!is_second_leg && may_move && !canvas().has_piece(*cell)) {
        return {std::string(wrong_settings)};
    }

    marks_.emplace().cells.fill(Canvas::empty);
    if (is_second_leg) {
        marks_->cells[lifted_] = move_mark;
    } else if (may_move) {
        lifted_ = *cell;
        for (const Action action : game_.legal_actions()) {
            const Stroke clicks = leads_of(game_, action, canvas()).back();
            if (clicks.from != lifted_) continue;
            if (!clicks.kills.empty()) {
                marks_->cells[clicks.kills.front()] = further_leg_mark;
            } else {
                const bool captures = game_.describe(action).captured != 0;
                marks_->cells[clicks.to] = captures ? capture_mark : move_mark;
            }
        }
    }
    return {"highlight " + marks_->rows()};
}

// With the right settings XBoard lets nobody put a piece on a square that is not lit.
Lines RefereedBoard::put(std::string_view square) {
    const auto cell = to_cell(square);
    if (!cell || !marks_ || marks_->has_piece(*cell) || *cell / 8 % 9 == 0) return {};
    return {std::string(wrong_settings)};
}

// XBoard judges moves and claims only when it tests legality.
Lines RefereedBoard::note_refusal() const { return {std::string(wrong_settings)}; }

}  // namespace riposte::xboard
