#pragma once
#include <optional>

#include "runner/rules/layout.hpp"

/// The rows of one level as a person typed them. docs/runner-files.md gives the rules.
namespace foothold::runner {

struct GridSize {
    int width = 0;
    int height = 0;
};

/// A way of spelling cells.
struct Alphabet {
    std::string_view symbols;  ///< In the order of Tile. A space stands for a tile that it lacks.
    std::string_view legend;   ///< For messages.
    GridSize usual;            ///< A grid this wide is expected to be this high.
};

inline constexpr Alphabet own_alphabet{
    tile_symbols,
    ". or space empty, # brick, @ solid, H ladder, - rope, X false brick, S hidden ladder, $ gold, "
    "0 (zero) guard, & runner",
    {classic_width, classic_height}};

/// That of the Video Game Level Corpus.
inline constexpr Alphabet vglc_alphabet{
    ".bB#-  GEM",
    ". empty, b brick, B solid, # ladder, - rope, G gold, E guard, M runner (this is a VGLC file)",
    {32, 22}};

struct TypedGrid {
    std::string_view name;
    std::string_view start;               ///< Where the level begins in its source.
    std::vector<std::string_view> lines;  ///< Views into the source, with blank lines and without comments.
    std::optional<GridSize> stated_size;
};

struct Grid {
    Layout layout;
    std::vector<std::string_view> rows;  ///< Those of the lines that proved to be rows.
};

/// Refuses whatever could be read in two ways.
[[nodiscard]] formats::Result<Grid> read_grid(const formats::Source& source, const TypedGrid& typed,
                                              const Alphabet& alphabet);

}  // namespace foothold::runner
