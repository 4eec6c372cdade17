#include "engine/records/xboard/saved_plies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "engine/records/xboard/gui_position.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

/// A parsed ply: the piece, an optional origin hint, the squares that it visits, and a promotion.
struct SavedPly {
    char piece = 'P';
    /// A file or a rank of the origin.
    char hint = 0;
    std::vector<GuiSquare> gui_squares;
    char promotion = 0;

    SavedPly(std::string_view text, Color mover) {
        if (text == "O-O" || text == "O-O-O") {
            piece = 'K';
            gui_squares = {to_gui_square(relative(mover, text == "O-O" ? g1 : c1))};
            return;
        }
        if (is_upper(text.front())) {
            piece = text.front();
            text.remove_prefix(1);
        }
        while (!text.empty()) {
            const std::optional<GuiSquare> gui_square = parse_gui_square(text.substr(0, 2));
            if (gui_square) {
                gui_squares.push_back(*gui_square);
            } else if (text.front() != 'x' && text.front() != '-' && text.front() != '=' &&
                       text.front() != '+') {
                (gui_squares.empty() ? hint : promotion) = to_lower(text.front());
            }
            text.remove_prefix(gui_square ? 2 : 1);
        }
    }

    bool matches(const GuiMove& gui_move, const GuiBoard& gui_board) const {
        if (gui_move.is_pass() || gui_squares.empty() || gui_squares.back() != gui_move.to)
            return false;
        if (to_upper(gui_board.gui_squares[gui_move.from]) != piece) return false;
        if (hint != 0 && gui_square_name(gui_move.from).find(hint) == std::string::npos)
            return false;
        std::vector<GuiSquare> visited(gui_squares.begin(), gui_squares.end() - 1);
        if (!visited.empty() && visited.front() == gui_move.from) visited.erase(visited.begin());
        if (gui_move.kills.empty()) return visited.empty() && promotion == gui_move.promotion;
        return visited.size() == gui_move.kills.size() && visited.back() == gui_move.kills.back();
    }
};

/// XBoard omits the origin if only one piece could make the move. It decides that by the built-in
/// moves of each piece's image, which are not always the real ones.
bool looks_legal_to_xboard(const GuiMove& gui_move, const GuiBoard& gui_board) {
    const GuiSquare to = gui_move.kills.empty() ? gui_move.to : gui_move.kills.front();
    const int files = to % 8 - gui_move.from % 8;
    const int ranks = to / 8 - gui_move.from / 8;
    const int distance = std::max(std::abs(files), std::abs(ranks));
    const bool is_straight = files == 0 || ranks == 0;
    const bool is_diagonal = std::abs(files) == std::abs(ranks);
    bool is_open = distance > 0 && (is_straight || is_diagonal);
    for (int step = 1; is_open && step < distance; ++step) {
        is_open = !gui_board.has_piece(gui_move.from + (to - gui_move.from) / distance * step);
    }
    switch (to_upper(gui_board.gui_squares[gui_move.from])) {
        case 'P':
            return files == 0 || gui_board.has_piece(to) || gui_board.en_passant_file == to % 8;
        case 'N': return std::abs(files * ranks) == 2;
        case 'B': return is_open && is_diagonal;
        case 'R': return is_open && is_straight;
        case 'Q': return is_open;
        case 'K':
        case 'I': return distance == 1;
        case 'W': return distance == 1 && is_diagonal;
        case 'J': return distance <= 2;
        default: return false;
    }
}

/// XBoard's built-in moves may also make a free piece look pinned, if it is in line with its king.
bool could_look_pinned(const GuiMove& gui_move, const GuiBoard& gui_board) {
    const char own_king = gui_board.has_piece_of(white, gui_move.from) ? 'K' : 'k';
    for (GuiSquare gui_square = 0; gui_square < gui_square_count; ++gui_square) {
        const int files = std::abs(gui_square % 8 - gui_move.from % 8);
        const int ranks = std::abs(gui_square / 8 - gui_move.from / 8);
        if (gui_board.gui_squares[gui_square] == own_king &&
            (files == 0 || ranks == 0 || files == ranks))
            return true;
    }
    return false;
}

/// Keeps the moves for which `holds` is true. If there are none, keeps all and returns false.
template <class Predicate>
bool narrow_down(std::vector<GuiMove>& gui_moves, Predicate holds) {
    if (std::none_of(gui_moves.begin(), gui_moves.end(), holds)) return false;
    std::erase_if(gui_moves, [&](const GuiMove& gui_move) { return !holds(gui_move); });
    return true;
}

/// Returns the GUI moves that can come next, and that XBoard could have saved as `text`.
std::vector<GuiMove> gui_moves_saved_as(const GuiMoveLog& log, std::string_view text) {
    if (text == "--") return {GuiMove{}};
    const GuiBoard& gui_board = log.gui_board();
    const SavedPly ply(text, gui_board.side_to_move);
    std::vector<GuiMove> candidates;
    if (log.has_pending_fixups()) {
        if (ply.matches(log.pending_fixups().front(), gui_board))
            candidates.push_back(log.pending_fixups().front());
        return candidates;
    }
    for (const GuiMoveLog::ActionMove& action_move : log.action_moves()) {
        // A human's pawn first reaches the last rank unpromoted, and a later ply promotes it.
        GuiMove gui_move = action_move.gui_move;
        if (ply.promotion == 0 && gui_move.kills.empty()) gui_move.promotion = 0;
        const auto is_same = [&](const GuiMove& other) { return other.text() == gui_move.text(); };
        if (ply.matches(gui_move, gui_board) &&
            std::none_of(candidates.begin(), candidates.end(), is_same)) {
            candidates.push_back(gui_move);
        }
    }
    if (candidates.size() > 1 && narrow_down(candidates, [&](const GuiMove& each) {
            return looks_legal_to_xboard(each, gui_board);
        })) {
        narrow_down(candidates,
                    [&](const GuiMove& each) { return !could_look_pinned(each, gui_board); });
    }
    return candidates;
}

/// Whether the plies can follow `first`. The check stops at the next ambiguous ply.
bool can_follow(GuiMoveLog log, const GuiMove& first, std::span<const std::string_view> plies) {
    log.receive(first);
    for (const std::string_view text : plies) {
        const std::vector<GuiMove> candidates = gui_moves_saved_as(log, text);
        if (candidates.size() > 1) return true;
        if (candidates.empty() || !log.receive(candidates.front())) return false;
    }
    return true;
}

}  // namespace

GuiMoveLog log_from_gui_fen(const Game& game, std::string_view fen) {
    GuiBoard shown = gui_board_of(game);
    if (const auto saved = GuiBoard::from_rows(split_words(fen).front()))
        shown.gui_squares = saved->gui_squares;
    return {game, shown};
}

bool follow_saved_ply(GuiMoveLog& log, std::span<const std::string_view> plies) {
    std::vector<GuiMove> candidates = gui_moves_saved_as(log, plies.front());
    if (candidates.size() > 1) {
        narrow_down(candidates,
                    [&](const GuiMove& each) { return can_follow(log, each, plies.subspan(1)); });
    }
    if (candidates.size() > 1) {
        throw InputError(fmt::format("{} is ambiguous: it could be {} or {}", quote(plies.front()),
                                     candidates[0].text(), candidates[1].text()));
    }
    return !candidates.empty() && log.receive(candidates.front());
}

bool is_fixup_text(std::string_view text) {
    if (text == "--") return true;
    const std::vector<GuiSquare> gui_squares = SavedPly(text, white).gui_squares;
    return text.find('@') == std::string_view::npos &&
           std::any_of(gui_squares.begin(), gui_squares.end(),
                       [](GuiSquare gui_square) { return gui_square / 8 % 9 == 0; });
}

bool is_saved_diagram(std::string_view comment) {
    return comment.starts_with("-------------- ") && comment.ends_with(" to play --------------");
}

}  // namespace riposte::xboard
