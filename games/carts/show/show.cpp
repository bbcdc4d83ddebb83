#include "carts/carts.hpp"
#include "carts/shops/shop_file.hpp"
#include "carts/show/debug.hpp"
#include "carts/show/presenter.hpp"
#include "carts/show/stills.hpp"

namespace foothold::carts {
namespace {

/// The least that can be raced in, with room to build.
std::string blank_shop() {
    constexpr std::size_t width = 40;
    std::vector<std::string> rows(26, '#' + std::string(width - 2, symbol::floor) + '#');
    rows.front() = rows.back() = std::string(width, symbol::wall);
    rows[12][20] = symbol::groceries;
    rows[23].replace(4, 27, "T..T..T.............@.@.@.@");
    rows[24].replace(4, 7, "TCCTCCT");
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

session::Editing editing() {
    return {
        .brushes = {{symbol::floor, "Floor"},
                    {symbol::wall, "Wall"},
                    {symbol::shelf, "Shelf"},
                    {symbol::freezer, "Freezer"},
                    {symbol::produce, "Fruit and veg"},
                    {symbol::till, "Till"},
                    {symbol::lane, "Checkout lane"},
                    {symbol::start, "Cart"},
                    {symbol::groceries, "Groceries"},
                    {symbol::bomb, "Banana bomb"},
                    {symbol::boost, "Boost"},
                    {symbol::cans, "Cans"}},
        .blank = blank_shop(),
        .exports = {{"Shop text", ".txt", session::level_file_of}},
        .draw = draw_map,
        .remarks = remarks_on,
    };
}

}  // namespace

const session::Show& show() {
    static const session::Show carts{
        .game = &game(),
        .title = "Carts",
        .aim = "Grab the dearest shopping, and reach a checkout lane before your fuel runs out.",
        .draw_title = draw_title,
        .speeds = {40, 50, 60, 72},
        .controls = Player::controls(),
        .preferences = Player::preferences(),
        .options =
            {{"character",
              "Character",
              {"Mabel", "Gus", "Pip", "Dot", "Rex", "Ivy"},
              "Mabel is an all-rounder. Gus is heavy and fast. Pip is light and nimble. Dot corners well. "
              "Rex is the fastest, but turns wide. Ivy is quick off the mark."}},
        .switches = debug_switches(),
        .level_sets =
            [] {
                return std::vector<session::LevelSet>{{"Shops", own_shops()}};
            },
        .make_player =
            [](int seat, const session::Pad& pad, const session::Options& preferences) {
                return std::make_unique<Player>(seat, pad, preferences);
            },
        .make_presenter =
            [](const session::Setup& setup) {
                return std::make_unique<Presenter>(load_shop(setup.level).value());
            },
        .editing = editing(),
        .varies_seed = true,
    };
    return carts;
}

}  // namespace foothold::carts
