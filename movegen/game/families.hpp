// Internal: the list of rule families, and the dispatch on it.
#pragma once

#include <array>
#include <cstddef>
#include <variant>

#include "movegen/chess/family.hpp"
#include "movegen/chess2/family.hpp"
#include "movegen/game/rule_family.hpp"

namespace riposte {

template <RuleFamily... Types>
struct FamilyList {
    using Position = std::variant<typename Types::Position...>;
    static constexpr std::array<Family, sizeof...(Types)> ids = {Types::id...};
    static constexpr std::array<std::variant<Types...>, sizeof...(Types)> types = {Types{}...};
};

/// In the order of `enum Family`. A new family adds its type here and its name there.
using Families = FamilyList<chess::FamilyType, chess2::FamilyType>;

using AnyPosition = Families::Position;

/// Calls `function` with a value of the family's type.
template <class Function>
auto with_family(Family family, Function function) {
    return std::visit(function, Families::types.at(static_cast<std::size_t>(family)));
}

}  // namespace riposte
