// Internal: the variants that every build knows.
#pragma once

#include <vector>

#include "movegen/variants/variant.hpp"

namespace riposte {

const std::vector<VariantPtr>& builtin_variants();

}  // namespace riposte
