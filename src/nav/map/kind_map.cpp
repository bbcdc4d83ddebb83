#include "nav/map/kind_map.hpp"

#include <limits>
#include <utility>

#include "nav/map/scout.hpp"

namespace foothold::live {

KindMap::KindMap(const AnyController& game_controller, std::string kind_name, const RoomGrid& room_grid,
                 Arena& arena)
    : controller(game_controller),
      name(std::move(kind_name)),
      grid(room_grid),
      buttons(controller.world().buttons),
      graph(room_grid, arena) {
    const World& world = controller.world();
    if (!is_mappable(world) || world.bounds != grid.bounds() ||
        Point{world.cell_width, world.cell_height} != grid.cell_size() || world.layers != grid.layers()) {
        fault = Reason::bad_world;
        return;
    }
    rounds = timetable_of(controller);
}

Point KindMap::middle(const Spot& spot) const {
    return middle_of(spot, gait, controller, rounds);
}

NodeId KindMap::foothold_in(const Spot& spot) const {
    const NodeId node = graph.find(spot, middle(spot));
    return node != no_node && graph[node].is_present ? node : no_node;
}

NodeId KindMap::locate(const Pose& pose, Tick tick) const {
    if (!has_gait || pose.support == Support::none || !pose.box.overlaps(controller.world().range()))
        return no_node;
    if (pose.carrier != 0) {
        if (pose.carrier >= rounds.size() || rounds[pose.carrier].slots == 0) return no_node;
        const float x = pose.box.feet().x - controller.carrier(pose.carrier, tick).box.x;
        return foothold_in(spot_on(pose.carrier, rounds[pose.carrier], x, tick, gait));
    }
    if (const NodeId own = foothold_in(spot_of(pose, gait)); own != no_node) return own;

    const Point feet = pose.box.feet();
    const float reach = gait.stride + gait.width / 2;
    NodeId best = no_node;
    float least = std::numeric_limits<float>::max();
    for_each_around(pose.box.grown(reach, 2 * gait.rung), pose.layer, [&](NodeId node) {
        const float across = std::abs(graph[node].feet().x - feet.x);
        const float down = std::abs(graph[node].feet().y - feet.y);
        const float most_down = pose.support == Support::hold
                                    ? 1.5F * gait.rung
                                    : std::min(across + gait.rung / 8, 0.8F * gait.rung);
        // A floor at its own height is the one that it stands on, though a step may be nearer.
        const float apart = across + 4 * down;
        if (graph[node].spot.support != pose.support || across > reach || down > most_down || apart >= least)
            return;
        best = node;
        least = apart;
    });
    return best;
}

NodeId KindMap::nearest(Place place) const {
    NodeId best = no_node;
    float least = 2 * std::max(gait.stride, gait.rung);
    for_each_around(Box{place.feet.x, place.feet.y}.grown(2 * least, 2 * least), place.layer,
                    [&](NodeId node) {
                        const float apart = distance(graph[node].feet(), place.feet);
                        if (apart >= least) return;
                        best = node;
                        least = apart;
                    });
    return best;
}

int KindMap::carrier_through(const Box& box, Layer layer) const {
    int slowest = 0;
    for (int id = 1; id < std::ssize(rounds); ++id) {
        const Round& round = rounds[id];
        if (round.slots > 0 && round.layer == layer && round.range.overlaps(box) &&
            round.period >= rounds[slowest].period)
            slowest = id;
    }
    return slowest;
}

}  // namespace foothold::live
