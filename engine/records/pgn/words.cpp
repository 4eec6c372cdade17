#include "engine/records/pgn/words.hpp"

#include <algorithm>
#include <array>

#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

struct PrintedForm {
    std::string_view printed;
    std::string_view plain;
};

constexpr auto printed_forms = std::to_array<PrintedForm>({
    {"♔", "K"},      {"♕", "Q"},      {"♖", "R"},      {"♗", "B"},      {"♘", "N"},
    {"♙", ""},       {"♚", "K"},      {"♛", "Q"},      {"♜", "R"},      {"♝", "B"},
    {"♞", "N"},      {"♟", ""},       {"\uFE0E", ""},  {"\uFE0F", ""},  {"\u2010", "-"},
    {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2015", "-"},
    {"\u2212", "-"}, {"…", "..."},    {"×", "x"},      {"½", "1/2"},    {"\u2044", "/"},
    {"†", "+"},      {"‡", "#"},      {"‼", "!!"},     {"⁇", "??"},     {"⁉", "!?"},
    {"⁈", "?!"},
});

struct GlyphSign {
    std::string_view sign;
    int glyph;
};

/// Signs are matched as suffixes, so a sign must come before its own suffixes.
constexpr auto glyph_signs = std::to_array<GlyphSign>({
    {"!!", 3},   {"??", 4},  {"!?", 5},   {"?!", 6},  {"!", 1},    {"?", 2},    {"□", 7},
    {"+/=", 14}, {"+=", 14}, {"=/+", 15}, {"=+", 15}, {"+/-", 16}, {"-/+", 17}, {"+--", 20},
    {"+-", 18},  {"-+", 19}, {"=/∞", 44}, {"=∞", 44}, {"=", 10},   {"∞", 13},   {"⩲", 14},
    {"⩱", 15},   {"±", 16},  {"∓", 17},   {"⨀", 22},  {"⊙", 22},   {"○", 26},   {"⟳", 32},
    {"↑", 36},   {"→", 40},  {"⯹", 44}, {"⇆", 132}, {"⇄", 132},  {"⨁", 138},  {"⊕", 138},
    {"∆", 140},  {"Δ", 140}, {"⌓", 142},
});

bool is_made_of(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

std::string to_plain_form(std::string_view word) {
    std::string plain(word);
    if (std::all_of(word.begin(), word.end(), [](char c) { return (c & 0x80) == 0; })) return plain;
    for (const PrintedForm& form : printed_forms) replace_all(plain, form.printed, form.plain);
    return plain;
}

/// Removes trailing signs and returns their glyphs. The first `kept` characters are never signs.
std::vector<int> take_glyph_signs(std::string_view& word, std::size_t kept) {
    std::vector<int> glyphs;
    while (word.size() > kept && !is_digit(word.back())) {
        const auto found = std::find_if(
            glyph_signs.begin(), glyph_signs.end(),
            [&](const GlyphSign& row) { return word.substr(kept).ends_with(row.sign); });
        if (found != glyph_signs.end()) {
            glyphs.insert(glyphs.begin(), found->glyph);
            word.remove_suffix(found->sign.size());
        } else if (word.ends_with("e.p.")) {
            word.remove_suffix(4);
        } else if (std::string_view("+#,.").find(word.back()) != std::string_view::npos) {
            word.remove_suffix(1);
        } else {
            break;
        }
    }
    return glyphs;
}

}  // namespace

WordParts split_word(std::string_view word) {
    constexpr std::string_view digits = "0123456789";
    WordParts parts;
    const std::string plain = to_plain_form(word);
    word = plain;
    if (word.starts_with('$') && word.size() > 1 && is_made_of(word.substr(1), digits)) {
        if (word.size() <= 4) parts.glyphs = {static_cast<int>(*to_integer(word.substr(1)))};
        return parts;
    }
    const std::size_t dots = std::min(word.find_first_not_of(digits), word.size());
    if ((dots == word.size() || word[dots] == '.') && word != "0000") {
        parts.number = word.substr(0, word.find_first_not_of('.', dots));
        word.remove_prefix(parts.number.size());
    }
    parts.glyphs = take_glyph_signs(word, word.starts_with("--") ? 2 : 0);
    if (word == "--" || (word != "ep" && !is_made_of(word, "+-/"))) parts.action = word;
    return parts;
}

std::optional<Result> to_result(std::string_view text) {
    if (text == "*") return Result::open;
    if (text.empty() || is_upper(text.front()) || is_lower(text.front())) return std::nullopt;
    std::string plain = to_plain_form(text);
    std::erase(plain, ' ');
    std::replace(plain.begin(), plain.end(), ':', '-');
    if (plain.ends_with('.')) plain.pop_back();
    if (plain == "1-0") return Result::white_wins;
    if (plain == "0-1") return Result::black_wins;
    if (plain == "1/2-1/2" || plain == "1/2" || plain == "0.5-0.5") return Result::draw;
    return std::nullopt;
}

std::optional<Result> to_forfeit_result(std::string_view text) {
    std::string plain = to_plain_form(text);
    std::erase(plain, ' ');
    if (plain.size() == 3 && is_made_of(plain.substr(1, 1), "/:-")) plain.erase(1, 1);
    if (plain == "+-") return Result::white_wins;
    if (plain == "-+") return Result::black_wins;
    return std::nullopt;
}

bool is_null_move(std::string_view action) {
    constexpr std::array<std::string_view, 6> forms = {"--", "Z0", "0000", "@@@@", "null", "pass"};
    return std::find(forms.begin(), forms.end(), action) != forms.end();
}

bool is_board(std::string_view word) {
    const auto slashes = std::count(word.begin(), word.end(), '/');
    if (word.find_first_of("{()") != std::string_view::npos) return false;
    constexpr std::size_t longest_move = std::string_view("Nb8xd7+/Hb8!?").size();
    return slashes > 2 || (slashes > 0 && word.size() > longest_move &&
                           word.find_first_of(".-=") == std::string_view::npos);
}

std::string normalize_comment(std::string_view text) {
    std::string normal;
    bool follows_blank_line = false;
    for (const std::string_view line : split(text, '\n')) {
        const std::string words = join(split_words(line));
        if (!words.empty() && !normal.empty()) normal += follows_blank_line ? "\n\n" : " ";
        normal += words;
        follows_blank_line = words.empty();
    }
    return normal;
}

}  // namespace riposte::pgn
