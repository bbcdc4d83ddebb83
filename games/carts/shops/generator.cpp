#include "carts/shops/generator.hpp"

#include <fmt/format.h>

#include <foothold/random.hpp>

#include "carts/rules/shop.hpp"

namespace foothold::carts {
namespace {

// In cells.
constexpr int aisle = 3;
constexpr int shelf_depth = 2;
constexpr int front_depth = 6;

class Fitter {
public:
    explicit Fitter(std::uint64_t seed) : random_(seed) {
        shop_.width = random_.between(44, 54);
        shop_.height = random_.between(30, 36);
        shop_.cells.assign(shop_.index_of({0, shop_.height}), symbol::wall);
        const Vec2 last{shop_.width - 2, shop_.height - 2};
        fill({{1, 1}, last}, symbol::floor);
        fill({{1, 1}, {last.x, 1}}, symbol::shelf);
        fit_departments({{1 + aisle, 2 + aisle}, {last.x - aisle, last.y - front_depth}});
        fit_front(last);
        scatter(symbol::groceries, 32, true);
        scatter(symbol::bomb, 3, false);
        scatter(symbol::boost, 3, false);
        scatter(symbol::cans, 5, false);
    }

    [[nodiscard]] std::string map() {
        const bool is_mirrored = random_.percent(50);
        std::string text;
        for (int y = 0; y < shop_.height; ++y) {
            for (int x = 0; x < shop_.width; ++x)
                text += shop_.at({is_mirrored ? shop_.width - 1 - x : x, y});
            text += '\n';
        }
        return text;
    }

private:
    void fill(const Bounds& cells, char with) {
        for (int y = cells.low.y; y <= cells.high.y; ++y) {
            for (int x = cells.low.x; x <= cells.high.x; ++x) shop_.cells[shop_.index_of({x, y})] = with;
        }
    }

    /// Cuts the floor across its longer side until the parts are small.
    void fit_departments(const Bounds& floor) {
        constexpr int least = 7;
        const Vec2 size = floor.high - floor.low + Vec2{1, 1};
        const int longer = std::max(size.x, size.y);
        if (longer < 2 * least + aisle || (longer < 24 && random_.percent(50)))
            return fit_department(floor.low, size);
        const int cut = random_.between(least, longer - least - aisle);
        const Vec2 along = size.x >= size.y ? Vec2{1, 0} : Vec2{0, 1};
        fit_departments({floor.low, floor.high - along * (longer - cut)});
        fit_departments({floor.low + along * (cut + aisle), floor.high});
    }

    /// Fills it with equal blocks, an aisle apart.
    void fit_department(Vec2 corner, Vec2 size) {
        const int style = random_.below(5);
        const Vec2 block = style < 2   ? Vec2{shelf_depth, size.y}
                           : style < 4 ? Vec2{size.x, shelf_depth}
                                       : Vec2{3, 2};
        const char fitting = style == 4            ? symbol::produce
                             : random_.percent(25) ? symbol::freezer
                                                   : symbol::shelf;
        const Vec2 pitch = block + Vec2{aisle, aisle};
        const Vec2 spare{(size.x + aisle) % pitch.x, (size.y + aisle) % pitch.y};
        for (int y = spare.y / 2; y + block.y <= size.y; y += pitch.y) {
            for (int x = spare.x / 2; x + block.x <= size.x; x += pitch.x)
                fill({corner + Vec2{x, y}, corner + Vec2{x, y} + block - Vec2{1, 1}}, fitting);
        }
    }

    void fit_front(Vec2 last) {
        const int tills = random_.between(3, 8);
        fill({{tills, last.y}, {tills + 9, last.y}}, symbol::lane);
        for (int x = tills; x <= tills + 9; x += 3) fill({{x, last.y - 1}, {x, last.y}}, symbol::till);
        const int door = random_.between(tills + 14, last.x - 10);
        for (int cart = 0; cart < 4; ++cart)
            shop_.cells[shop_.index_of({door + 2 * cart, last.y - 1})] = symbol::start;
    }

    /// Whether it is clear of other things, and beside a display or else in the open.
    [[nodiscard]] bool suits(Vec2 cell, bool is_on_display) const {
        bool is_beside = false;
        for (int y = -2; y <= 2; ++y) {
            for (int x = -2; x <= 2; ++x) {
                const char near = shop_.at(cell + Vec2{x, y});
                if (near != symbol::floor && !symbol::is_solid(near)) return false;
                is_beside =
                    is_beside || (x * x + y * y == 1 && symbol::is_solid(near) && near != symbol::wall);
            }
        }
        return !shop_.is_solid(cell) && is_beside == is_on_display;
    }

    void scatter(char thing, int count, bool is_on_display) {
        for (int tries = 0; count > 0 && tries < 5000; ++tries) {
            const int x = random_.between(1, shop_.width - 2);
            const Vec2 cell{x, random_.between(1, shop_.height - 1 - front_depth)};
            if (!suits(cell, is_on_display)) continue;
            shop_.cells[shop_.index_of(cell)] = thing;
            --count;
        }
    }

    Random random_;
    Shop shop_;
};

}  // namespace

session::LevelText generate_shop(std::uint64_t seed) {
    // Scrambled, so that the shop's draws are not those of a race with the same seed.
    return {fmt::format("Shop {}", seed), Fitter(scramble(seed)).map()};
}

}  // namespace foothold::carts
