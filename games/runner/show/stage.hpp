#pragma once
#include <foothold/kit/scene.hpp>

#include "runner/rules/actors.hpp"

/// Where things are. A *position* is in the rules' units from the board's top left corner.
namespace foothold::runner {

[[nodiscard]] constexpr Point position_of(Cell cell) {
    return {(cell.x + 0.5F) * cell_width, (cell.y + 0.5F) * cell_height};
}

[[nodiscard]] inline Point position_of(const Actor& actor) {
    const Point centre = position_of(actor.cell());
    return {centre.x + actor.dx, centre.y + actor.dy};
}

[[nodiscard]] constexpr Point shifted(Point point, float across, float down) {
    return {point.x + across, point.y + down};
}

/// A block of cells. The right and bottom sides lie outside it.
struct Cells {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] bool holds(const Cells& other) const {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }
    [[nodiscard]] Box box() const {
        return {static_cast<float>(left * cell_width), static_cast<float>(top * cell_height),
                static_cast<float>((right - left) * cell_width),
                static_cast<float>((bottom - top) * cell_height)};
    }
    /// In reading order.
    void for_each(auto visit) const {
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) visit(Cell{x, y});
        }
    }
};

/// The part of a board that is in sight, and the figures drawn on it so far.
struct Stage {
    Cells cells;
    Point origin;  ///< Where the board's corner is in the scene.
    scene::Figures figures;

    [[nodiscard]] Point at(Point position) const { return shifted(position, origin.x, origin.y); }
    [[nodiscard]] Point at(Cell cell) const { return at(position_of(cell)); }
    [[nodiscard]] Box box_of(const Cells& block) const {
        const Box box = block.box();
        return {box.x + origin.x, box.y + origin.y, box.width, box.height};
    }
    [[nodiscard]] Box box_of(Cell cell) const { return scene::centred_on(at(cell), cell_width, cell_height); }
    void add(auto figure) { figures.emplace_back(std::move(figure)); }
};

}  // namespace foothold::runner
