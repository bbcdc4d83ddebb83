#pragma once
#include <foothold/kit/art.hpp>

#include "runner/rules/layout.hpp"
#include "runner/show/stage.hpp"

namespace foothold::runner {

/// All that stays still in a block of cells, as one bitmap: the cave behind, walls, ladders and ropes. False
/// brick is brick in it, and hidden ladders are left out.
class Scenery {
public:
    Scenery() = default;
    Scenery(const Layout& layout, const Cells& cells);

    [[nodiscard]] const Cells& cells() const { return cells_; }
    void draw(Stage& stage) const { stage.add(picture_.in(stage.box_of(cells_))); }

private:
    Cells cells_;
    scene::Frame picture_;
};

/// Gold, which glints now and then.
void draw_gold(Stage& stage, Cell cell, double seconds);
/// Makes a false brick or a hidden ladder plain, for a designer. Other tiles have nothing to reveal.
void reveal(Stage& stage, Cell cell, Tile tile);

}  // namespace foothold::runner
