#include "nav/search/speed_bound.hpp"

namespace foothold {

void SpeedBound::add_node(Point place) {
    constexpr float limit = 1 << 24;
    const auto whole = [&](float pixels) {
        return static_cast<std::int32_t>(std::clamp(pixels, -limit, limit));
    };
    places_.push_back({whole(place.x), whole(place.y)});
}

void SpeedBound::allow(NodeId from, Arc arc) {
    const std::int64_t cost = std::int64_t{arc.cost} << pace_bits;
    const auto quicken = [&](std::int64_t& pace, std::int64_t pixels) {
        if (pixels * pace > cost) pace = cost / pixels;
    };
    const std::int32_t drop = places_[arc.to].y - places_[from].y;
    quicken(across_, std::abs(places_[arc.to].x - places_[from].x));
    quicken(up_, -drop);
    quicken(down_, drop);
}

}  // namespace foothold
