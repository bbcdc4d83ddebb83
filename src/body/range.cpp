#include "body/range.hpp"

#include <algorithm>
#include <cmath>

#include "body/motion.hpp"

namespace foothold {
namespace {

constexpr double max_margin = 1 << 16;  ///< In pixels.

/// At least the pixels in which a speed is gained or lost.
double distance_to_change(Fixed speed, Fixed change) {
    if (speed == 0) return 0;
    const double pixels_a_tick = static_cast<double>(speed) / pixel;
    return change == 0 ? INFINITY : pixels_a_tick * (static_cast<double>(speed) / change / 2 + 2);
}

double greatest_rise(const BodySpec& spec, const Terrain& terrain, Fixed boost) {
    Fixed launch = std::max({spec.jump.speed + boost, spec.wall_jump.speed, spec.swim.jump_speed + boost});
    for (const Spring& spring : terrain.springs())
        launch = std::max(launch, motion::spring_speed(spec, spring.speed));
    const double in_air =
        spec.air_jump.count > 0
            ? spec.air_jump.count * distance_to_change(spec.air_jump.speed, spec.fall.gravity)
            : 0;
    return distance_to_change(launch, spec.fall.gravity) + in_air;
}

/// To turn round from the fastest speed, or to run up to it.
double turning_room(const BodySpec& spec) {
    const Fixed fastest = std::max({spec.run.speed, spec.wall_jump.push, spec.swim.speed});
    double room = 0;
    for (const Fixed change : {spec.run.acceleration, spec.run.air_acceleration}) {
        if (change > 0) room = std::max(room, distance_to_change(fastest, change));
    }
    return room + (static_cast<double>(fastest) * spec.wall_jump.lock_ticks +
                   static_cast<double>(spec.dash.speed) * (spec.dash.ticks + 1)) /
                      pixel;
}

}  // namespace

Range range_of(const BodySpec& spec, const Terrain& terrain, const Tracks& tracks, Point start) {
    const Edges& edges = terrain.edges();
    Range range;
    const auto margin = [&](Edge edge, double needed) {
        if (edge != Edge::open) return 0;
        range.is_ample = range.is_ample && needed < max_margin;
        return static_cast<int>(std::min(needed, max_margin));
    };
    const Rect level{0, 0, terrain.width(), terrain.height()};
    Rect swept = level;
    for (const Track& track : tracks.all()) swept = swept.joined(track.sweep());
    const Fixed boost = spec.jump.keeps_platform_speed ? tracks.longest_stride() * pixel : 0;
    const double beside = std::max(-swept.left, swept.right - level.right) + turning_room(spec) + spec.width +
                          2.0 * terrain.cell_width();
    // Wall edges go up for ever, and a body that climbs them can leave them from any height.
    const bool climbs_for_ever =
        spec.wall_jump.speed > 0 && (edges.left == Edge::wall || edges.right == Edge::wall);
    const double above = greatest_rise(spec, terrain, boost) + std::max<double>(-start.y, -swept.top) +
                         (climbs_for_ever ? 64.0 : 2.0) * terrain.cell_height();
    range.alive = {-margin(edges.left, beside), -margin(edges.top, above),
                   terrain.width() + margin(edges.right, beside), terrain.height()};
    range.is_ample = range.is_ample && !(climbs_for_ever && edges.top == Edge::open);
    // A platform's speed can take a body a long way out, and running can bring it back.
    if (boost > 0 && (edges.left == Edge::open || edges.right == Edge::open)) range.is_ample = false;
    return range;
}

}  // namespace foothold
