#include "maze/show/pictures.hpp"

namespace foothold::maze {
namespace {

constexpr auto sheets = std::to_array<formats::EmbeddedFile>({
#include "sheets.inc"
});

/// Null for what is part of the ground.
const scene::Frame* frame_for(char cell) {
    if (const std::optional<std::size_t> breed = breed_of(cell)) return &art().frame(breeds[*breed].name);
    switch (cell) {
        case symbol::gem:
            return &art().frame("gem");
        case symbol::heart:
            return &art().frame("heart");
        case symbol::start:
            return &art().frame("player_down");
        case symbol::exit:
            return &art().frame("shut_gate");
        default:
            return nullptr;
    }
}

constexpr std::string_view title_ground =
    "#########################\n"
    "#.......................#\n"
    "#.......................#\n"
    "#.......................#\n"
    "#.......................#\n"
    "#########################\n"
    ".........................\n"
    "###.#################.###\n"
    "#.....#...........#.....#\n"
    "#.###.#...........#.###.#\n"
    "#.#...#...........#...#.#\n"
    "#.#.###...........###.#.#\n"
    "#.#...................#.#\n"
    "#.###.#...........#.###.#\n"
    "#.....#...........#.....#\n"
    "#########################\n";

}  // namespace

const scene::Sheet& art() {
    static const scene::Sheet sheet = scene::Sheet::embedded(sheets, "maze");
    return sheet;
}

scene::Frame ground_of(std::string_view text) {
    const std::vector<std::string_view> rows = formats::lines_of(text);
    const int height = std::max(1, static_cast<int>(rows.size()));
    const int width = rows.empty() ? 1 : std::max(1, static_cast<int>(rows[0].size()));
    const auto is_floor = [&](int x, int y) {
        return y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]) &&
               rows[y][x] != symbol::wall;
    };
    scene::Bitmap bitmap = scene::clear_bitmap(width * cell_units, height * cell_units);
    // From the bottom up, so that a wall's shadow falls on the floor below it.
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) {
            const int chance = Random(y * max_columns + x).below(8);
            const auto stamp = [&](std::string_view name, int index, int across, int down) {
                scene::stamp(bitmap, art().frame(name, index),
                             {x * cell_units + across, y * cell_units + down});
            };
            stamp(is_floor(x, y) ? "floor" : "wall", chance < 3 ? chance : 0, 0, 0);
            if (is_floor(x, y)) continue;
            if (is_floor(x, y - 1)) stamp("top_edge", 0, 0, 0);
            if (is_floor(x - 1, y)) stamp("side_edge", 0, 0, 0);
            if (is_floor(x + 1, y)) stamp("side_edge", 0, cell_units - 1, 0);
            if (is_floor(x, y + 1) || y == height - 1) stamp("face", chance == 7 ? 1 : 0, 0, cell_units - 5);
        }
    }
    return scene::frame_of(std::move(bitmap));
}

scene::Scene draw_plan(std::string_view text) {
    const scene::Sprite ground = ground_of(text).at({}, pixel);
    scene::Figures figures{ground};
    const std::vector<std::string_view> rows = formats::lines_of(text);
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const scene::Frame* const frame = frame_for(rows[y][x]);
            if (frame != nullptr) figures.emplace_back(frame->around(Layout().of_cell({x, y}), pixel));
        }
    }
    return {static_cast<int>(ground.box.width),
            static_cast<int>(ground.box.height),
            colour::night,
            {{ground.box, std::move(figures)}}};
}

scene::Scene draw_title(double seconds) {
    static const scene::Scene backdrop = draw_plan(title_ground);
    scene::Scene title = backdrop;
    scene::Figures& figures = title.layers[0].figures;
    const float middle = title.width / 2.0F;
    scene::write(figures, "Maze", {middle, 56}, {12, colour::gold, scene::Align::centre, {168, 80, 24}});
    scene::write(figures, "Six monsters. Six little programs.", {middle, 160},
                 {2, colour::dim, scene::Align::centre});

    const int frame = static_cast<int>(std::fmod(seconds, 60) * 8);
    for (const Vec2 cell : {Vec2{4, 2}, {20, 2}, {3, 10}, {21, 10}, {1, 14}, {23, 14}})
        figures.emplace_back(art().frame("gem", frame / 2 + cell.x).around(Layout().of_cell(cell), pixel));

    // The whole cast chases him along the passage, round and round.
    const double lap = title.width + 12 * cell_side;
    Point at{static_cast<float>(std::fmod(seconds * 130 + title.width * 0.7, lap)) - cell_side,
             6.5F * cell_side};
    figures.emplace_back(art().frame("player_side", 1 + frame % 2).around(at, pixel));
    at.x -= cell_side;
    for (std::size_t breed = breeds.size(); breed-- > 0;) {
        at.x -= 1.5F * cell_side;
        figures.emplace_back(art().frame(breeds[breed].name, frame).around(at, pixel));
    }
    return title;
}

}  // namespace foothold::maze
