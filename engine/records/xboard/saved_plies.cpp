#include "engine/records/xboard/saved_plies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "engine/records/xboard/picture.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

/// A parsed ply: the piece, an optional origin hint, the squares that it visits, and a promotion.
struct SavedPly {
    char piece = 'P';
    /// A file or a rank of the origin.
    char hint = 0;
    std::vector<Cell> cells;
    char promotion = 0;

    SavedPly(std::string_view text, Color mover) {
        if (text == "O-O" || text == "O-O-O") {
            piece = 'K';
            cells = {cell_of(relative(mover, text == "O-O" ? g1 : c1))};
            return;
        }
        if (is_upper(text.front())) {
            piece = text.front();
            text.remove_prefix(1);
        }
        while (!text.empty()) {
            const std::optional<Cell> cell = to_cell(text.substr(0, 2));
            if (cell) {
                cells.push_back(*cell);
            } else if (text.front() != 'x' && text.front() != '-' && text.front() != '=' &&
                       text.front() != '+') {
                (cells.empty() ? hint : promotion) = to_lower(text.front());
            }
            text.remove_prefix(cell ? 2 : 1);
        }
    }

    bool matches(const Stroke& stroke, const Canvas& canvas) const {
        if (stroke.is_pass() || cells.empty() || cells.back() != stroke.to) return false;
        if (to_upper(canvas.cells[stroke.from]) != piece) return false;
        if (hint != 0 && cell_name(stroke.from).find(hint) == std::string::npos) return false;
        std::vector<Cell> visited(cells.begin(), cells.end() - 1);
        if (!visited.empty() && visited.front() == stroke.from) visited.erase(visited.begin());
        if (stroke.kills.empty()) return visited.empty() && promotion == stroke.promotion;
        return visited.size() == stroke.kills.size() && visited.back() == stroke.kills.back();
    }
};

/// XBoard omits the origin if only one piece could make the move. It decides that by the built-in
/// moves of each piece's image, which are not always the real ones.
bool looks_legal_to_xboard(const Stroke& stroke, const Canvas& canvas) {
    const Cell to = stroke.kills.empty() ? stroke.to : stroke.kills.front();
    const int files = to % 8 - stroke.from % 8;
    const int ranks = to / 8 - stroke.from / 8;
    const int distance = std::max(std::abs(files), std::abs(ranks));
    const bool is_straight = files == 0 || ranks == 0;
    const bool is_diagonal = std::abs(files) == std::abs(ranks);
    bool is_open = distance > 0 && (is_straight || is_diagonal);
    for (int step = 1; is_open && step < distance; ++step) {
        is_open = !canvas.has_piece(stroke.from + (to - stroke.from) / distance * step);
    }
    switch (to_upper(canvas.cells[stroke.from])) {
        case 'P': return files == 0 || canvas.has_piece(to) || canvas.en_passant_file == to % 8;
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
bool could_look_pinned(const Stroke& stroke, const Canvas& canvas) {
    const char own_king = canvas.has_piece_of(white, stroke.from) ? 'K' : 'k';
    for (Cell cell = 0; cell < cell_count; ++cell) {
        const int files = std::abs(cell % 8 - stroke.from % 8);
        const int ranks = std::abs(cell / 8 - stroke.from / 8);
        if (canvas.cells[cell] == own_king && (files == 0 || ranks == 0 || files == ranks))
            return true;
    }
    return false;
}

/// Keeps the moves for which `holds` is true. If there are none, keeps all and returns false.
template <class Predicate>
bool narrow_down(std::vector<Stroke>& strokes, Predicate holds) {
    if (std::none_of(strokes.begin(), strokes.end(), holds)) return false;
    std::erase_if(strokes, [&](const Stroke& stroke) { return !holds(stroke); });
    return true;
}

/// Returns the GUI moves that can come next, and that XBoard could have saved as `text`.
std::vector<Stroke> gui_moves_saved_as(const StrokeLog& log, std::string_view text) {
    if (text == "--") return {Stroke{}};
    const Canvas& canvas = log.canvas();
    const SavedPly ply(text, canvas.side_to_move);
    std::vector<Stroke> candidates;
    if (log.is_behind()) {
        if (ply.matches(log.owed().front(), canvas)) candidates.push_back(log.owed().front());
        return candidates;
    }
    for (const StrokeLog::Lead& lead : log.leads()) {
        // A human's pawn first reaches the last rank unpromoted, and a later ply promotes it.
        Stroke stroke = lead.stroke;
        if (ply.promotion == 0 && stroke.kills.empty()) stroke.promotion = 0;
        const auto is_same = [&](const Stroke& other) { return other.text() == stroke.text(); };
        if (ply.matches(stroke, canvas) &&
            std::none_of(candidates.begin(), candidates.end(), is_same)) {
            candidates.push_back(stroke);
        }
    }
    if (candidates.size() > 1 && narrow_down(candidates, [&](const Stroke& each) {
            return looks_legal_to_xboard(each, canvas);
        })) {
        narrow_down(candidates,
                    [&](const Stroke& each) { return !could_look_pinned(each, canvas); });
    }
    return candidates;
}

/// Whether the plies can follow `first`. The check stops at the next ambiguous ply.
bool can_follow(StrokeLog log, const Stroke& first, std::span<const std::string_view> plies) {
    log.receive(first);
    for (const std::string_view text : plies) {
        const std::vector<Stroke> candidates = gui_moves_saved_as(log, text);
        if (candidates.size() > 1) return true;
        if (candidates.empty() || !log.receive(candidates.front())) return false;
    }
    return true;
}

}  // namespace

StrokeLog log_from_gui_fen(const Game& game, std::string_view fen) {
    Canvas shown = picture_of(game);
    if (const auto saved = Canvas::from_rows(split_words(fen).front())) shown.cells = saved->cells;
    return {game, shown};
}

bool follow_saved_ply(StrokeLog& log, std::span<const std::string_view> plies) {
    std::vector<Stroke> candidates = gui_moves_saved_as(log, plies.front());
    if (candidates.size() > 1) {
        narrow_down(candidates,
                    [&](const Stroke& each) { return can_follow(log, each, plies.subspan(1)); });
    }
    if (candidates.size() > 1) {
        throw InputError(fmt::format("{} is ambiguous: it could be {} or {}", quote(plies.front()),
                                     candidates[0].text(), candidates[1].text()));
    }
    return !candidates.empty() && log.receive(candidates.front());
}

bool is_fixup_text(std::string_view text) {
    if (text == "--") return true;
    const std::vector<Cell> cells = SavedPly(text, white).cells;
    return text.find('@') == std::string_view::npos &&
           std::any_of(cells.begin(), cells.end(), [](Cell cell) { return cell / 8 % 9 == 0; });
}

bool is_saved_diagram(std::string_view comment) {
    return comment.starts_with("-------------- ") && comment.ends_with(" to play --------------");
}

}  // namespace riposte::xboard
