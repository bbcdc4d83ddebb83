#include "nav/rehearsal.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace foothold {

std::span<const Buttons> extras_or_none(const World& world) {
    using button::a, button::b, button::c;
    static constexpr std::array<std::array<Buttons, 4>, 8> sets{
        {{0}, {0, a}, {0, b}, {0, a, b}, {0, c}, {0, a, c}, {0, b, c}, {0, a, b, c}}};
    const unsigned declared = world.buttons / a;
    return std::span(sets[declared]).first(1 + std::popcount(declared));
}

Box covered_by(std::span<const Pose> poses) {
    Point least{poses.front().box.x, poses.front().box.y};
    Point most = least;
    for (const Pose& pose : poses) {
        least = {std::min(least.x, pose.box.x), std::min(least.y, pose.box.y)};
        most = {std::max(most.x, pose.box.right()), std::max(most.y, pose.box.bottom())};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

Rehearsal::Rehearsal(const AnyController& controller)
    : controller_(controller), state_size_(controller.state_size()), scratch_(state_size_) {
    limits_ = controller.world().range();
    reserve(0);
}

void Rehearsal::start(const std::byte* state, Tick tick) {
    std::memmove(slot(0), state, state_size_);
    poses_[0] = controller_.read(slot(0));
    start_tick_ = tick;
    ticks_ = 0;
}

bool Rehearsal::start(Point feet, Tick tick, Layer layer) {
    if (!controller_.place(feet, scratch_.data(), layer) || controller_.read(scratch_.data()).hurt)
        return false;
    start(scratch_.data(), tick);
    return true;
}

void Rehearsal::reserve(int ticks) {
    if (static_cast<std::size_t>(ticks) < poses_.size()) return;
    const std::size_t slots = 2 * static_cast<std::size_t>(ticks) + 64;
    inputs_.resize(slots);
    poses_.resize(slots);
    last_filled_.resize(slots);
    states_.resize(slots * state_size_);
}

void Rehearsal::play(Buttons buttons, int ticks, AnyController::Until until, float down) {
    if (ticks <= 0 || is_lost()) return;
    if (static_cast<std::size_t>(ticks_) + ticks >= poses_.size()) reserve(ticks_ + ticks);
    std::fill_n(&inputs_[ticks_], ticks, buttons);
    run(ticks, until, down);
}

void Rehearsal::play(std::span<const Buttons> inputs) {
    if (inputs.empty() || is_lost()) return;
    const auto ticks = static_cast<int>(inputs.size());
    reserve(ticks_ + ticks);
    std::ranges::copy(inputs, &inputs_[ticks_]);
    run(ticks, AnyController::Until::done, 0);
}

/// Plays the next `ticks` of `inputs_`.
inline void Rehearsal::run(int ticks, AnyController::Until until, float down) {
    const int from = ticks_;
    std::fill_n(&last_filled_[from + 1], ticks, from);
    // Played in the slot where it will end, unless it is cut short.
    std::byte* state = slot(from + ticks);
    std::memcpy(state, slot(from), state_size_);
    const auto inputs = std::span(inputs_).subspan(from, ticks);
    const int played = down == 0 ? controller_.play(state, inputs, now(), &poses_[from + 1], until)
                                 : controller_.fly_nudged(state, inputs, now(), &poses_[from + 1], down);
    ticks_ += played;
    steps_ += played;
    if (played < ticks) std::memcpy(slot(ticks_), state, state_size_);
    last_filled_[ticks_] = ticks_;
}

void Rehearsal::restore(int ticks) {
    const int from = last_filled_[ticks];
    if (from == ticks) return;
    std::memcpy(slot(ticks), slot(from), state_size_);
    steps_ += controller_.play(slot(ticks), std::span(inputs_).subspan(from, ticks - from),
                               start_tick_ + from, &poses_[from + 1]);
    last_filled_[ticks] = ticks;
}

void Rehearsal::rewind(int ticks) {
    restore(ticks);
    ticks_ = ticks;
}

Pose Rehearsal::peek(int ticks, std::array<Buttons, 2> buttons) {
    restore(ticks);
    std::memcpy(scratch_.data(), slot(ticks), state_size_);
    std::array<Pose, 2> poses;
    const int played = controller_.play(scratch_.data(), buttons, start_tick_ + ticks, poses.data());
    steps_ += played;
    return poses[played - 1];
}

}  // namespace foothold
