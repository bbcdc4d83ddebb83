#pragma once
#include <foothold/kit/sound.hpp>

#include "carts/rules/state.hpp"

namespace foothold::carts {

/// Adds what the driver of one cart hears in a step.
void hear(const State& before, const State& after, std::size_t seat,
          std::vector<const scene::Sound*>& sounds);

}  // namespace foothold::carts
