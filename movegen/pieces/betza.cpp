#include "movegen/pieces/betza.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "movegen/pieces/fairy_stockfish_moves.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

struct Atom {
    char letter;
    int long_side;
    int short_side;
    bool rides = false;
};

/// K and Q are two rows each.
constexpr std::array<Atom, 17> atoms = {{
    {'W', 1, 0},
    {'F', 1, 1},
    {'D', 2, 0},
    {'N', 2, 1},
    {'A', 2, 2},
    {'H', 3, 0},
    {'C', 3, 1},
    {'L', 3, 1},
    {'Z', 3, 2},
    {'J', 3, 2},
    {'G', 3, 3},
    {'R', 1, 0, true},
    {'B', 1, 1, true},
    {'K', 1, 0},
    {'K', 1, 1},
    {'Q', 1, 0, true},
    {'Q', 1, 1, true},
}};

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

/// A pair of direction modifiers. A single letter counts as doubled.
using Direction = std::array<char, 2>;

/// Adjacent letters form a pair if they are equal, or if one is vertical and the other horizontal.
std::vector<Direction> directions_in(std::string_view modifiers, bool may_cross) {
    constexpr std::string_view vertical = "fbvh";
    constexpr std::string_view horizontal = "lrsh";
    std::vector<Direction> directions;
    for (std::size_t at = 0; at < modifiers.size(); ++at) {
        const char first = modifiers[at];
        if (!is_one_of(first, vertical) && !is_one_of(first, horizontal)) continue;
        const char second = at + 1 < modifiers.size() ? modifiers[at + 1] : ' ';
        const bool crosses = (is_one_of(first, vertical) && is_one_of(second, horizontal)) ||
                             (is_one_of(first, horizontal) && is_one_of(second, vertical));
        const bool is_pair = second == first || (crosses && may_cross);
        directions.push_back({first, is_pair ? second : first});
        at += is_pair ? 1 : 0;
    }
    return directions;
}

/// One of a knight's eight moves. For other atoms some of the eight coincide.
struct Octant {
    bool is_steep;
    bool is_forward;
    bool is_right;

    Offset step(const Atom& atom) const {
        return {(is_steep ? atom.short_side : atom.long_side) * (is_right ? 1 : -1),
                (is_steep ? atom.long_side : atom.short_side) * (is_forward ? 1 : -1)};
    }

    /// The second letter gives the long leg of the move, and the first the short leg.
    bool lies_in(Direction direction) const {
        const auto [first, second] = direction;
        const char vertical = is_forward ? 'f' : 'b';
        const char horizontal = is_right ? 'r' : 'l';
        if (first == 'h') return second == (is_steep == (is_forward == is_right) ? 'r' : 'l');
        if (second == 'h') return first == vertical || first == horizontal;
        const bool goes =
            is_steep ? second == vertical || second == 'v' : second == horizontal || second == 's';
        return goes && (first == second || first == (is_steep ? horizontal : vertical));
    }
};

bool is_straight(const Atom& atom) { return atom.short_side == 0 && !is_one_of(atom.letter, "KQ"); }

/// Those of the atom's steps that lie in any of the directions, or all if none is given.
std::vector<Offset> steps_of(const Atom& atom, const std::vector<Direction>& directions) {
    std::vector<Offset> steps;
    for (int bits = 0; bits < 8; ++bits) {
        const Octant octant{(bits & 4) == 0, (bits & 2) == 0, (bits & 1) != 0};
        const auto holds = [octant](Direction direction) { return octant.lies_in(direction); };
        if (directions.empty() || std::ranges::any_of(directions, holds)) {
            steps.push_back(octant.step(atom));
        }
    }
    return steps;
}

/// Everything in a component except its step.
MoveComponent component_of(const Atom& atom, std::string_view modifiers, std::optional<int> range) {
    const auto says = [modifiers](char modifier) { return is_one_of(modifier, modifiers); };
    MoveComponent component{.step = {},
                            .motion = says('n') ? Motion::lame : Motion::leap,
                            .moves = says('m') || !says('c'),
                            .captures = (says('c') || !says('m')) && !says('i'),
                            .is_first_move = says('i')};
    if (says('p') || says('g')) {
        const bool stops_short = range ? range == 1 : says('g');
        component.motion = stops_short ? Motion::grasshop : Motion::hop;
        component.range =
            stops_short ? MoveComponent::no_limit : range.value_or(MoveComponent::no_limit);
    } else if (atom.rides || range) {
        component.motion = Motion::ride;
        component.range = range.value_or(MoveComponent::no_limit);
    }
    return component;
}

/// Whether both are leaps, both rides or both hops, in the same direction.
bool overlap_in_direction(const MoveComponent& a, const MoveComponent& b) {
    const auto group_of = [](Motion motion) {
        return motion == Motion::lame       ? Motion::leap
               : motion == Motion::grasshop ? Motion::hop
                                            : motion;
    };
    return a.step == b.step && a.is_first_move == b.is_first_move &&
           group_of(a.motion) == group_of(b.motion);
}

/// Whether `later` has fewer moves than the component that it replaces.
bool is_weaker(const MoveComponent& later, const MoveComponent& earlier) {
    return later.range < earlier.range ||
           (later.motion != earlier.motion &&
            (later.motion == Motion::lame || later.motion == Motion::grasshop));
}

class BetzaReader {
public:
    explicit BetzaReader(std::string_view betza) : betza_(betza), rest_(betza) {}

    std::vector<MoveComponent> read() {
        if (rest_.empty()) refuse("it is empty");
        while (!rest_.empty()) read_term();
        return components_;
    }

    /// After `read`: the terms that do not do what they seem to.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    void note(std::string text) {
        if (std::ranges::count(notes_, text) == 0) notes_.push_back(std::move(text));
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw InputError(fmt::format("Betza {}: {}", quote(betza_), cause));
    }

    std::string_view take_while(bool (*is_wanted)(char)) {
        const std::string_view run(rest_.begin(),
                                   std::find_if_not(rest_.begin(), rest_.end(), is_wanted));
        rest_.remove_prefix(run.size());
        return run;
    }

    std::string_view take_modifiers() {
        const std::string_view modifiers = take_while(is_lower);
        for (const char modifier : modifiers) {
            if (!is_one_of(modifier, "fblrsvhmcpgni")) {
                refuse(fmt::format("the modifier '{}' is not supported", modifier));
            }
        }
        return modifiers;
    }

    std::optional<int> take_range(char letter, std::string_view modifiers) {
        const bool is_doubled = rest_.starts_with(letter);
        if (is_doubled) rest_.remove_prefix(1);
        const std::string_view digits = take_while(is_digit);
        if (digits.size() > 1) refuse(fmt::format("the range {} is too long", digits));
        if (is_doubled && !digits.empty()) {
            refuse(fmt::format("programs disagree on {0}{0}{1}: write {0}{1}", letter, digits));
        }
        if (digits.empty()) {
            // A grasshopper rides anyway, and a range would make a plain hopper of it.
            const bool is_endless = is_doubled && !is_one_of('g', modifiers);
            return is_endless ? std::optional(MoveComponent::no_limit) : std::nullopt;
        }
        return digits == "0" ? MoveComponent::no_limit
                             : std::min(digits[0] - '0', MoveComponent::no_limit);
    }

    void read_term() {
        const std::string_view start = rest_;
        const std::string_view modifiers = take_modifiers();
        if (rest_.empty()) refuse("it ends with a modifier");
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        if (std::ranges::count(atoms, letter, &Atom::letter) == 0) {
            refuse(fmt::format("{} is not a supported atom", quote({&letter, 1})));
        }
        const std::optional<int> range = take_range(letter, modifiers);
        const std::string_view term = start.substr(0, start.size() - rest_.size());
        for (const Atom& atom : atoms) {
            if (atom.letter == letter) add_term(term, atom, modifiers, range);
        }
    }

    void add_term(std::string_view term, const Atom& atom, std::string_view modifiers,
                  std::optional<int> range) {
        MoveComponent component = component_of(atom, modifiers, range);
        if (!component.moves && !component.captures) refuse("a first move cannot capture");
        const std::vector<Direction> directions = directions_in(modifiers, !is_straight(atom));
        const std::vector<Offset> steps = steps_of(atom, directions);
        for (const Offset step : steps) {
            component.step = step;
            add(component, term);
        }
        for (const Direction& direction : directions) {
            // On a straight atom "fh" is split into f, which is enough, and h.
            if ((steps.empty() || !is_straight(atom)) && steps_of(atom, {direction}).empty()) {
                const std::size_t length = direction[0] == direction[1] ? 1 : 2;
                note(fmt::format("in {}, {} names no direction, so it gives no move", term,
                                 std::string_view(direction.data(), length)));
            }
        }
        const bool hops = component.motion == Motion::hop || component.motion == Motion::grasshop;
        if (hops && is_one_of('n', modifiers) && !atom.rides &&
            term.size() == modifiers.size() + 1) {
            note(fmt::format(
                "the n in {} has no effect here, but spoils the hop in Fairy-Stockfish", term));
        }
    }

    /// A later term replaces an earlier one in the same direction, as in Fairy-Stockfish.
    void add(const MoveComponent& component, std::string_view term) {
        for (MoveComponent& earlier : components_) {
            if (!overlap_in_direction(earlier, component)) continue;
            const bool overlaps =
                (earlier.moves && component.moves) || (earlier.captures && component.captures);
            if (overlaps && is_weaker(component, earlier)) {
                note(
                    fmt::format("{} replaces an earlier term in the same direction, so the piece "
                                "loses moves; write {} first to keep them",
                                term, term));
            }
            earlier.moves &= !component.moves;
            earlier.captures &= !component.captures;
        }
        std::erase_if(components_,
                      [](const MoveComponent& old) { return !old.moves && !old.captures; });
        components_.push_back(component);
    }

    std::string_view betza_;
    std::string_view rest_;
    std::vector<MoveComponent> components_;
    std::vector<std::string> notes_;
};

}  // namespace

std::vector<MoveComponent> read_betza(std::string_view betza) { return BetzaReader(betza).read(); }

std::vector<std::string> betza_notes(std::string_view betza) {
    BetzaReader reader(betza);
    const std::vector<MoveComponent> components = reader.read();
    std::vector<std::string> notes = reader.notes();
    if (const auto difference = fairy_stockfish_difference(components))
        notes.push_back(*difference);
    for (std::string& note : notes) note = fmt::format("Betza {}: {}", quote(betza), note);
    return notes;
}

char atom_of(Offset step) {
    const auto [short_side, long_side] = std::minmax({std::abs(step.files), std::abs(step.ranks)});
    for (const Atom& atom : atoms) {
        if (atom.long_side == long_side && atom.short_side == short_side) return atom.letter;
    }
    return '?';
}

}  // namespace riposte
