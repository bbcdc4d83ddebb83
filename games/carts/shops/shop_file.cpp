#include "carts/shops/shop_file.hpp"

#include <fmt/format.h>

namespace foothold::carts {
namespace {

using formats::Result;
using formats::Source;
using session::TypedLevel;

constexpr std::string_view key_to_symbols =
    "use . floor, # wall, = shelf, F freezer, V fruit and vegetables, T till, C checkout lane, @ cart, "
    "$ groceries, B bomb, > boost or O cans";

Result<void> check_rows(const Source& source, std::span<const std::string_view> rows) {
    const auto fail = [&](std::string_view part, std::string what, std::string_view remedy) {
        return tl::unexpected(source.error_in(part, std::move(what), std::string(remedy)));
    };
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view row = rows[y];
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (symbol::all.find(session::upper_case(row[x])) == std::string_view::npos)
                return fail(row.substr(x), "this is not a symbol of a shop", key_to_symbols);
        }
        if (row.size() > Shop::max_side || y == Shop::max_side) {
            return fail(row, fmt::format("a shop can be at most {0} by {0} cells", Shop::max_side),
                        "make it smaller, or begin another with a line such as 'name: Annexe'");
        }
        if (row.size() != rows[0].size()) {
            return fail(
                row, fmt::format("this row has {} cells, but the first has {}", row.size(), rows[0].size()),
                "make all rows equally long, or begin another shop with a line such as 'name: Annexe'");
        }
    }
    return {};
}

Result<std::vector<TypedLevel>> drafts_in(const Source& source) {
    Result<std::vector<TypedLevel>> drafts = session::split_level_file(source);
    for (std::size_t i = 0; drafts && i < drafts->size(); ++i) {
        if (const Result<void> checked = check_rows(source, (*drafts)[i].rows); !checked)
            return tl::unexpected(checked.error());
    }
    return drafts;
}

struct Flaw {
    Vec2 cell;
    std::string what;
    std::string remedy;
};

std::vector<Flaw> flaws_of(const Shop& shop) {
    std::vector<Flaw> flaws;
    std::vector<Vec2> spots;
    for (const Spot& spot : shop.spots) spots.push_back(spot.at);
    const auto count = [&](const std::vector<Vec2>& places, std::size_t least, std::size_t most,
                           std::string_view things, std::string_view symbols) {
        if (places.size() >= least && places.size() <= most) return;
        flaws.push_back(
            {places.empty() ? Vec2{} : cell_of(places[std::min(places.size() - 1, most)]),
             fmt::format("the shop has {} {}, and needs from {} to {}", places.size(), things, least, most),
             fmt::format("{} some {}", places.size() < least ? "add" : "take out", symbols)});
    };
    count(shop.starts, least_carts, most_carts, "carts", "'@'");
    count(shop.lanes, 1, Shop::max_lanes, "cells of checkout lane", "'C'");
    count(spots, 1, Shop::max_spots, "spots for wares", "'$', 'B' or '>'");
    count(shop.stacks, 0, Shop::max_stacks, "stacks of cans", "'O'");
    if (shop.starts.empty()) return flaws;

    std::string cut_off = shop.cells;
    for (const Vec2 cell : shop.flood(cell_of(shop.starts[0]))) cut_off[shop.index_of(cell)] = symbol::floor;
    constexpr std::array needed{symbol::start, symbol::lane, symbol::groceries, symbol::bomb, symbol::boost};
    if (const std::size_t index = cut_off.find_first_of(needed.data(), 0, needed.size());
        index != std::string::npos) {
        flaws.push_back({{static_cast<int>(index) % shop.width, static_cast<int>(index) / shop.width},
                         fmt::format("a '{}' is walled off from the first cart", cut_off[index]),
                         "open a way to it; carts cannot squeeze between corners"});
    }
    return flaws;
}

/// A flaw is placed in the source that the draft came from.
Result<Shop> shop_of(const Source& source, const TypedLevel& draft) {
    Shop shop = Shop::of(formats::lines_of(draft.level.text));
    const std::vector<Flaw> flaws = flaws_of(shop);
    if (flaws.empty()) return shop;
    const Flaw& flaw = flaws[0];
    return tl::unexpected(
        source.error_in(draft.rows[flaw.cell.y].substr(flaw.cell.x), flaw.what, flaw.remedy));
}

}  // namespace

Result<std::vector<session::LevelText>> parse_shops(const Source& source) {
    const Result<std::vector<TypedLevel>> drafts = drafts_in(source);
    if (!drafts) return tl::unexpected(drafts.error());
    std::vector<session::LevelText> shops;
    for (const TypedLevel& draft : *drafts) {
        shops.push_back(draft.level);
        if (draft.level.name.empty()) shops.back().name = fmt::format("Shop {}", shops.size());
    }
    return shops;
}

Result<Shop> load_shop(const session::LevelText& level) {
    const Result<Source> source = formats::source_of(level.name, level.text);
    if (!source) return tl::unexpected(source.error());
    return drafts_in(*source).and_then(
        [&](const std::vector<TypedLevel>& drafts) { return shop_of(*source, drafts[0]); });
}

std::vector<std::string> remarks_on(std::string_view map) {
    std::vector<std::string> remarks;
    for (Flaw& flaw : flaws_of(Shop::of(formats::lines_of(map)))) {
        flaw.what[0] = session::upper_case(flaw.what[0]);
        remarks.push_back(fmt::format("{}: {}.", flaw.what, flaw.remedy));
    }
    return remarks;
}

std::vector<session::LevelText> own_shops() {
    constexpr auto files = std::to_array<formats::EmbeddedFile>({
#include "shops.inc"
    });
    return parse_shops({std::string(files[0].stem), std::string(files[0].text)}).value();
}

}  // namespace foothold::carts
