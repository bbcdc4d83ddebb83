#include "support/maps.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace foothold::test {
namespace {

void add_cell(Level& level, Cell cell, char symbol) {
    const Box box = level.box_of(cell);
    const Point bottom_left{box.x, box.bottom()};
    const Point bottom_right{box.right(), box.bottom()};
    switch (symbol) {
        case '#':
            level.at(cell) = material::solid;
            break;
        case '=':
            level.at(cell) = material::one_way;
            break;
        case '^':
            level.at(cell) = material::deadly;
            break;
        case 'H':
            level.at(cell) = material::ladder;
            break;
        case '-':
            level.at(cell) = material::rope;
            break;
        case '~':
            level.at(cell) = material::water;
            break;
        case '_':
            level.at(cell) = material::solid | material::ice;
            break;
        case '/':
            level.shapes.push_back({material::solid, {bottom_left, {box.right(), box.y}, bottom_right}});
            break;
        case '\\':
            level.shapes.push_back({material::solid, {bottom_left, {box.x, box.y}, bottom_right}});
            break;
        case '*':
            level.springs.push_back({box});
            break;
        case 'S':
            level.course.start = box.feet();
            break;
        case 'G':
            level.course.goals.push_back({"G", box});
            break;
        case 'o':
            level.course.items.push_back(
                {"coin " + std::to_string(cell.x) + "," + std::to_string(cell.y), box});
            break;
        default:
            break;
    }
}

}  // namespace

Map map_of(std::string_view text) {
    std::istringstream words{std::string(text)};
    return {std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
}

Map mirrored(Map map) {
    for (std::string& row : map) {
        std::ranges::reverse(row);
        for (char& symbol : row) symbol = symbol == '/' ? '\\' : symbol == '\\' ? '/' : symbol;
    }
    return map;
}

std::string text_of(const Map& map) {
    std::string text;
    for (const std::string& row : map) text += row + '\n';
    return text;
}

Level level_of(const Map& map) {
    Level level{.columns = static_cast<int>(map.front().size()), .rows = static_cast<int>(map.size())};
    level.cells.resize(map.size() * map.front().size());
    for (int y = 0; y < level.rows; ++y) {
        for (int x = 0; x < level.columns; ++x) add_cell(level, {x, y}, map[y][x]);
    }
    return level;
}

}  // namespace foothold::test
