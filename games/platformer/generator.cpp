#include <fmt/format.h>

#include <foothold/kit/platform_files.hpp>
#include <foothold/random.hpp>

#include "platformer/stage.hpp"

namespace foothold::platformer {
namespace {

constexpr int columns = 64;
constexpr int rows = 18;
constexpr int highest_floor = 7;
constexpr int lowest_floor = rows - 3;
constexpr int last_stretch = 14;  ///< Room for the longest obstacle and the floor after it.

/// Lays a level down from left to right.
class Builder {
public:
    explicit Builder(std::uint64_t seed) : random_(seed) {}

    Level build() && {
        level_.course.start = level_.box_of({1, floor_ - 1}).feet();
        add_floor(4);
        while (x_ < columns - last_stretch) {
            add_obstacle();
            add_floor(random_.between(3, 6));
        }
        add_floor(columns - x_);
        level_.course.goals.push_back({"goal", level_.box_of({columns - 2, floor_ - 1})});
        return std::move(level_);
    }

private:
    void add_obstacle() {
        switch (random_.below(4)) {
            case 0:  // A step.
                floor_ = std::clamp(floor_ + random_.between(-2, 3), highest_floor, lowest_floor);
                break;
            case 1:  // A gap.
                x_ += random_.between(2, 3);
                floor_ = std::clamp(floor_ + random_.between(-1, 2), highest_floor, lowest_floor);
                break;
            case 2:  // Spikes.
                for (int left = random_.between(1, 3); left > 0; --left, ++x_) {
                    fill_from(floor_ + 1);
                    level_.at({x_, floor_}) = material::deadly;
                }
                break;
            default:  // A chasm, with a plank over its middle.
                for (const int along : {2, 3, 4}) level_.at({x_ + along, floor_ - 1}) = material::one_way;
                level_.course.items.push_back({"coin", level_.box_of({x_ + 3, floor_ - 3})});
                x_ += 7;
        }
    }

    void add_floor(int length) {
        for (; length > 0; --length, ++x_) fill_from(floor_);
    }

    void fill_from(int top) {
        for (int y = top; y < rows; ++y) level_.at({x_, y}) = material::solid;
    }

    Random random_;
    Level level_{
        .columns = columns, .rows = rows, .cells = std::vector<Materials>(std::size_t{columns} * rows)};
    int x_ = 0;
    int floor_ = rows - 5;  ///< The row whose top is walked on.
};

}  // namespace

session::LevelText generate(std::uint64_t seed) {
    static const BodySpec body = formats::load_body("reference").value();
    return {fmt::format("course-{}", seed), text_of({Builder(seed).build(), body})};
}

}  // namespace foothold::platformer
