#include "runner/show/scenery.hpp"

#include <array>

#include "runner/show/art.hpp"

namespace foothold::runner {
namespace {

constexpr Cell tile_size{cell_width / art_scale, cell_height / art_scale};
/// In pixels. The cave repeats beyond it.
constexpr Cell cave_size{32 * tile_size.x, 20 * tile_size.y};

/// From 0 to 1, rising and falling `waves` times across the cave and down it, and meeting itself at the
/// edges.
float swell(Cell pixel, Cell waves) {
    const Cell scaled{pixel.x * waves.x, pixel.y * waves.y};
    const auto corner = [&](int right, int down) {
        return scatter((scaled.x / cave_size.x + right) % waves.x, (scaled.y / cave_size.y + down) % waves.y,
                       waves.x) /
               65535.0F;
    };
    const auto ease = [](float from, float to, float share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    };
    const float across = static_cast<float>(scaled.x % cave_size.x) / cave_size.x;
    const float down = static_cast<float>(scaled.y % cave_size.y) / cave_size.y;
    return ease(ease(corner(0, 0), corner(1, 0), across), ease(corner(0, 1), corner(1, 1), across), down);
}

/// Ledges of rock at a few depths, each lit along its top.
scene::Frame paint_cave() {
    constexpr std::array<scene::Colour, 4> faces{{{20, 17, 42}, {25, 22, 52}, {30, 27, 62}, {35, 32, 72}}};
    constexpr std::array<scene::Colour, 4> rims{{{20, 17, 42}, {31, 28, 63}, {37, 35, 76}, {44, 43, 89}}};
    std::vector<std::uint8_t> ledges;
    for (int i = 0; i < cave_size.x * cave_size.y; ++i) {
        // Whole steps make the outlines craggy.
        const Cell pixel{i % cave_size.x / 4 * 4, i / cave_size.x / 2 * 2};
        const float height =
            0.62F * swell(pixel, {7, 6}) + 0.28F * swell(pixel, {17, 19}) + 0.1F * swell(pixel, {53, 31});
        ledges.push_back(static_cast<std::uint8_t>(std::clamp(height * 7 - 1.6F, 0.0F, 3.0F)));
    }
    scene::Bitmap cave{cave_size.x, cave_size.y, {}};
    for (std::size_t i = 0; i < ledges.size(); ++i) {
        const bool is_rim = ledges[i] > ledges[(i + ledges.size() - cave_size.x) % ledges.size()];
        cave.pixels.push_back((is_rim ? rims : faces)[ledges[i]]);
        if (!is_rim || scatter(static_cast<int>(i), 0) % 160 != 0) continue;
        const Cell foot{static_cast<int>(i) % cave_size.x, static_cast<int>(i) / cave_size.x};
        const scene::Frame& crystal = art().terrain.frame("crystal", scatter(foot.x, foot.y));
        // It lies wholly in rows that have been painted.
        stamp(cave, crystal, {foot.x - 6, foot.y - static_cast<int>(crystal.part.height)});
    }
    return frame_of(std::move(cave));
}

class Painter {
public:
    Painter(const Layout& layout, const Cells& cells)
        : layout_(layout),
          cells_(cells),
          bitmap_(scene::clear_bitmap((cells.right - cells.left) * tile_size.x,
                                      (cells.bottom - cells.top) * tile_size.y)) {}

    scene::Frame paint() && {
        static const scene::Frame cave = paint_cave();
        for (int y = -(cells_.top * tile_size.y % cave_size.y); y < bitmap_.height; y += cave_size.y) {
            for (int x = -(cells_.left * tile_size.x % cave_size.x); x < bitmap_.width; x += cave_size.x)
                stamp(bitmap_, cave, {x, y});
        }
        cells_.for_each([&](Cell cell) { paint_shadow(cell); });
        cells_.for_each([&](Cell cell) { paint_tile(cell); });
        return frame_of(std::move(bitmap_));
    }

private:
    /// Beyond the board is rock.
    [[nodiscard]] Tile tile_at(int x, int y) const {
        return x >= 0 && x < layout_.width && y >= 0 && y < layout_.height ? layout_.at(x, y) : Tile::solid;
    }

    [[nodiscard]] bool is_wall(int x, int y) const {
        const Tile tile = tile_at(x, y);
        return tile == Tile::brick || tile == Tile::false_brick || tile == Tile::solid;
    }

    [[nodiscard]] Cell corner_of(Cell cell) const {
        return {(cell.x - cells_.left) * tile_size.x, (cell.y - cells_.top) * tile_size.y};
    }

    void lay(std::string_view name, int index, Cell cell) {
        stamp(bitmap_, art().terrain.frame(name, index), corner_of(cell));
    }

    void paint_shadow(Cell cell) {
        if (!is_wall(cell.x, cell.y) ||
            (is_wall(cell.x + 1, cell.y) && is_wall(cell.x, cell.y + 1) && is_wall(cell.x + 1, cell.y + 1)))
            return;
        const Cell corner = corner_of(cell);
        stamp(bitmap_, art().terrain.frame("rock"), {corner.x + 3, corner.y + 4}, {20, 16, 40, 130});
    }

    void paint_tile(Cell cell) {
        const Tile tile = tile_at(cell.x, cell.y);
        if (is_wall(cell.x, cell.y)) paint_wall(cell, tile == Tile::solid ? "rock" : "brick");
        if (tile == Tile::ladder) lay("ladder", 0, cell);
        if (tile != Tile::rope) return;
        lay("rope", 0, cell);
        if (tile_at(cell.x - 1, cell.y) != Tile::rope) lay("peg", 0, cell);
        if (tile_at(cell.x + 1, cell.y) != Tile::rope) lay("peg", 1, cell);
    }

    void paint_wall(Cell cell, std::string_view name) {
        constexpr std::array<Cell, 4> sides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
        lay(name, scatter(cell.x, cell.y), cell);
        for (int side = 0; side < std::ssize(sides); ++side) {
            if (!is_wall(cell.x + sides[side].x, cell.y + sides[side].y)) lay("edge", side, cell);
        }
        if (!is_wall(cell.x, cell.y - 1) && scatter(cell.x, cell.y, 1) % 4 == 0)
            lay("moss", scatter(cell.x, cell.y, 2), cell);
    }

    const Layout& layout_;
    Cells cells_;
    scene::Bitmap bitmap_;
};

}  // namespace

Scenery::Scenery(const Layout& layout, const Cells& cells)
    : cells_(cells), picture_(Painter(layout, cells).paint()) {}

void draw_gold(Stage& stage, Cell cell, double seconds) {
    constexpr int beats_between_glints = 40;
    const int beat = (beats(seconds, 14) + scatter(cell.x, cell.y)) % beats_between_glints;
    const std::span<const scene::Frame> gold = art().things.frames("gold");
    stage.add(placed(gold[beat < std::ssize(gold) ? beat : 0], stage.at(cell)));
    const std::span<const scene::Frame> sparkle = art().things.frames("sparkle");
    if (const int late = beat - 3; late >= 0 && late < std::ssize(sparkle))
        stage.add(placed(sparkle[late], shifted(stage.at(cell), 5, 5)));
}

void reveal(Stage& stage, Cell cell, Tile tile) {
    if (tile == Tile::hidden_ladder)
        stage.add(placed(art().exit.frame("ladder"), stage.at(cell), false, ink::white.faded(0.45F)));
    if (tile == Tile::false_brick) stage.add(placed(art().terrain.frame("trapdoor"), stage.at(cell)));
}

}  // namespace foothold::runner
