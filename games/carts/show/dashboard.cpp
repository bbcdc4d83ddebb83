#include <fmt/format.h>

#include "carts/show/shot.hpp"

namespace foothold::carts {
namespace {

using scene::Align;
using scene::Figures;
using scene::Rectangle;

constexpr scene::Colour well{61, 70, 96};

bool is_low(const Cart& cart) {
    return cart.is_shopping() && cart.fuel <= low_fuel;
}

void draw_fuel(Figures& figures, const Shot& shot, const Cart& cart) {
    const Box tank{64, 10, 150, 20};
    scene::write(figures, "FUEL", {10, 13},
                 {2, is_low(cart) && shot.blinks(3) ? colour::red : colour::white});
    figures.emplace_back(Rectangle{tank, well});
    if (cart.fuel > 0) {
        figures.emplace_back(Rectangle{{tank.x, tank.y, tank.width * cart.fuel / full_tank, tank.height},
                                       cart.fuel <= low_fuel ? colour::red : colour::green});
    }
    figures.emplace_back(
        Rectangle{{tank.x + tank.width * low_fuel / full_tank, tank.y, 2, tank.height}, colour::night});
    constexpr std::int32_t a_second = driving_burn * second;
    scene::write(figures, fmt::format("{}", (cart.fuel + a_second - 1) / a_second), {tank.right() + 8, 13});
}

void draw_standing(Figures& figures, const Shot& shot, std::size_t seat, const Box& box) {
    const Cart& cart = shot.state.carts[seat];
    const std::size_t character = shot.race.cast[seat];
    figures.emplace_back(scene::RoundedBox{box, 5, well});
    if (seat == shot.seat) figures.emplace_back(scene::RoundedBox{box, 5, colour::white, 2});
    figures.emplace_back(face_of(character).at({box.x + 5, box.y + 5}, 2));
    scene::write(figures, characters[character].name, {box.x + 35, box.y + 4}, {1, colour_of(character)});
    const scene::Colour ink = cart.is_shopping()            ? colour::white
                              : cart.fate == Fate::stranded ? colour::red
                                                            : colour::green;
    scene::write(figures, fmt::format("${}", cart.is_shopping() ? cart.haul : cart.score()),
                 {box.x + 35, box.y + 15}, {2, ink});
}

void draw_arrow(Figures& figures, Point at, Point toward, float scale, scene::Colour tint) {
    scene::Sprite arrow = sheet().frame("arrow").around(at, scale);
    arrow.turn = std::atan2(toward.y - at.y, toward.x - at.x);
    arrow.tint = tint;
    figures.emplace_back(arrow);
}

bool is_on_screen(const Shot& shot, Vec2 place) {
    return window.overlaps(scene::centred_on(shot.of(place), 1, 1));
}

/// An arrow at the window's edge, with a picture of what lies that way.
void point_off_screen(Figures& figures, const Shot& shot, Vec2 place, const scene::Frame& picture,
                      scene::Colour tint) {
    const Point to = shot.of(place);
    const Point middle = scene::centre_of(window);
    const Point step{to.x - middle.x, to.y - middle.y};
    const auto inset = [&](float margin) {
        const float times = std::max(std::abs(step.x) / (window.width / 2 - margin),
                                     std::abs(step.y) / (window.height / 2 - margin));
        return Point{middle.x + step.x / times, middle.y + step.y / times};
    };
    draw_arrow(figures, inset(14), to, 2, tint);
    figures.emplace_back(
        scene::RoundedBox{scene::centred_on(inset(42), 34, 34), 17, colour::night.faded(0.6F)});
    figures.emplace_back(picture.around(inset(42), 2));
}

void draw_optional_arrows(Figures& figures, const Shot& shot, Arrows arrows) {
    for (std::size_t seat = 0; seat < shot.state.carts.size() && arrows.to_rivals; ++seat) {
        const Cart& cart = shot.state.carts[seat];
        if (cart.is_shopping() && !is_on_screen(shot, cart.at))
            point_off_screen(figures, shot, cart.at, face_of(shot.race.cast[seat]),
                             colour_of(shot.race.cast[seat]));
    }
    if (!arrows.to_items) return;
    std::vector<std::pair<std::int32_t, std::size_t>> dearest;
    for (std::size_t spot = 0; spot < shot.state.stock.size(); ++spot) {
        const Ware ware = shot.state.stock[spot];
        if (ware != Ware::none && !is_on_screen(shot, shot.race.shop.spots[spot].at))
            dearest.emplace_back(-facts_of(ware).price, spot);
    }
    std::ranges::sort(dearest);
    dearest.resize(std::min<std::size_t>(dearest.size(), 3));
    for (const auto& [price, spot] : dearest)
        point_off_screen(figures, shot, shot.race.shop.spots[spot].at, frame_of(shot.state.stock[spot]),
                         colour::gold);
}

/// One arrow circles the cart, towards the nearest lane, and others bob over all the lanes.
void draw_lane_arrows(Figures& figures, const Shot& shot, const Cart& cart) {
    const std::vector<Vec2>& lanes = shot.race.shop.lanes;
    const auto bob = static_cast<std::int32_t>(3 * pixel * std::sin(shot.seconds * 9));
    for (const Vec2 lane : lanes)
        draw_arrow(figures, shot.of(lane - Vec2{0, tile + bob}), shot.of(lane), 2, colour::green);
    const Vec2 nearest =
        *std::ranges::min_element(lanes, {}, [&](Vec2 lane) { return squared(lane - cart.at); });
    if (is_within(nearest, cart.at, 3 * tile)) return;
    draw_arrow(figures, shot.of(cart.at + step_along(angle_of(nearest - cart.at), 2 * tile + bob)),
               shot.of(nearest), 3, colour::green);
}

void draw_banner(Figures& figures, std::string_view text, scene::Colour ink) {
    const scene::Lettering lettering{3, ink, Align::centre};
    const Point middle{window.width / 2, window.y + 90};
    figures.emplace_back(scene::RoundedBox{
        scene::centred_on(middle, scene::width_of(text, lettering) + 32, 41), 8, colour::night.faded(0.8F)});
    scene::write(figures, text, {middle.x, middle.y - 10}, lettering);
}

void draw_countdown(Figures& figures, const Shot& shot) {
    const Tick left = countdown - shot.state.tick;
    if (left <= -second * 2 / 3) return;
    const float scale = 12 + std::max(4 - shot.state.tick % second / 2, 0);
    write_outlined(figures, left > 0 ? fmt::format("{}", (left + second - 1) / second) : "GO!",
                   {window.width / 2, window.y + 170 - 3.5F * scale},
                   {scale, left > 0 ? colour::gold : colour::green, Align::centre});
    if (left <= 0) return;
    const Point cart = shot.of(shot.state.carts[shot.seat].at);
    write_outlined(figures, "YOU", {cart.x, cart.y - 58}, {2, colour::white, Align::centre});
}

}  // namespace

void draw_dashboard(Figures& figures, const Shot& shot) {
    const Cart& cart = shot.state.carts[shot.seat];
    draw_fuel(figures, shot, cart);
    const Box slot{262, 3, 34, 34};
    figures.emplace_back(scene::RoundedBox{slot, 5, well});
    if (cart.held != Ware::none) {
        figures.emplace_back(scene::RoundedBox{slot, 5, colour::gold, 2});
        figures.emplace_back(frame_of(cart.held).around(scene::centre_of(slot), 2));
    }
    constexpr float pitch = 106;
    float x = window.width - pitch * shot.state.carts.size();
    for (const std::size_t seat : standings(shot.state)) {
        draw_standing(figures, shot, seat, {x, 3, pitch - 6, 34});
        x += pitch;
    }
}

void draw_notices(Figures& figures, const Shot& shot, std::size_t own_seat, Arrows arrows) {
    const Cart& own = shot.state.carts[own_seat];
    if (own.is_shopping()) {
        const Point cart = shot.of(own.at);
        draw_arrow(figures, {cart.x, cart.y - 33}, cart, 1.5F, colour_of(shot.race.cast[own_seat]));
        draw_optional_arrows(figures, shot, arrows);
    }
    if (is_low(own)) draw_lane_arrows(figures, shot, own);
    if (is_low(own) && shot.blinks(1.5)) draw_banner(figures, "LOW FUEL! GET TO A CHECKOUT", colour::red);
    if (own.fate == Fate::checked_out)
        draw_banner(figures, fmt::format("CHECKED OUT WITH ${}", own.haul), colour::green);
    if (own.fate == Fate::stranded)
        draw_banner(figures, fmt::format("OUT OF FUEL. ${} LEFT BEHIND", own.haul), colour::red);
    draw_countdown(figures, shot);
}

}  // namespace foothold::carts
