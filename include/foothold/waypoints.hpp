#pragma once
#include <foothold/archive.hpp>
#include <foothold/plane.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

/// Top-down navigation over waypoints. Lengths are whole units of the game's choice; about a pixel is
/// fastest. docs/objectives.md is the guide.
namespace foothold {

/// A place in WaypointPlan::waypoints.
using WaypointId = std::uint32_t;

struct WaypointLink {
    WaypointId from = 0;
    WaypointId to = 0;
};

struct WaypointPlan {
    static constexpr std::int32_t max_side = 1 << 20;
    static constexpr std::size_t max_waypoints = 1 << 16;
    static constexpr int max_grid_side = 1024;

    Vec2 size;  ///< The world runs from 0,0 to here.
    /// Agents count as points, so move the walls out by a little less than an agent's radius.
    std::vector<Segment> walls;
    std::vector<Vec2> waypoints;
    std::vector<WaypointLink> links;  ///< Each runs both ways, and costs its length.
    std::int32_t reach = 0;           ///< Any two waypoints this near, with no wall between, are linked too.
    int grid_side = 64;               ///< Of the grid that nearest() looks in, in cells.

    /// Why no graph can be made of it, such as "a link crosses a wall"; empty if one can.
    [[nodiscard]] std::string_view flaw() const;
};

/// It never changes, so agents on any thread can share it. Copies are cheap, and share its memory.
class WaypointGraph {
public:
    /// Nothing if the plan has a flaw().
    [[nodiscard]] static std::optional<WaypointGraph> of(WaypointPlan plan);

    /// With all the links in it, each once.
    [[nodiscard]] const WaypointPlan& plan() const;
    /// Whether the line between two places touches no wall.
    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to) const;
    /// The nearest waypoint to which the line is clear, the first of equals; nothing if there is none, or the
    /// place is outside the world. It is exact for every place, and is read from the place's cell of the
    /// grid, which lists up to 8. Only a place that is walled off from those needs a search.
    [[nodiscard]] std::optional<WaypointId> nearest(Vec2 place) const;

private:
    friend class WaypointNavigator;
    struct Parts;

    explicit WaypointGraph(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

/// How to get somewhere.
struct Way {
    std::int32_t length = 0;
    Vec2 first;  ///< Where its first straight line ends.
};

/// Anything that knows distances by path.
class Ways {
public:
    virtual ~Ways() = default;

    /// Nothing if it knows of none.
    [[nodiscard]] virtual std::optional<Way> way(Vec2 from, Vec2 to) const = 0;
};

/// One agent's distances to everywhere. Dijkstra's search sweeps the graph a slice at a time, and starts
/// again from the agent's new place whenever it ends. Every answer comes from the last sweep that was
/// finished, and is the same however the work was sliced. Routes of 2^31 or more count as none.
class WaypointNavigator final : public Ways {
public:
    explicit WaypointNavigator(WaypointGraph graph);
    WaypointNavigator(WaypointNavigator&&) noexcept;
    WaypointNavigator& operator=(WaypointNavigator&&) noexcept;
    ~WaypointNavigator() override;

    /// Expands at most `budget` waypoints, and is true if that ended a sweep. A sweep begins from `agent` if
    /// none is under way; none can from a place with no nearest waypoint.
    bool advance(Vec2 agent, int budget);

    /// Where the last finished sweep began; nothing before the first has ended.
    [[nodiscard]] std::optional<Vec2> origin() const;
    /// From origin(); nothing if there is no route.
    [[nodiscard]] std::optional<std::int32_t> distance(WaypointId waypoint) const;
    /// The waypoint before it on that route; nothing for the first.
    [[nodiscard]] std::optional<WaypointId> previous(WaypointId waypoint) const;

    /// `from` is where the agent is now. The way joins the sweep's route at the last waypoint in its sight,
    /// so it allows for the agent's having moved on.
    [[nodiscard]] std::optional<Way> way(Vec2 from, Vec2 to) const override;
    /// Replaces `corners` with the end of each straight line of that way, or with nothing.
    void route(Vec2 from, Vec2 to, std::vector<Vec2>& corners) const;

    /// For the sweep under way: the waypoints that it has expanded, and whether it has come to one yet.
    [[nodiscard]] int expanded() const;
    [[nodiscard]] bool has_reached(WaypointId waypoint) const;

    /// 22 bytes, for a navigator of the same graph. Loading runs both sweeps again, so any bytes are safe.
    void transfer(Archive& archive);

private:
    struct Sweep;
    struct Stretch;

    void begin(Sweep& sweep, Vec2 from) const;
    [[nodiscard]] std::optional<Stretch> stretch(Vec2 from, Vec2 to) const;

    WaypointGraph graph_;
    std::unique_ptr<Sweep> running_;
    std::unique_ptr<Sweep> finished_;
};

}  // namespace foothold
