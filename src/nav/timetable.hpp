#pragma once
#include <cstdint>
#include <foothold/controller.hpp>
#include <vector>

#include "nav/targets.hpp"

namespace foothold {

/// The ticks after which all carriers are in the same phase again: 1 if there are none, and at most
/// INT32_MAX, which no tick reaches.
[[nodiscard]] Tick common_period(const AnyController& controller);

/// One period of a carrier, from samples.
struct Circuit {
    Tick period = 1;   ///< Brought within the limits.
    Box sweep;         ///< Bounds all its places.
    float travel = 0;  ///< In pixels.
    float speed = 0;   ///< Its fastest, in pixels a tick, but for going back to its beginning at once.
};

[[nodiscard]] Circuit circuit_of(const AnyController& controller, int id, int samples);

/// Where and how fast a world's carriers go, found by sampling them. It steers searches, and proves nothing.
class Timetable {
public:
    explicit Timetable(const AnyController& controller);

    [[nodiscard]] bool empty() const { return circuits_.empty(); }
    /// False for 0, and for an id that the world does not have.
    [[nodiscard]] bool lists(int id) const { return id > 0 && id <= std::ssize(circuits_); }
    [[nodiscard]] Tick period(int id) const { return circuits_[id - 1].period; }
    /// Bounds all its places.
    [[nodiscard]] const Box& sweep(int id) const { return circuits_[id - 1].sweep; }
    /// The ids of the carriers whose sweeps overlap `box`, in order.
    [[nodiscard]] std::vector<int> near(const Box& box) const;
    /// One of those, or 0.
    [[nodiscard]] int any_near(const Box& box) const;

    /// A period is cut into beats, in each of which the carrier goes about `stride` pixels at most.
    [[nodiscard]] Tick ticks_a_beat(int id, float stride) const;
    /// From 0.
    [[nodiscard]] int beat_at(int id, Tick tick, float stride) const {
        return tick % period(id) / ticks_a_beat(id, stride);
    }

private:
    std::vector<Circuit> circuits_;
    Targets sweeps_;
};

}  // namespace foothold
