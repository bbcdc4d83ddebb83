#include "carts/show/stills.hpp"

#include "carts/show/shot.hpp"

namespace foothold::carts {
namespace {

constexpr float title_zoom = 3;

/// The menu goes over the open floor.
constexpr auto title_map = std::to_array<std::string_view>({
    "====================",
    "....................",
    "....................",
    "....................",
    "....................",
    "....................",
    "....................",
    "FF.$............$.VV",
    "FF................VV",
    "...O............O...",
    "==.$............$.==",
    "==................==",
    "....................",
});

/// As it is before a race, with the wares in order of price.
State display_of(const Race& race) {
    State state;
    for (const Vec2 start : race.shop.starts) state.carts.push_back({{start, {}}, 3 * quarter_turn});
    for (const Spot& spot : race.shop.spots)
        state.stock.push_back(spot.ware != Ware::none ? spot.ware
                                                      : static_cast<Ware>(7 - state.stock.size() % 8));
    state.standing.resize(race.shop.stacks.size(), 1);
    return state;
}

Race race_in(Shop shop, std::size_t carts) {
    Race race{std::move(shop)};
    while (race.cast.size() < carts) race.cast.push_back(race.cast.size() % characters.size());
    return race;
}

}  // namespace

scene::Scene draw_title(double seconds) {
    static const Race race = race_in(Shop::of(title_map), characters.size());
    static const scene::Frame backdrop = backdrop_of(race.shop);
    State state = display_of(race);
    state.tick = static_cast<Tick>(std::fmod(seconds, 3600) * second);
    for (int seat = 0; seat < std::ssize(characters); ++seat) {
        // They chase one another along the aisle under the sign, weaving.
        const double x = std::fmod(seconds * (70 + 7 * seat) + 63 * seat + 40, 380) - 30;
        const double weave = x / 30 + 2 * seat;
        Cart cart{{{static_cast<std::int32_t>(x * pixel),
                    static_cast<std::int32_t>((86 + 8 * std::sin(weave)) * pixel)},
                   {pixel, 0}},
                  static_cast<Angle>(static_cast<int>(degrees(15) * std::cos(weave)))};
        cart.items = 4 * seat;
        cart.boost = static_cast<int>(seat == 4);
        state.carts.push_back(cart);
    }
    const Box all{0, 0, window.right(), window.bottom()};
    scene::Figures figures{backdrop.at({}, title_zoom)};
    draw_things(figures, {race, state, {all, {}, title_zoom}, 0, seconds});

    const Box sign = scene::centred_on({all.width / 2, 116}, 560, 164);
    figures.emplace_back(scene::RoundedBox{sign.grown(6), 22, colour::night});
    figures.emplace_back(scene::RoundedBox{sign, 16, {200, 48, 52}});
    figures.emplace_back(scene::RoundedBox{sign.grown(-7), 10, colour::white, 3});
    write_outlined(figures, "CARTS", {all.width / 2, sign.y + 24}, {12, colour::gold, scene::Align::centre});
    scene::write(figures, "SHOP TILL YOU STOP", {all.width / 2, sign.y + 124},
                 {3, colour::white, scene::Align::centre});
    for (const int side : {-1, 1})
        figures.emplace_back(frame_of(side < 0 ? Ware::bomb : Ware::cake)
                                 .around({all.width / 2 + 226.F * side, sign.y + 66}, 5));
    return {static_cast<int>(all.width),
            static_cast<int>(all.height),
            colour::night,
            {{all, std::move(figures)}}};
}

scene::Scene draw_map(std::string_view text) {
    const Shop shop = Shop::of(formats::lines_of(text));
    const Race race = race_in(shop, shop.starts.size());
    scene::Scene picture{shop.size_in_pixels().x, shop.size_in_pixels().y, colour::night};
    State state = display_of(race);
    // Any groceries can turn up on a spot, so it shows a dollar sign.
    std::ranges::replace_if(
        state.stock, [](Ware ware) { return !is_power_up(ware); }, Ware::none);
    const Shot shot{race, state, {picture.bounds()}};
    scene::Figures figures{backdrop_of(shop).at({}, 1)};
    for (const Spot& spot : shop.spots) {
        const Point at = shot.of(spot.at);
        if (spot.ware == Ware::none)
            write_outlined(figures, "$", {at.x + 1, at.y - 7}, {2, colour::gold, scene::Align::centre});
    }
    draw_things(figures, shot);
    picture.layers.push_back({picture.bounds(), std::move(figures)});
    return picture;
}

}  // namespace foothold::carts
