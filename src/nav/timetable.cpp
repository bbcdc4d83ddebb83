#include "nav/timetable.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace foothold {
namespace {

constexpr int samples_in_all = 1 << 20;
constexpr int least_samples = 16;
constexpr Tick shortest_beat = 4;

Tick period_of(const AnyController& controller, int id) {
    return std::clamp(controller.carrier(id, 0).period, 1, max_period);
}

}  // namespace

Tick common_period(const AnyController& controller) {
    std::int64_t common = 1;
    for (int id = 1; id <= controller.world().carriers && common < INT32_MAX; ++id)
        common = std::lcm<std::int64_t>(common, period_of(controller, id));
    return static_cast<Tick>(std::min<std::int64_t>(common, INT32_MAX));
}

Timetable::Timetable(const AnyController& controller)
    : sweeps_(sample(controller), controller.world().carriers > 0 ? controller.world() : World{}) {}

std::vector<Targets::Target> Timetable::sample(const AnyController& controller) {
    const World& world = controller.world();
    std::vector<Targets::Target> sweeps;
    for (int id = 1; id <= world.carriers; ++id) {
        Line& line = lines_.emplace_back(Line{period_of(controller, id)});
        const Tick step = 1 + line.period / std::max(samples_in_all / world.carriers, least_samples);
        Box last = controller.carrier(id, 0).box;
        Box& sweep = sweeps.emplace_back(Targets::Target{last}).box;
        for (Tick tick = step; tick <= line.period; tick += step) {
            const Box box = controller.carrier(id, tick).box;
            const float speed = std::hypot(box.x - last.x, box.y - last.y) / static_cast<float>(step);
            // Anything faster has gone back to its beginning at once.
            if (speed < 2 * world.cell_width) line.speed = std::max(line.speed, speed);
            sweep = sweep.joined(box);
            last = box;
        }
    }
    return sweeps;
}

std::vector<int> Timetable::near(const Box& box) const {
    std::vector<int> ids;
    sweeps_.any_of(box, true, [&](std::uint32_t index) {
        ids.push_back(static_cast<int>(index) + 1);
        return false;
    });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

int Timetable::any_near(const Box& box) const {
    int id = 0;
    sweeps_.any_of(box, true, [&](std::uint32_t index) {
        id = static_cast<int>(index) + 1;
        return true;
    });
    return id;
}

Tick Timetable::ticks_a_beat(int id, float stride) const {
    const Line& line = lines_[id - 1];
    const float ticks = line.speed > 0 ? std::min<float>(stride / line.speed, max_period) : max_period;
    return std::max(static_cast<Tick>(ticks), shortest_beat);
}

}  // namespace foothold
