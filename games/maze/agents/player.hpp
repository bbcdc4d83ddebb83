#pragma once
#include <foothold/kit/show.hpp>

namespace foothold::maze {

/// The four headings in their order, then the throw.
[[nodiscard]] std::vector<session::Control> controls();

/// Of the directions that are held, he takes the newest that is open. A tap counts for the next cell or so,
/// so that a turn can be asked for a little early.
[[nodiscard]] std::unique_ptr<session::Agent> make_player(const session::Pad& pad);

}  // namespace foothold::maze
