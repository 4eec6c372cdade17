#include "movegen/game/families.hpp"

#include <algorithm>

namespace riposte {

static_assert(std::is_sorted(Families::ids.begin(), Families::ids.end()));

VariantTraits Variant::traits() const {
    return with_family(family, [this](auto type) { return type.traits(*this); });
}

bool Variant::needs_chess960(std::string_view fen) const {
    return with_family(family, [&](auto type) { return type.needs_chess960(*this, fen); });
}

}  // namespace riposte
