#include "protocol/web/api/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/records/variant_detection.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::web {

void check_length(std::size_t plies, std::size_t limit) {
    if (plies > limit) {
        throw InputError(fmt::format("the game has {} actions, more than {}", plies, limit));
    }
}

int integer_field(const Json& object, const std::string& name, int min, int max) {
    const Json& value = object.at(name);
    if (!value.is_number_integer())
        throw InputError(fmt::format("{} must be a whole number", name));
    return static_cast<int>(parse_integer(value.dump(), name, min, max));
}

VariantPtr read_rules(const Json& start, const VariantCatalog& catalog) {
    VariantPtr variant = catalog.find(start.at("variant").get<std::string>());
    variant = with_rule(variant, &Variant::chess960, start.value("chess960", variant->chess960));
    return with_rule(variant, &Variant::check_forfeits_gate,
                     start.value("checkForfeitsGate", variant->check_forfeits_gate));
}

Game read_start(const Json& start, const VariantCatalog& catalog) {
    const VariantPtr variant = read_rules(start, catalog);
    const Json& fen = start.at("fen");
    return fen.is_null() ? Game(variant) : Game(variant, fen.get<std::string>());
}

Json start_json(const Game& game) {
    const Variant& variant = game.variant();
    return {{"variant", variant.name},
            {"chess960", variant.chess960},
            {"checkForfeitsGate", variant.check_forfeits_gate},
            {"fen", game.has_standard_start() ? Json() : Json(game.start_fen())}};
}

Game read_game(const Json& game, const VariantCatalog& catalog) {
    Game result = read_start(game, catalog);
    check_length(game.at("tokens").size());
    for (const Json& token : game.at("tokens")) result.play(result.parse(token.get<std::string>()));
    return result;
}

}  // namespace riposte::web
