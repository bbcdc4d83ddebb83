#include "runner/files/apple_disk.hpp"

#include <fmt/format.h>

#include "runner/files/words.hpp"
#include "runner/rules/layout.hpp"

namespace foothold::runner {
namespace {

constexpr std::size_t sector_bytes = 256;
constexpr std::size_t sectors_in_track = 16;
constexpr std::size_t first_sector = 3 * sectors_in_track;
constexpr std::size_t slots = 10 * sectors_in_track;  ///< A sector for each level.

enum class Order : std::uint8_t { dos, prodos };

/// ProDOS order reverses the sectors of each track, apart from the first and the last.
std::string_view cells_in(std::string_view disk, std::size_t slot, Order order) {
    constexpr std::size_t last = sectors_in_track - 1;
    const std::size_t sector = slot % sectors_in_track;
    if (order == Order::prodos && sector != 0 && sector != last) slot = slot - sector + (last - sector);
    return disk.substr((first_sector + slot) * sector_bytes, classic_width * classic_height / 2);
}

/// None for a slot that is unused, or holds something else, such as part of the program.
std::optional<Layout> layout_in(std::string_view cells) {
    Layout layout{classic_width, classic_height};
    for (const char byte : cells) {
        const auto pair = static_cast<unsigned char>(byte);
        for (const unsigned tile : {pair % 16U, pair / 16U}) {
            if (tile >= tile_symbols.size()) return std::nullopt;
            layout.tiles.push_back(static_cast<Tile>(tile));
        }
    }
    if (std::ranges::find(layout.tiles, Tile::runner) == layout.tiles.end()) return std::nullopt;
    return layout;
}

struct Reading {
    Levels levels;
    bool has_gaps = false;
};

Reading read_in(Order order, const std::string& file, std::string_view disk) {
    Reading reading;
    std::vector<std::size_t> unreadable;  // Since the last level.
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const std::string_view cells = cells_in(disk, slot, order);
        const std::optional<Layout> layout = layout_in(cells);
        if (!layout) {
            if (cells.find_first_not_of(cells[0]) != std::string_view::npos) unreadable.push_back(slot + 1);
            continue;
        }
        reading.has_gaps = reading.levels.size() != slot;
        reading.levels.push_back(
            {name_after(file, slot + 1), text_of(*layout),
             unreadable.empty() ? ""
                                : fmt::format("Left out of this disk as damaged or without a runner: {}.",
                                              fmt::join(unreadable, ", "))});
        unreadable.clear();
    }
    return reading;
}

}  // namespace

formats::Result<Levels> parse_apple_disk(const std::string& file, std::string_view bytes) {
    Reading dos = read_in(Order::dos, file, bytes);
    if (dos.levels.empty()) {
        return tl::unexpected(formats::Error{
            .file = file,
            .what = "this Apple II disk image holds no Lode Runner levels",
            .remedy = "give an image of the game's own disk or of a data disk; a cracked copy that is a "
                      "single file keeps its levels elsewhere"});
    }
    // An image does not say its order, and .dsk is used for both. Levels are numbered without gaps, though.
    Reading prodos = read_in(Order::prodos, file, bytes);
    const std::string extension = std::filesystem::path(file).extension().string();
    const bool looks_prodos = dos.has_gaps && !prodos.has_gaps && prodos.levels.size() > 2;
    const bool is_prodos = is_word(extension, ".po") || (looks_prodos && !is_word(extension, ".do"));
    return std::move((is_prodos ? prodos : dos).levels);
}

}  // namespace foothold::runner
