#include "check/bound/steering.hpp"

#include <cmath>
#include <numeric>

#include "body/motion.hpp"
#include "check/bound/shifts.hpp"

namespace foothold {
namespace {

constexpr Fixed finest_lane = pixel / 4;

/// The most pixels that a platform made of any of `materials` goes sideways in a tick.
int fastest_across(const Tracks& tracks, Materials materials) {
    float fastest = 0;
    for (const Track& track : tracks.all()) {
        for (const Track::Leg& leg : track.legs()) {
            if ((track.materials() & materials) != 0) fastest = std::max(fastest, std::abs(leg.velocity().x));
        }
    }
    return static_cast<int>(std::ceil(fastest));
}

}  // namespace

std::optional<SteeringTable> SteeringTable::loose(const BodyRules& rules) {
    const BodySpec& spec = rules.spec;
    const Fixed climbing = rules.holdable != 0 ? std::max(spec.climb.ladder_speed, spec.climb.rope_speed) : 0;
    const int own = (std::max({spec.run.speed, climbing, Fixed{1}}) + pixel - 1) / pixel;
    const int drift =
        spec.jump.keeps_platform_speed ? fastest_across(rules.tracks, rules.tracks.materials()) : 0;
    // A push from the side counts as one more move in the same tick.
    const int push = fastest_across(rules.tracks, material::solid);
    const int reach = std::max(own + drift, push);
    if ((push > 0 ? 2 : 1) * reach >= word_bits) return std::nullopt;
    return SteeringTable({pixel, rules.grain}, reach);
}

std::optional<SteeringTable> SteeringTable::exact(const BodyRules& rules) {
    const BodySpec::Run& run = rules.spec.run;
    const int reach = run.speed / rules.grain;
    // A body that is faster than it is wide could skip a thin wall here.
    if (!rules.plain || rules.grain < finest_lane || reach == 0 || reach >= word_bits ||
        run.speed > rules.spec.width * pixel) {
        return std::nullopt;
    }
    SteeringTable steering({rules.grain, rules.grain}, reach);
    for (const bool on_ground : {false, true}) {
        auto& sources = steering.sources_[static_cast<int>(on_ground)];
        sources.resize(2 * reach + 1);
        for (int from = -reach; from <= reach; ++from) {
            for (const int direction : {-1, 0, 1}) {
                auto& known =
                    sources[reach + motion::steer(run, from * rules.grain, direction, run.speed, on_ground) /
                                        rules.grain];
                if (known.empty() || known.back() != reach + from) known.push_back(reach + from);
            }
        }
    }
    return steering;
}

bool SteeringTable::move(const Band& from, bool on_ground, const Word* fits, int words, Band& to) const {
    const bool spills_left = from.first > 0 && from.at_any_speed(from.first) << (word_bits - reach_) != 0;
    const bool spills_right =
        from.end < words && from.at_any_speed(from.end - 1) >> (word_bits - reach_) != 0;
    to.base = from.base;
    to.first = from.first - static_cast<int>(spills_left);
    to.end = from.end + static_cast<int>(spills_right);
    if (is_exact()) {
        move_exactly(from, on_ground, fits, words, to);
    } else {
        move_loosely(from, to);
    }
    return to.take(to, fits);
}

void SteeringTable::move_loosely(const Band& from, const Band& to) const {
    for (int word = to.first; word < to.end; ++word) {
        const Three bits = three_at(word, from.first, from.end, [&](int at) { return from.at(0, at); });
        to.at(0, word) = bits.swept(reach_) | bits.swept(-reach_);
    }
}

void SteeringTable::move_exactly(const Band& from, bool on_ground, const Word* fits, int words,
                                 const Band& to) const {
    std::array<Word, Band::capacity> stopped{};
    std::array<Word, Band::capacity> gathered{};
    for (int speed = 0; speed < speeds(); ++speed) {
        for (int word = from.first; word < from.end; ++word) {
            Word bits = 0;
            for (const int source : sources_[static_cast<int>(on_ground)][speed])
                bits |= from.at(source, word);
            gathered[word - from.base] = bits;
        }
        const int lanes = speed - reach_;
        for (int word = to.first; word < to.end; ++word) {
            const Three bits =
                three_at(word, from.first, from.end, [&](int at) { return gathered[at - from.base]; });
            to.at(speed, word) = bits.shifted(lanes);
            stopped[word - from.base] |= stopped_by_walls(bits, lanes, fits, word, words);
        }
    }
    for (int word = to.first; word < to.end; ++word) to.at(reach_, word) |= stopped[word - from.base];
}

}  // namespace foothold
