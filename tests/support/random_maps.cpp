#include <algorithm>
#include <cstdlib>

#include <foothold/random.hpp>
#include "support/maps.hpp"

namespace foothold::test {
namespace {

class Sketch {
public:
    Sketch(std::uint64_t seed, int columns, int rows)
        : random_(scramble(seed)), columns_(columns), rows_(rows), map_(rows, std::string(columns, '.')) {}

    Map any_style() {
        switch (random_.below(4)) {
            case 0:
                scatter();
                break;
            case 1:
                platforms();
                break;
            case 2:
                caves();
                break;
            default:
                rooms();
                break;
        }
        if (random_.percent(70)) ground();
        const Cell start = floor_cell();
        fill(start.x - 1, start.y - 1, 3, 2, '.');
        // The further of two draws, so that most routes are long.
        const auto distance = [&](Cell cell) {
            return std::abs(cell.x - start.x) + std::abs(cell.y - start.y);
        };
        const Cell first = floor_cell();
        Cell goal = std::ranges::max(first, floor_cell(), {}, distance);
        if (distance(goal) < 2) goal = {(start.x + columns_ / 2) % columns_, start.y};
        map_[start.y][start.x] = 'S';
        map_[goal.y][goal.x] = 'G';
        return map_;
    }

    Map ledges() {
        if (random_.percent(30)) fill(0, 0, columns_, 1, '^');
        int x = 0;
        int y = random_.between(2, 5);
        Cell last;
        while (x < columns_) {
            const int length = random_.percent(60) ? 1 : random_.between(2, 4);
            fill(x, y, length, random_.percent(50) ? 1 : rows_, '#');
            if (x == 0) map_[y - 1][random_.below(length)] = 'S';
            if (x > 0 && random_.percent(30)) fill(x + length, y - random_.between(1, 2), 1, 2, '^');
            if (x > 0) last = {x, y - 1};
            x += length;
            x += random_.between(2, 7);
            y = std::clamp(y + random_.between(-2, 6), 2, rows_ - 1);
        }
        map_[last.y][last.x] = 'G';
        return map_;
    }

private:
    void fill(int left, int top, int width, int height, char symbol) {
        for (int y = std::max(top, 0); y < std::min(top + height, rows_); ++y) {
            for (int x = std::max(left, 0); x < std::min(left + width, columns_); ++x) map_[y][x] = symbol;
        }
    }

    Cell any_cell() {
        const int x = random_.below(columns_);
        return {x, random_.below(rows_)};
    }

    /// An empty cell over a floor, away from the edges. Makes one if none turns up.
    Cell floor_cell() {
        for (int tries = 0;; ++tries) {
            const int x = random_.between(1, columns_ - 2);
            const int y = random_.between(1, rows_ - 2);
            if (tries > 200) {
                map_[y][x] = '.';
                map_[y + 1][x] = '#';
            }
            if (map_[y][x] == '.' && (map_[y + 1][x] == '#' || map_[y + 1][x] == '=')) return {x, y};
        }
    }

    void sprinkle(int per_thousand, char symbol) {
        for (int n = columns_ * rows_ * per_thousand / 1000; n > 0; --n) {
            const Cell cell = any_cell();
            map_[cell.y][cell.x] = symbol;
        }
    }

    void bars(int per_thousand) {
        for (int n = std::max(columns_ * rows_ * per_thousand / 1000, 1); n > 0; --n) {
            const Cell cell = any_cell();
            const int length = random_.between(2, 7);
            fill(cell.x, cell.y, length, 1, random_.percent(30) ? '=' : '#');
            if (random_.percent(20)) fill(cell.x + random_.below(length), cell.y - 1, 1, 1, '^');
        }
    }

    void scatter() {
        sprinkle(random_.between(40, 280), '#');
        sprinkle(random_.between(0, 50), '=');
        sprinkle(random_.between(0, 40), '^');
    }

    void platforms() {
        bars(random_.between(15, 50));
        for (int n = columns_ * rows_ * random_.between(0, 12) / 1000; n > 0; --n) {
            const Cell cell = any_cell();
            fill(cell.x, cell.y, 1, random_.between(2, 8), '#');
        }
    }

    void caves() {
        sprinkle(random_.between(450, 620), '#');
        for (int pass = 0; pass < 2; ++pass) {
            const Map before = map_;
            for (int y = 1; y < rows_ - 1; ++y) {
                for (int x = 1; x < columns_ - 1; ++x) {
                    int rock = 0;
                    for (int near = 0; near < 9; ++near)
                        rock += static_cast<int>(before[y - 1 + near / 3][x - 1 + near % 3] == '#');
                    map_[y][x] = rock >= 5 ? '#' : '.';
                }
            }
        }
        sprinkle(random_.between(10, 60), '=');
        sprinkle(random_.between(0, 15), '^');
    }

    void rooms() {
        const int width = random_.between(6, 11);
        const int height = random_.between(3, 6);
        for (int y = height; y < rows_ + height; y += height) {
            for (int x = 0; x < columns_; x += width) {
                fill(x, y, width, 1, '#');
                if (random_.percent(55)) {
                    const int hole = x + random_.between(1, width - 3);
                    const int length = random_.between(1, 3);
                    fill(hole, y, length, 1, random_.percent(30) ? '=' : '.');
                }
                if (x > 0 && random_.percent(50)) fill(x, y - height, 1, height - random_.between(0, 2), '#');
            }
        }
        bars(random_.between(4, 14));
    }

    void ground() {
        fill(0, rows_ - 1, columns_, 1, '#');
        for (int pits = random_.below(1 + columns_ / 10); pits > 0; --pits) {
            const int left = random_.below(columns_);
            const int length = random_.between(2, 8);
            fill(left, rows_ - 1, length, 1, random_.percent(50) ? '.' : '^');
        }
    }

    Random random_;
    int columns_;
    int rows_;
    Map map_;
};

}  // namespace

Map random_map(std::uint64_t seed, int columns, int rows) {
    return Sketch(seed, columns, rows).any_style();
}

Map random_ledges(std::uint64_t seed) {
    Random random(seed);
    const int columns = random.between(12, 18);
    return Sketch(seed, columns, random.between(8, 12)).ledges();
}

}  // namespace foothold::test
