#include "runner/rules/board.hpp"

namespace foothold::runner {
namespace {

Word Terrain::*plane_of(Tile tile, bool is_exit_open) {
    switch (tile) {
        case Tile::brick:
            return &Terrain::brick;
        case Tile::solid:
            return &Terrain::solid;
        case Tile::ladder:
            return &Terrain::ladder;
        case Tile::rope:
            return &Terrain::rope;
        case Tile::false_brick:
            return &Terrain::false_brick;
        case Tile::hidden_ladder:
            return is_exit_open ? &Terrain::ladder : &Terrain::hidden_ladder;
        default:
            return nullptr;
    }
}

std::vector<Terrain> terrain_of(const Layout& layout, int words_in_row, bool is_exit_open) {
    std::vector<Terrain> terrain(static_cast<std::size_t>(words_in_row) * (layout.height + 2),
                                 Terrain{.solid = ~Word{0}});
    for (int y = 0; y < layout.height; ++y) {
        for (int x = 0; x < layout.width; ++x) {
            const Spot spot = spot_of(x, y, words_in_row);
            terrain[spot.word].solid &= ~spot.bit;
            if (const auto plane = plane_of(layout.at(x, y), is_exit_open))
                terrain[spot.word].*plane |= spot.bit;
        }
    }
    for (Terrain& own : terrain) own.filled = own.brick | own.solid | own.ladder | own.rope | own.false_brick;

    const Word last_columns = (Word{1} << (layout.width % word_bits)) - 1;
    for (int y = 0; y < layout.height; ++y) {
        Terrain* row = &terrain[spot_of(0, y, words_in_row).word];
        for (int i = 0; i < words_in_row; ++i) {
            const Terrain& below = row[i + words_in_row];
            row[i].floored = below.brick | below.solid;
            row[i].firm_below = row[i].floored | below.ladder;
        }
        const auto ledges = [&](int i) -> Word {
            if (i < 0 || i == words_in_row) return 0;
            return (row[i].rope | row[i].firm_below) & (i == words_in_row - 1 ? last_columns : ~Word{0});
        };
        for (int i = 0; i < words_in_row; ++i) {
            row[i].side_exit = ledges(i) << 1U | ledges(i - 1) >> (word_bits - 1) | ledges(i) >> 1U |
                               ledges(i + 1) << (word_bits - 1);
        }
    }
    return terrain;
}

}  // namespace

Board::Board(const Layout& layout)
    : width_(layout.width),
      height_(layout.height),
      words_in_row_(layout.width / word_bits + 1),
      terrain_{terrain_of(layout, words_in_row_, false), terrain_of(layout, words_in_row_, true)} {}

}  // namespace foothold::runner
