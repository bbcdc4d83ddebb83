#include <fmt/format.h>

#include "carts/rules/bananas.hpp"
#include "carts/rules/cans.hpp"
#include "carts/show/shot.hpp"

namespace foothold::carts {
namespace {

using scene::Align;
using scene::Figures;

/// A height is only a shift up the screen.
Point raised(const Shot& shot, Vec2 at, float pixels) {
    const Point floor = shot.of(at);
    return {floor.x, floor.y - pixels * shot.view.zoom};
}

scene::Sprite turned(scene::Sprite sprite, Angle angle) {
    sprite.turn = radians_of(angle);
    return sprite;
}

void draw_shadow(Figures& figures, const Shot& shot, Vec2 at, float size) {
    figures.emplace_back(sheet().frame("shadow").around(shot.of(at), size * shot.view.zoom));
}

void draw_ware(Figures& figures, const Shot& shot, Vec2 at, Ware ware) {
    const auto bob = static_cast<float>(std::sin(shot.seconds * 4 + at.x + at.y));
    draw_shadow(figures, shot, at + Vec2{0, 4 * pixel}, 1);
    figures.emplace_back(frame_of(ware).around(raised(shot, at, 3 + bob), shot.view.zoom));
    if (is_power_up(ware) || shot.view.zoom < 1) return;
    const std::int32_t price = facts_of(ware).price;
    write_outlined(
        figures, fmt::format("${}", price), raised(shot, at, -5),
        {shot.view.zoom < zoom ? 1.F : 2.F, price >= 12 ? colour::gold : colour::white, Align::centre});
}

void draw_can(Figures& figures, const Shot& shot, const Can& can, std::size_t label) {
    const Point at = raised(shot, can.at, 2 + 0.8F * can.height / pixel);
    figures.emplace_back(
        turned(sheet().frame("can", static_cast<int>(label)).around(at, shot.view.zoom), can.tumble));
}

void draw_cans(Figures& figures, const Shot& shot) {
    for (std::size_t stack = 0; stack < shot.race.shop.stacks.size(); ++stack) {
        if (shot.state.standing[stack] == 0) continue;
        const Vec2 at = shot.race.shop.stacks[stack];
        draw_shadow(figures, shot, at + Vec2{pixel, 4 * pixel}, 1.5F);
        for (const PlaceInStack& place : stack_places)
            draw_can(figures, shot, {{at + place.offset, {}}, place.tier * can_height}, place.tier);
    }
    for (std::size_t index = 0; index < shot.state.cans.size(); ++index) {
        const Can& can = shot.state.cans[index];
        draw_shadow(figures, shot, can.at + Vec2{0, pixel}, 0.5F);
        draw_can(figures, shot, can, stack_places[index % stack_places.size()].tier);
    }
}

void draw_banana(Figures& figures, const Shot& shot, const Banana& banana) {
    scene::Sprite sprite = (banana.is_bomb ? frame_of(Ware::bomb) : sheet().frame("peel"))
                               .around(shot.of(banana.at), shot.view.zoom);
    if (banana.is_bomb && banana.life / 4 % 2 == 0) sprite.tint = {255, 110, 90};
    if (!banana.is_bomb) sprite.tint = colour::white.faded(std::min(1.F * banana.life / second, 1.F));
    figures.emplace_back(sprite);
}

void draw_cart(Figures& figures, const Shot& shot, std::size_t seat) {
    const Cart& cart = shot.state.carts[seat];
    const auto put = [&](const scene::Frame& frame, std::int32_t behind, Vec2 shift, scene::Colour tint) {
        const Vec2 at = cart.at - step_along(cart.heading, behind * pixel) + shift;
        scene::Sprite sprite = turned(frame.around(shot.of(at), shot.view.zoom), cart.heading);
        sprite.tint = tint;
        figures.emplace_back(sprite);
    };
    const int stride = is_within(cart.velocity, {}, pixel / 4) ? 0 : shot.state.tick / 6;
    const scene::Frame& body = sheet_of(shot.race.cast[seat]).frame("cart", stride);
    const scene::Colour tint = colour::white.faded(cart.is_shopping() ? 1 : 0.5F);
    if (cart.is_shopping()) put(body, 3, {pixel, 2 * pixel}, {0, 0, 0, 60});
    if (cart.boost > 0) put(sheet().frame("flame", shot.state.tick / 3), 19, {}, tint);
    put(body, 3, {}, tint);
    put(sheet().frame("load", std::min((cart.items + 3) / 4, 5)), 3, {}, tint);
    for (int star = 0; star < 3 && cart.spin > 0; ++star) {
        const Vec2 orbit = step_along(static_cast<Angle>(degrees(120 * star - 9 * cart.spin)), 10 * pixel);
        figures.emplace_back(sheet().frame("star").around(
            raised(shot, cart.at + Vec2{orbit.x, orbit.y / 3}, 11), shot.view.zoom));
    }
}

}  // namespace

void draw_things(Figures& figures, const Shot& shot) {
    for (const Banana& banana : shot.state.bananas) draw_banana(figures, shot, banana);
    draw_cans(figures, shot);
    for (std::size_t spot = 0; spot < shot.state.stock.size(); ++spot) {
        if (shot.state.stock[spot] != Ware::none)
            draw_ware(figures, shot, shot.race.shop.spots[spot].at, shot.state.stock[spot]);
    }
    for (std::size_t seat = shot.state.carts.size(); seat-- > 0;) draw_cart(figures, shot, seat);
}

void draw_flashes(Figures& figures, const Shot& shot, std::span<const Flash> flashes) {
    for (const Flash& flash : flashes) {
        const float age = std::clamp(1.F * (shot.state.tick - flash.tick) / Flash::ticks, 0.F, 1.F);
        if (!flash.text.empty()) {
            write_outlined(figures, flash.text, raised(shot, flash.at, 14 + 16 * age),
                           {2, flash.colour.faded(std::min(3 - 3 * age, 1.F)), Align::centre});
            continue;
        }
        const float radius = shot.view.zoom * blast_radius / pixel * std::min(0.4F + 5 * age, 1.F);
        const Box blast = scene::centred_on(shot.of(flash.at), 2 * radius, 2 * radius);
        const float strength = std::max(1 - 2.5F * age, 0.F);
        figures.emplace_back(scene::RoundedBox{blast, radius, flash.colour.faded(0.7F * strength)});
        figures.emplace_back(scene::RoundedBox{blast, radius, colour::red.faded(strength), 4});
    }
}

}  // namespace foothold::carts
