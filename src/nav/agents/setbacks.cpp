#include "nav/agents/setbacks.hpp"

#include <algorithm>
#include <cstdlib>

#include "nav/map/measures.hpp"

namespace foothold::live {

bool Setback::covers(const Node& start, const Node& end) const {
    const auto is_near = [&](const Place& place, const Node& node) {
        return place.layer == node.spot.layer && distance(place.feet, node.feet()) <= radius;
    };
    const bool is_walk = start.spot.support == Support::ground && end.spot.support == Support::ground &&
                         start.spot.row == end.spot.row && std::abs(start.spot.column - end.spot.column) == 1;
    if (is_walk && (start.place() != from || end.place() != to)) return false;
    return is_near(from, start) && is_near(to, end);
}

template <class Test>
bool Setbacks::forget_if(Test test) {
    if (count_ == 0) return false;
    const auto ban_count = [&] { return std::ranges::count_if(all(), &Setback::is_ban); };
    const auto before = ban_count();
    count_ = static_cast<std::uint8_t>(std::remove_if(setbacks_.begin(), setbacks_.begin() + count_, test) -
                                       setbacks_.begin());
    return ban_count() != before;
}

bool Setbacks::add(const Node& from, const Node& to, Setback::Cause cause, float radius, Tick now) {
    Setback setback{from.place(), to.place(), radius, now, 1, cause};
    forget_if([&](const Setback& old) {
        const bool is_same = old.cause == cause && !old.is_ban() && old.covers(from, to);
        if (is_same) setback.tries = old.tries + 1;
        return is_same;
    });
    if (is_full_of_bans()) return true;
    if (count_ == setbacks_.size()) {
        // The oldest miss hands on its tries, or misses all over a level could go round for ever.
        const Setback oldest = *std::ranges::find_if_not(all(), &Setback::is_ban);
        setback.tries += oldest.tries;
        forget_if([&](const Setback& old) { return !old.is_ban() && old.when == oldest.when; });
    }
    setbacks_[count_++] = setback;
    return setback.is_ban();
}

void Setbacks::forgive(const Node& from, const Node& to) {
    forget_if([&](const Setback& old) {
        return !old.is_ban() && old.from == from.place() && old.to == to.place();
    });
}

bool Setbacks::forget_near(const Box& area) {
    return forget_if([&](const Setback& old) {
        return Box{old.from.feet.x, old.from.feet.y}.joined({old.to.feet.x, old.to.feet.y}).overlaps(area);
    });
}

bool Setbacks::forget_before(Tick tick) {
    return forget_if([&](const Setback& old) { return old.when < tick; });
}

bool Setbacks::bans(const Node& from, const Node& to) const {
    return std::ranges::any_of(
        all(), [&](const Setback& setback) { return setback.is_ban() && setback.covers(from, to); });
}

bool Setbacks::has_missed_a_tight_leap() const {
    return std::ranges::find(all(), Setback::Cause::missed_tight, &Setback::cause) != all().end();
}

bool Setbacks::may_ban(const Node& node) const {
    const Point feet = node.feet();
    return std::ranges::any_of(all(), [&](const Setback& setback) {
        const auto is_near = [&](Point end) {
            return std::max(std::abs(end.x - feet.x), std::abs(end.y - feet.y)) <= setback.radius;
        };
        return is_near(setback.from.feet) || is_near(setback.to.feet);
    });
}

const Setback* Setbacks::latest_ban() const {
    const Setback* latest = nullptr;
    for (const Setback& setback : all()) latest = setback.is_ban() ? &setback : latest;
    return latest;
}

bool Setbacks::is_full_of_bans() const {
    return count_ == setbacks_.size() && std::ranges::all_of(all(), &Setback::is_ban);
}

void Setbacks::transfer(Archive& archive) {
    count_ = static_cast<std::uint8_t>(std::min(archive.length(count_), setbacks_.size()));
    for (Setback& setback : std::span(setbacks_).first(count_)) archive(setback);
}

}  // namespace foothold::live
