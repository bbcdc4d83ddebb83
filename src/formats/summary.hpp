#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "formats/document/document.hpp"

namespace foothold::formats {

/// How often one thing occurs.
struct Tally {
    std::string name;
    std::int64_t count = 0;
};

struct LayerSummary {
    std::string name;           ///< With the groups around it: "group/name".
    std::string kind;           ///< "tiles", "IntGrid", "text" or "objects".
    bool is_grid = true;        ///< False for objects.
    std::int64_t nonempty = 0;  ///< Cells, or objects.
    /// For tiles, one for each tileset: "terrain: 0-3, 7". Otherwise one for each value, character or type.
    std::vector<Tally> contents;
};

struct LevelSummary {
    std::string name;
    int columns = 0;
    int rows = 0;
    int cell_width = 0;
    int cell_height = 0;
    Cell origin;                       ///< The editor's name for the top left cell.
    std::vector<LayerSummary> layers;  ///< In file order.
};

struct Summary {
    std::string format;  ///< "text", "Tiled" or "LDtk".
    std::vector<std::string> tilesets;
    std::vector<LevelSummary> levels;
};

/// What a person needs to know about a file to write its legend.
[[nodiscard]] Summary summarize(const Document& document);

}  // namespace foothold::formats
