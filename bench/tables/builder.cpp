#include "bench/tables/builder.hpp"

#include <fmt/format.h>

#include "bench/support/durable_file.hpp"
#include "bench/support/output_file.hpp"
#include "eval/tablebase/table_file.hpp"
#include "eval/tablebase/verifier.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tables {
namespace {

using Kinds = std::array<std::vector<Kind>, 2>;

/// Takes the endgame's own musketeers first, and completes the pair from `others`.
std::optional<std::array<Kind, 2>> choose_pair(const Variant& variant, const Kinds& sides,
                                               const std::vector<Kind>& others) {
    std::vector<Kind> pair;
    for (const auto& kinds : {sides[white], sides[black], others}) {
        for (const Kind kind : kinds) {
            if ((variant.reserves & kind_bit(kind)) != 0 && std::ranges::count(pair, kind) == 0) {
                pair.push_back(kind);
            }
        }
    }
    const bool may_be_twins = others.size() == 2 && others[0] == others[1];
    if (pair.size() == 1 && may_be_twins) pair.push_back(pair[0]);
    return pair.size() == 2 ? std::optional(std::array{pair[0], pair[1]}) : std::nullopt;
}

NamedEndgame make_endgame(const Variant& variant, const Kinds& sides,
                          std::array<Kind, 2> reserves) {
    chess::Setup setup{.reserves = {.kinds = reserves}};
    setup.squares[e1] = make_piece(white, king);
    setup.squares[e8] = make_piece(black, king);
    const chess::Position game(variant, setup);
    std::array<std::string, 2> names = {"K", "K"};
    std::vector<tablebase::MaterialPiece> pieces;
    for (const Color color : colors) {
        for (const Kind kind : sides[color]) {
            names[color] += variant.pieces[kind].letter;
            pieces.push_back(
                {color, tablebase::piece_rules(variant, kind, game.promotions(color)), 0});
        }
    }
    return {join(names, "v"), game, tablebase::Material(std::move(pieces))};
}

/// Keeps the original colours, because the two sides' pawns may promote differently.
NamedEndgame successor_of(const NamedEndgame& endgame, const tablebase::Material& next) {
    Kinds sides;
    for (const tablebase::MaterialPiece& piece : next.pieces()) {
        const bool is_swapped = next.is_flipped() != endgame.material.is_flipped();
        sides[is_swapped ? ~piece.color : piece.color].push_back(piece.rules->kind);
    }
    return make_endgame(endgame.game.variant(), sides, endgame.game.reserves().kinds);
}

constexpr FileFormat tablebase_format = {
    "a Riposte tablebase", [](std::string_view start) { return start.starts_with("RiposteE"); }};

tablebase::TablePtr load_existing(const std::filesystem::path& path,
                                  const tablebase::Material& material) {
    try {
        tablebase::TablePtr table = tablebase::load_table(path);
        if (table->header().id.signature != material.signature() ||
            table->header().shape != tablebase::Shape::of(material)) {
            throw InputError(fmt::format("{} is the tablebase of another endgame", path.string()));
        }
        return table;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}. {}", error.what(), repair_advice));
    }
}

std::string signature_suffix(const std::string& file_name) {
    return file_name.substr(file_name.rfind('-') + 1);
}

}  // namespace

std::vector<NamedEndgame> endgames_named(const Variant& variant, std::string_view name,
                                         const std::vector<std::string>& pairs) {
    const VariantTraits traits = variant.traits();
    if (!traits.is_won_only_by_mate) {
        throw InputError(fmt::format(
            "{} has no tablebases: they need a game that is won only by mate", variant.name));
    }
    const Kinds sides = tablebase::read_material_name(variant, name);
    if (!traits.has_reserves()) return {make_endgame(variant, sides, {no_kind, no_kind})};

    std::vector<std::vector<Kind>> choices;
    choices.reserve(pairs.size());
    for (const std::string& pair : pairs) {
        choices.push_back({variant.find_kind(pair[0]).value(), variant.find_kind(pair[1]).value()});
    }
    if (traits.has_hand) {
        choices = {{static_cast<Kind>(lowest(variant.reserves)),
                    static_cast<Kind>(highest(variant.reserves))}};
    } else if (pairs.empty()) {
        const auto [first, second] = variant.refusal_pair;
        choices = {{}, {first}, {second}, {first, second}};
    }
    std::vector<NamedEndgame> found;
    for (const std::vector<Kind>& choice : choices) {
        if (const auto pair = choose_pair(variant, sides, choice)) {
            found.push_back(make_endgame(variant, sides, *pair));
            if (pairs.empty()) break;
        }
    }
    if (!found.empty()) return found;
    throw InputError(fmt::format("the musketeers in {} do not belong to {}", quote(name),
                                 pairs.empty() ? "one pair" : "any pair in --pieces"));
}

std::string summary_line(const NamedEndgame& endgame, const tablebase::Table& table) {
    std::string text = endgame.name + ':';
    int longest = 0;
    for (const Color color : colors) {
        const tablebase::TableStats& stats =
            table.header().stats[color ^ int{endgame.material.is_flipped()}];
        const auto percent = [&stats](std::uint64_t part) {
            return 100 * static_cast<double>(part) / static_cast<double>(stats.positions);
        };
        text +=
            fmt::format(" {} to move wins {:.2f}% within {} and draws {:.2f}%;", color_name(color),
                        percent(stats.wins), stats.longest_win, percent(stats.draws));
        longest = std::max(longest, stats.longest_win);
    }
    return fmt::format("{} longest mate {}", text, longest);
}

Builder::Builder(Settings settings) : settings_(std::move(settings)) {
    create_folder(settings_.folder);
    for (const auto& entry : std::filesystem::directory_iterator(settings_.folder)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with('.')) existing_[signature_suffix(name)] = entry.path();
    }
}

void Builder::build(const NamedEndgame& endgame) {
    const tablebase::Material& material = endgame.material;
    if (finished_.contains(material.signature())) return;
    for (const tablebase::Material& next : material.successors())
        build(successor_of(endgame, next));
    // Load from disk each time, so that memory holds only what one tablebase needs.
    const auto load = [this](const tablebase::Material& next) {
        return tablebase::load_table(finished_.at(next.signature()));
    };

    const std::string name = tablebase::file_name_of(material);
    const auto [found, is_new] =
        existing_.try_emplace(signature_suffix(name), settings_.folder / name);
    const std::filesystem::path& path = found->second;
    if (is_new) {
        const auto on_progress = [&](tablebase::GeneratorProgress progress) {
            if (settings_.on_progress) settings_.on_progress(endgame, progress);
        };
        write_output(path, tablebase_format,
                     write_table(*generate_table(material, load, settings_.threads, on_progress)));
    }
    const tablebase::TablePtr table = load_existing(path, material);
    finished_[material.signature()] = path;

    std::optional<std::string> wrong;
    if (settings_.verifies) {
        const auto set = std::make_shared<tablebase::TableSet>();
        set->add(table);
        for (const tablebase::Material& next : material.successors()) set->add(load(next));
        wrong = find_wrong_value(endgame.game, material, set, settings_.threads);
    }
    if (settings_.on_table) settings_.on_table(endgame, *table, wrong);
}

}  // namespace riposte::tables
