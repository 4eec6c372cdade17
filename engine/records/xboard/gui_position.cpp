#include "engine/records/xboard/gui_position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/records/xboard/army_pieces.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

constexpr int counter_track_length = 6;
constexpr int no_stones_file = 7;

char in_case_of(Color color, char letter) { return color == white ? letter : to_lower(letter); }

char gui_letter(const Variant& variant, const BoardView& view, Piece piece) {
    if (!view.armies) return variant.letter_of(piece);
    const Color color = color_of(piece);
    return in_case_of(color, army_piece((*view.armies)[color], kind_of(piece)).letter);
}

struct StoneCounter {
    Army army;
    int stones;
};

StoneCounter read_counter(const GuiBoard& gui_board, Color color) {
    std::vector<StoneCounter> found;
    for (int file = 0; file < 8; ++file) {
        for (const Army army : all_armies) {
            if (gui_board.gui_squares[outer_rank_square(color, file)] ==
                in_case_of(color, counter_letter(army))) {
                found.push_back({army, file < counter_track_length ? file + 1 : 0});
            }
        }
    }
    if (found.size() != 1) {
        throw InputError(fmt::format("{} needs one stone counter behind its back rank, not {}",
                                     color_name(color), found.size()));
    }
    return found.front();
}

/// Returns the letter that a Chess 2 FEN uses for the piece on that square.
char fen_letter(const GuiBoard& gui_board, GuiSquare gui_square,
                const std::array<StoneCounter, 2>& counters) {
    const Color color = gui_board.has_piece_of(white, gui_square) ? white : black;
    const Army army = counters[color].army;
    for (const Kind kind : {pawn, knight, bishop, rook, queen, king}) {
        if (army_piece(army, kind).letter == to_upper(gui_board.gui_squares[gui_square])) {
            return in_case_of(color, army_piece(Army::classic, kind).letter);
        }
    }
    throw InputError(fmt::format("the piece on {} is not of the {} army, which {} plays",
                                 gui_square_name(gui_square), army_token(army), color_name(color)));
}

/// XBoard counts the rank of Black's en passant square from the wrong edge, and Musketeer-Stockfish
/// lists unmoved pieces among the castling rights. Only in Chess960 is a file a right.
std::string state_fields(const Variant& variant, const std::vector<std::string_view>& fields) {
    std::vector<std::string> state = {"w", "-", "-", "0", "1"};
    std::copy(fields.begin() + 1, fields.begin() + std::min<int>(fields.size(), 6), state.begin());
    if (!variant.chess960) {
        std::erase_if(state[1], [](char c) { return to_lower(c) != 'k' && to_lower(c) != 'q'; });
    }
    if (state[1].empty()) state[1] = "-";
    if (state[0] == "w" && state[2].ends_with('8')) state[2].back() = '6';
    return join(state);
}

}  // namespace

char shown_letter(const Game& game, Piece piece) {
    return gui_letter(game.variant(), game.view(), piece);
}

GuiBoard gui_board_of(const Game& game) {
    const BoardView view = game.view();
    GuiBoard gui_board;
    gui_board.side_to_move = game.actor();
    gui_board.gui_squares.fill(GuiBoard::dark);
    for (const Square square : squares_of(all_squares)) {
        const Piece piece = view.squares[square];
        gui_board.gui_squares[to_gui_square(square)] =
            piece == no_piece ? GuiBoard::empty : gui_letter(game.variant(), view, piece);
    }
    for (const WaitingPiece& waiting : view.waiting) {
        if (waiting.gate == no_square) continue;
        gui_board.gui_squares[outer_rank_square(color_of(waiting.piece), file_of(waiting.gate))] =
            game.variant().letter_of(waiting.piece);
    }
    if (!view.armies) return gui_board;
    for (const Color color : colors) {
        std::fill_n(gui_board.gui_squares.begin() + outer_rank_square(color, 0),
                    counter_track_length, GuiBoard::empty);
        const int file = view.stones[color] == 0 ? no_stones_file : view.stones[color] - 1;
        gui_board.gui_squares[outer_rank_square(color, file)] =
            in_case_of(color, counter_letter((*view.armies)[color]));
    }
    return gui_board;
}

std::string gui_fen(const Game& game) {
    const std::string fen = game.fen();
    const auto fields = split_words(fen);
    // XBoard would take a Black move for a game under way, even during the set-up.
    const bool white_moves = game.actor() == white || game.phase() != Phase::move;
    return fmt::format("{} {} {} {} {} {}", gui_board_of(game).rows(), white_moves ? 'w' : 'b',
                       fields[2], fields[3], fields[4], fields[5]);
}

std::string gated_token(const Game& game, Action action) {
    std::string token = game.token(action);
    if (!game.variant().traits().has_gate_rows) return token;
    const ActionView move = game.describe(action);
    if (move.entering != no_piece && move.entry == move.from) {
        token += to_lower(game.variant().letter_of(move.entering));
    }
    return token;
}

Game game_from_gui_fen(const VariantPtr& variant, std::string_view fen) {
    const auto fields = split_words(fen);
    auto gui_board = fields.empty() ? std::nullopt : GuiBoard::from_rows(fields[0]);
    if (!gui_board) return {variant, fen};

    // The outer ranks hold waiting pieces, unless each side has an army to show there.
    if (!variant->traits().setup.is_per_side) {
        for (const Color color : colors) {
            auto* const outer_rank = gui_board->gui_squares.data() + outer_rank_square(color, 0);
            std::replace(outer_rank, outer_rank + 8, GuiBoard::empty, GuiBoard::dark);
        }
        return {variant, gui_board->rows() + ' ' + state_fields(*variant, fields)};
    }

    const std::array counters = {read_counter(*gui_board, white), read_counter(*gui_board, black)};
    for (const Square square : squares_of(all_squares)) {
        const GuiSquare gui_square = to_gui_square(square);
        if (gui_board->has_piece(gui_square))
            gui_board->gui_squares[gui_square] = fen_letter(*gui_board, gui_square, counters);
    }
    const std::string rows = gui_board->rows();
    const std::size_t first = rows.find('/') + 1;
    return {variant, fmt::format("{} {} {}{} {}{}", rows.substr(first, rows.rfind('/') - first),
                                 state_fields(*variant, fields), army_letter(counters[white].army),
                                 army_letter(counters[black].army), counters[white].stones,
                                 counters[black].stones)};
}

}  // namespace riposte::xboard
