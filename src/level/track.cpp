#include "level/track.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace foothold {
namespace {

int whole(float pixels) {
    return static_cast<int>(std::lround(pixels));
}

/// Rounds halves away from zero, so that a mirrored platform moves as the mirror image.
int share_of(int length, std::int64_t part, std::int64_t all) {
    return static_cast<int>((2 * part * length + (length < 0 ? -all : all)) / (2 * all));
}

/// The waypoints of one whole period. The last is the first again.
std::vector<Waypoint> round_trip(const Platform& platform) {
    const std::vector<Waypoint>& path = platform.path;
    if (path.empty()) return {};
    std::vector<Waypoint> trip(path.begin() + 1, path.end());
    if (platform.loops) {
        trip.push_back(path.front());
    } else {
        for (std::size_t i = path.size() - 1; i > 0; --i)
            trip.push_back({path[i - 1].offset, path[i].ticks, path[i - 1].pause});
    }
    return trip;
}

}  // namespace

Rect Track::Leg::at(std::int64_t ticks_in) const {
    return from.moved(share_of(across, ticks_in, ticks), share_of(down, ticks_in, ticks));
}

Track::Track(const Platform& platform, int tick_rate)
    : materials_(platform.materials & (material::solid | material::one_way | material::no_drop)) {
    const auto in_body_ticks = [&](std::int64_t ticks) {
        return platform.tick_rate > 0 ? (ticks * tick_rate + platform.tick_rate / 2) / platform.tick_rate
                                      : ticks;
    };
    const auto rect_at = [&](Point offset) {
        const Box& box = platform.box;
        return Rect{0, 0, std::max(whole(box.width), 1), std::max(whole(box.height), 1)}.moved(
            whole(box.x + offset.x), whole(box.y + offset.y));
    };

    Rect here = sweep_ = rect_at(platform.path.empty() ? Point{} : platform.path.front().offset);
    std::int64_t own_ticks = 0;
    const auto go_to = [&](const Rect& there, Tick ticks) {
        own_ticks += ticks;
        const Leg leg{period_, in_body_ticks(own_ticks) - period_, here, there.left - here.left,
                      there.top - here.top};
        here = there;
        sweep_ = sweep_.joined(there);
        if (leg.ticks <= 0) return;
        const std::int64_t length = std::max(std::abs(leg.across), std::abs(leg.down));
        const auto stride = std::min<std::int64_t>((length + leg.ticks - 1) / leg.ticks, max_platform_stride);
        longest_stride_ = std::max(longest_stride_, static_cast<int>(stride));
        legs_.push_back(leg);
        period_ += leg.ticks;
    };
    if (!platform.path.empty()) go_to(here, platform.path.front().pause);
    const std::vector<Waypoint> trip = round_trip(platform);
    for (const Waypoint& waypoint : trip) {
        go_to(rect_at(waypoint.offset), waypoint.ticks);
        if (&waypoint != &trip.back()) go_to(here, waypoint.pause);
    }
    if (legs_.empty()) legs_.push_back({0, period_ = 1, here});
    phase_ =
        platform.phase < 0 ? -in_body_ticks(-std::int64_t{platform.phase}) : in_body_ticks(platform.phase);
}

Track::Moment Track::moment_of(Tick tick) const {
    std::int64_t ticks_in = (tick + phase_) % period_;
    if (ticks_in < 0) ticks_in += period_;
    const Leg& leg = *std::prev(std::ranges::upper_bound(legs_, ticks_in, {}, &Leg::begins));
    return {&leg, ticks_in - leg.begins};
}

Rect Track::at(Tick tick) const {
    const Moment moment = moment_of(tick);
    return moment.leg->at(moment.ticks_in);
}

Track::Stride Track::during(Tick tick) const {
    const auto [leg, ticks_in] = moment_of(tick);
    const Rect from = leg->at(ticks_in);
    const Rect to = leg->at(ticks_in + 1);
    const Rect next = ticks_in + 1 < leg->ticks ? to : (leg == &legs_.back() ? legs_.front() : leg[1]).from;
    const int length = std::max(std::abs(to.left - from.left), std::abs(to.top - from.top));
    if (next != to || length > max_platform_stride) return {next, next, true};
    return {from, to};
}

Tracks::Tracks(const std::vector<Platform>& platforms, int tick_rate) {
    for (const Platform& platform : platforms) {
        const Track& track = tracks_.emplace_back(platform, tick_rate);
        longest_stride_ = std::max(longest_stride_, track.longest_stride());
        materials_ |= track.materials();
    }
    std::vector<int> ids(tracks_.size());
    std::iota(ids.begin(), ids.end(), 1);
    if (!ids.empty()) add_nodes(ids);
}

void Tracks::add_nodes(std::span<int> ids) {  // NOLINT(misc-no-recursion): 17 deep at most.
    Rect bounds = (*this)[ids.front()].sweep();
    for (const int id : ids) bounds = bounds.joined((*this)[id].sweep());
    const std::size_t index = nodes_.size();
    nodes_.push_back({.bounds = bounds, .id = ids.size() == 1 ? ids.front() : 0});
    if (ids.size() > 1) {
        const bool is_wide = bounds.right - bounds.left > bounds.bottom - bounds.top;
        std::ranges::stable_sort(ids, {}, [&](int id) {
            const Rect& sweep = (*this)[id].sweep();
            return is_wide ? sweep.left + sweep.right : sweep.top + sweep.bottom;
        });
        add_nodes(ids.first(ids.size() / 2));
        add_nodes(ids.subspan(ids.size() / 2));
    }
    nodes_[index].next = nodes_.size();
}

}  // namespace foothold
