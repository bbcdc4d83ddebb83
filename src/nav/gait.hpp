#pragma once
#include <cstddef>
#include <cstdint>
#include <foothold/controller.hpp>

namespace foothold {

class Archive;
class Rehearsal;

/// The scales of a body's movement, from which all button programs are timed. Lengths are in pixels and
/// speeds in pixels a tick. They only steer the search: a poor figure can lose a move but never invent one.
struct Gait {
    float width = 1;  ///< Of the box.
    float height = 1;
    float stride = 1;  ///< The distance between footholds on a floor: the cell's width times a power of two.
    float rung = 1;    ///< The same on a ladder.
    /// Half a stride for a body that spans an even number of them, else 0. It centres footholds on the
    /// narrowest holes that the body fits.
    float stagger = 0;

    float run_speed = 0;
    float braking = 0;     ///< The speed lost in a tick of steering against the run.
    int run_up_ticks = 1;  ///< From rest to nearly top speed.
    int stride_ticks = 1;  ///< To cover a stride from rest.

    float jump_speed = 0;
    float jump_height = 0;
    int lift_ticks = 1;         ///< From pressing jump to being in the air.
    int rise_ticks = 1;         ///< From pressing jump to the peak.
    bool jumps_in_air = false;  ///< A second press at the peak was seen to work.

    bool operator==(const Gait&) const = default;
    void transfer(Archive& archive);
};

/// Measures a gait a place at a time, and keeps the best that the body does.
class GaitProbe {
public:
    GaitProbe() = default;
    GaitProbe(const World& world, const Box& body);

    /// False if the body does not come to stand from where the rehearsal starts.
    bool probe(Rehearsal& body);
    [[nodiscard]] Gait gait() const;
    /// It has hung in the air unhurt, and was never seen to stand, or to come down from several jumps. A
    /// spring may keep any body up for ever, so one such flight shows nothing.
    [[nodiscard]] bool never_lands() const {
        return hovers_ > 0 && (!stands_ || (jump_hovers_ >= 3 && !jump_lands_));
    }
    [[nodiscard]] int hovers() const { return hovers_; }

    void transfer(Archive& archive);

private:
    void probe_jump(Rehearsal& body);
    void probe_run(Rehearsal& body, int direction, Buttons extra);
    bool come_down(Rehearsal& body);

    Gait gait_;
    int plain_run_up_ticks_ = 0;
    int hovers_ = 0;
    int jump_hovers_ = 0;
    bool stands_ = false;
    bool jump_lands_ = false;
};

/// Measures the gait at `state` and at a few places spread over the world, since any one of them may be under
/// a ceiling or between walls. Adds the controller steps that it took to `steps`.
[[nodiscard]] Gait probe_gait(const AnyController& controller, const std::byte* state, std::int64_t& steps);

}  // namespace foothold
