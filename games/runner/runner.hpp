#pragma once
#include <foothold/kit/show.hpp>

/// Lode Runner.
namespace foothold::runner {

[[nodiscard]] const session::Game& game();
[[nodiscard]] const session::Show& show();

}  // namespace foothold::runner
