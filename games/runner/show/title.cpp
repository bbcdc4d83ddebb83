#include "runner/show/title.hpp"

#include <array>

#include "runner/show/art.hpp"
#include "runner/show/cast.hpp"
#include "runner/show/scenery.hpp"

namespace foothold::runner {
namespace {

constexpr std::string_view mine =
    "@@####..................##@@\n"
    "@##.......................#@\n"
    "#..........................#\n"
    "............................\n"
    "............................\n"
    "............................\n"
    ".$...------------------..$..\n"
    "####H..................H####\n"
    "@##.H..................H.##@\n"
    "@...H..................H...@\n"
    "....H..................H....\n"
    ".$..H..................H..$.\n"
    "###.H..................H.###\n"
    "@...H..................H...@\n"
    "@$..H..................H.$$@\n"
    "@@@######################@@@\n"
    "@@@@@####@@######@@####@@@@@\n";

/// A side of the circuit, which ends where the next begins.
struct Leg {
    Cell from;
    Gait gait;
};

constexpr std::array<Leg, 4> circuit{
    {{{4, 14}, Gait::run}, {{23, 14}, Gait::climb}, {{23, 6}, Gait::rope}, {{4, 6}, Gait::climb}}};

struct Pose {
    Point position;
    Gait gait;
    bool faces_left;
};

/// `distance` is in the rules' units, from 0.
Pose pose_after(double distance) {
    const Point near = position_of(circuit[0].from);
    const Point far = position_of(circuit[2].from);
    distance = std::fmod(distance, 2 * (far.x - near.x + near.y - far.y));
    for (std::size_t leg = 0;; ++leg) {
        const Point from = position_of(circuit[leg % circuit.size()].from);
        const Point to = position_of(circuit[(leg + 1) % circuit.size()].from);
        const float length = std::abs(to.x - from.x) + std::abs(to.y - from.y);
        if (distance > length) {
            distance -= length;
            continue;
        }
        const auto share = static_cast<float>(distance / length);
        const Point position{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
        // The rope begins half a cell from the top of each ladder.
        const Gait gait = circuit[leg % circuit.size()].gait;
        const bool is_on_ladder_top =
            gait == Gait::rope && std::min(distance, length - distance) < cell_width / 2.0;
        return {position, is_on_ladder_top ? Gait::run : gait, to.x < from.x};
    }
}

void draw_logo(Stage& stage, float middle, double seconds) {
    constexpr float scale = 4;
    constexpr float gap = 36;
    const scene::Frame& lode = art().logo.frame("lode");
    const scene::Frame& runner = art().logo.frame("runner");
    const float width = (lode.part.width + runner.part.width) * scale + gap;
    const Point corner{middle - width / 2, static_cast<float>(std::round(76 + 4 * std::sin(seconds * 1.6)))};
    stage.add(lode.at(corner, scale));
    stage.add(runner.at(shifted(corner, lode.part.width * scale + gap, 0), scale));
    for (int glint = 0; glint < 3; ++glint) {
        const int beat = beats(seconds, 9) + glint * 4;
        if (beat % 12 >= 4) continue;
        const Point at = shifted(corner, scatter(glint, beat / 12) % static_cast<int>(width), 8);
        stage.add(art().things.frame("sparkle", beat % 12).around(at, scale));
    }
    write(stage.figures, "Dig. Dodge. Take the gold.", {middle, 216},
          {2, ink::pale, scene::Align::centre, ink::night});
}

}  // namespace

scene::Scene draw_title(double seconds) {
    constexpr double speed = 150;  // In units a second.
    static const Layout layout = layout_of({"title", std::string(mine)}).value();
    static const Scenery scenery(layout, {0, 0, layout.width, layout.height});
    Stage stage{scenery.cells()};
    scenery.draw(stage);
    stage.cells.for_each([&](Cell cell) {
        if (layout.at(cell.x, cell.y) == Tile::gold) draw_gold(stage, cell, seconds);
    });
    for (int guard = 0; guard < 3; ++guard) {
        const Pose pose = pose_after(seconds * speed + 20 + 70 * guard + 12 * std::sin(seconds + guard * 2));
        draw_guard(stage, stride_of(art().guard, pose.gait, pose.position, pose.faces_left), pose.position,
                   pose.faces_left, guard == 0, seconds);
    }
    const Pose pose = pose_after(seconds * speed + 300 + 40 * std::sin(seconds * 0.9));
    stage.add(placed(stride_of(art().runner, pose.gait, pose.position, pose.faces_left), pose.position,
                     pose.faces_left));

    scene::Scene scene{layout.width * cell_width, layout.height * cell_height, ink::night};
    draw_logo(stage, scene.bounds().width / 2, seconds);
    scene.layers.push_back({scene.bounds(), std::move(stage.figures)});
    return scene;
}

}  // namespace foothold::runner
