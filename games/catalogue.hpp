#pragma once
#include <foothold/kit/show.hpp>

/// The games that ship. Front ends know them only through this.
namespace foothold::games {

[[nodiscard]] std::span<const session::Show* const> catalogue();
/// By Game::name, in any letter case. The error lists the names.
[[nodiscard]] session::Result<const session::Show*> find(std::string_view name);

}  // namespace foothold::games
