#pragma once
#include <foothold/kit/show.hpp>

/// A top-down game whose monsters are each only a script for the behaviour VM. See docs/maze.md.
namespace foothold::maze {

[[nodiscard]] const session::Game& game();
[[nodiscard]] const session::Show& show();

}  // namespace foothold::maze
