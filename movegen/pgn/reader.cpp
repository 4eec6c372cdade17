#include <fmt/format.h>

#include <algorithm>

#include "movegen/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

VariantPtr with_rule(const VariantPtr& variant, bool Variant::*rule, bool value) {
    if ((*variant).*rule == value) return variant;
    Variant changed = *variant;
    changed.*rule = value;
    return std::make_shared<const Variant>(std::move(changed));
}

/// Takes the spellings of other programs too, such as "Chess 960" and "From Position".
VariantPtr named_variant(std::string_view name, const VariantCatalog& catalog) {
    const std::string squeezed = lowercase(join(split_words(name), ""));
    if (squeezed == "fischerrandom") return catalog.find("fischerandom");
    if (squeezed == "fromposition") return catalog.find("chess");
    for (const std::string& known : catalog.names()) {
        if (squeezed == known || squeezed == known + "chess") return catalog.find(known);
    }
    return catalog.find(trim(name));
}

VariantPtr with_tagged_rule(const VariantPtr& variant, bool Variant::*rule, const Tags& tags,
                            std::string_view name) {
    const auto value = find_tag(tags, name);
    if (!value) return variant;
    const std::string word = lowercase(trim(*value));
    if (word != "1" && word != "0" && word != "true" && word != "false") {
        throw InputError(fmt::format("the {} tag must be 1 or 0, not {}", name, quote(*value)));
    }
    return with_rule(variant, rule, word == "1" || word == "true");
}

Game starting_game(const Tags& tags, const VariantCatalog& catalog, const VariantPtr& untagged) {
    const std::string name = find_tag(tags, "Variant").value_or("");
    const std::optional<std::string> fen = find_tag(tags, "FEN");
    if (!fen && find_tag(tags, "SetUp") == "1") throw InputError("SetUp is 1, but FEN is missing");

    VariantPtr variant = untagged;
    const std::string_view shown = fen ? variant_name_for_fen(*fen) : "chess";
    if (!trim(name).empty()) {
        variant = named_variant(name, catalog);
    } else if (!untagged || (shown != "chess" && untagged->name == "chess")) {
        variant = catalog.find(shown);
    }
    variant = with_tagged_rule(variant, &Variant::chess960, tags, "Chess960");
    variant = with_tagged_rule(variant, &Variant::check_forfeits_gate, tags, "CheckForfeitsGate");
    return fen ? Game(variant, *fen) : Game(variant);
}

void play_word(Game& game, std::string_view word) {
    const Action action = game.parse_san(word);
    if (action.type() == ActionType::sealed) {
        throw InputError(fmt::format("{} hides a choice that a record must show", quote(word)));
    }
    game.play(action);
}

}  // namespace

Record replay(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged) {
    std::size_t line = text.line;
    try {
        Record record{starting_game(text.tags, catalog, untagged), text.tags, text.result,
                      text.comments};
        std::erase_if(record.tags, [](const Tag& tag) { return is_derived_tag(tag.name); });
        for (const Word& word : text.words) {
            line = word.line;
            play_word(record.game, word.text);
        }
        return record;
    } catch (const InputError& error) {
        fail_at(line, error.what());
    }
}

std::vector<Record> read(std::string_view text, const VariantCatalog& catalog,
                         const VariantPtr& untagged) {
    std::vector<Record> records;
    Scanner scanner(text);
    while (const auto game = scanner.next()) records.push_back(replay(*game, catalog, untagged));
    return records;
}

}  // namespace riposte::pgn
