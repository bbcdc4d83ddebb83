#include "peers/plain_search.hpp"

#include <queue>
#include <unordered_set>

#include <foothold/random.hpp>
#include "nav/targets.hpp"

namespace foothold::bench {
namespace {

struct StateHash {
    std::size_t operator()(const BodyState& state) const {
        // The reference body's other fields hardly vary.
        const auto pair = [](std::int32_t high, std::int32_t low) {
            return (std::uint64_t{static_cast<std::uint32_t>(high)} << 32U) | static_cast<std::uint32_t>(low);
        };
        return scramble(pair(state.x, state.y) ^ scramble(pair(state.vx, state.vy)));
    }
};

}  // namespace

bool finishes_by_plain_search(const BodySpec& spec, const Level& level) {
    const Body body(spec, level);
    const Targets goals(level.course.goals, body.world());
    const BodyState start = body.place(level.course.start).value();
    if (goals.is_reached(body.read(start))) return true;
    std::unordered_set<BodyState, StateHash> seen{start};
    std::queue<BodyState> waiting({start});
    for (; !waiting.empty(); waiting.pop()) {
        for (const int direction : {0, +button::left, +button::right}) {
            for (const int others : {0, +button::jump, +button::down, button::jump | button::down}) {
                BodyState next = waiting.front();
                body.step(next, direction | others, 0);
                const Pose pose = body.read(next);
                if (goals.is_reached(pose)) return true;
                if (!pose.hurt && seen.insert(next).second) waiting.push(next);
            }
        }
    }
    return false;
}

}  // namespace foothold::bench
